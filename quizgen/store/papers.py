"""The practice papers that a student made, kept so that they can be marked."""

from dataclasses import dataclass
from fractions import Fraction

from sqlalchemy import Connection, select

from quizgen.questions.codec import decode, encode
from quizgen.store.engines import insert_new
from quizgen.store.students import Student
from quizgen.store.tables.classes import papers


@dataclass(frozen=True, slots=True)
class Setting:
    """What marking needs besides the questions, which are served under the paper's id."""

    title: str
    size: str
    points: tuple[Fraction, ...]


@dataclass(frozen=True, slots=True)
class Paper:
    id: int
    student: Student
    """Where it was made."""
    code: str
    made_at: float
    setting: Setting


def add_paper(connection: Connection, paper: Paper) -> bool:
    """False if the user has a paper with this form code already."""
    row = {
        "id": paper.id,
        "user_id": paper.student.user,
        "server_id": paper.student.server,
        "code": paper.code,
        "made_at": paper.made_at,
        "setting": encode(paper.setting),
    }
    return connection.scalar(insert_new(connection, papers).returning(papers.c.id), row) is not None


def find_paper(connection: Connection, user: int, code: str) -> Paper | None:
    row = connection.execute(select(papers).filter_by(user_id=user, code=code)).first()
    if row is None:
        return None
    return Paper(row.id, Student(user, row.server_id), code, row.made_at, decode(row.setting, Setting))
