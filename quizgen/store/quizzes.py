"""Where each quiz stands. Its rules are in `quizgen.study.quiz`."""

from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import Connection, bindparam, insert, select, update

from quizgen.bank.entries import Entry
from quizgen.questions.codec import decode, encode
from quizgen.questions.model import Kind, Question
from quizgen.store.answers import Answer, Mode, answer_to
from quizgen.store.served import Served, served_by_number
from quizgen.store.students import Student
from quizgen.store.tables import quizzes


class Phase(StrEnum):
    ASKING = "asking"
    TURNED = "turned"
    """A card's back is showing, and the student has yet to say whether they knew it."""
    BETWEEN = "between"
    """No clock runs: a solution is showing, or the first question is still to come."""
    FINISHED = "finished"


@dataclass(frozen=True, slots=True)
class Planned:
    """A question still to be drawn and asked."""

    id: str
    seed: int
    kind: Kind | None = None
    concepts: tuple[str, ...] = ()
    """Those that a generator may ask about, as the selection narrowed them."""

    def draw(self, entry: Entry) -> Question:
        return entry.about(self.concepts).draw(self.seed, self.kind)


@dataclass(frozen=True, slots=True)
class Turn:
    """Names one question of one student's quiz. A move that names an earlier turn changes nothing."""

    student: Student
    quiz: int
    number: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Quiz:
    id: int
    student: Student
    mode: Mode
    seconds: int | None
    """For each question. None suits the time to the question; 0 means no clock."""
    remaining: tuple[Planned, ...]
    number: int = 0
    phase: Phase = Phase.BETWEEN
    deadline: float | None = None
    served: Served | None = None
    answer: Answer | None = None

    @property
    def length(self) -> int:
        return self.number + len(self.remaining)

    @property
    def turn(self) -> Turn:
        return Turn(self.student, self.id, self.number)


_OWN = select(quizzes).where(
    quizzes.c.id == bindparam("quiz"),
    quizzes.c.user_id == bindparam("user"),
    quizzes.c.server_id == bindparam("server"),
)
_OWN_LOCKED = _OWN.with_for_update()
_UPDATE = update(quizzes).where(quizzes.c.id == bindparam("quiz"))


def add_quiz(connection: Connection, quiz: Quiz) -> None:
    fixed = {
        "id": quiz.id,
        "user_id": quiz.student.user,
        "server_id": quiz.student.server,
        "mode": quiz.mode,
        "seconds": quiz.seconds,
    }
    connection.execute(insert(quizzes), fixed | _progress(quiz))


def save_quiz(connection: Connection, quiz: Quiz) -> Quiz:
    connection.execute(_UPDATE, {"quiz": quiz.id} | _progress(quiz))
    return quiz


def find_quiz(connection: Connection, student: Student, quiz_id: int, *, lock: bool) -> Quiz | None:
    wanted = {"quiz": quiz_id, "user": student.user, "server": student.server}
    row = connection.execute(_OWN_LOCKED if lock else _OWN, wanted).first()
    if row is None:
        return None
    served = served_by_number(connection, quiz_id, row.number)
    answered = served and row.phase == Phase.BETWEEN
    return Quiz(
        id=quiz_id,
        student=student,
        mode=Mode(row.mode),
        seconds=row.seconds,
        remaining=decode(row.remaining, tuple[Planned, ...]),
        number=row.number,
        phase=Phase(row.phase),
        deadline=row.deadline,
        served=served,
        answer=answer_to(connection, served, student.user) if served and answered else None,
    )


def _progress(quiz: Quiz) -> dict[str, object]:
    return {
        "remaining": encode(quiz.remaining),
        "number": quiz.number,
        "phase": quiz.phase,
        "deadline": quiz.deadline,
    }
