"""Where each mock exam stands. Its rules are in `quizgen.study.mock`."""

from dataclasses import dataclass
from fractions import Fraction

from sqlalchemy import Connection, bindparam, select, update

from quizgen.questions.codec import decode, encode
from quizgen.store.engines import insert_new
from quizgen.store.students import Student
from quizgen.store.tables import served_questions
from quizgen.store.tables.study import mocks

_BEING_SAT = (
    select(served_questions.c.question_id)
    .join(mocks, mocks.c.id == served_questions.c.sitting_id)
    .where(mocks.c.user_id == bindparam("user"), mocks.c.running)
)


@dataclass(frozen=True, slots=True)
class Line:
    """One question's line on the answer sheet. Its response is not graded until the sheet is handed in."""

    points: Fraction
    partial_credit: bool
    response: str = ""
    flagged: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Mock:
    id: int
    student: Student
    subject: str
    form_code: str
    started_at: float
    deadline: float
    sheet: tuple[Line, ...]
    number: int = 1
    """The question on show."""
    handed_in_at: float | None = None
    result_seen: bool = False

    @property
    def running(self) -> bool:
        return self.handed_in_at is None


def add_mock(connection: Connection, mock: Mock) -> bool:
    """False if the student has one running here already."""
    row = {
        "id": mock.id,
        "user_id": mock.student.user,
        "server_id": mock.student.server,
        "started_at": mock.started_at,
    }
    added = connection.scalar(insert_new(connection, mocks).returning(mocks.c.id), row | _progress(mock))
    return added is not None


def save_mock(connection: Connection, mock: Mock) -> Mock:
    connection.execute(update(mocks).where(mocks.c.id == mock.id), _progress(mock))
    return mock


def find_mock(connection: Connection, student: Student, mock_id: int, *, lock: bool) -> Mock | None:
    query = select(mocks.c.state).filter_by(id=mock_id, user_id=student.user, server_id=student.server)
    state = connection.scalar(query.with_for_update() if lock else query)
    return decode(state, Mock) if state else None


def latest_mock(connection: Connection, student: Student) -> Mock | None:
    """The one that is running, or else the last to have started."""
    query = select(mocks.c.state).filter_by(user_id=student.user, server_id=student.server)
    state = connection.scalar(query.order_by(mocks.c.running.is_(None), mocks.c.started_at.desc()).limit(1))
    return decode(state, Mock) if state else None


def questions_being_sat(connection: Connection, user: int) -> list[str]:
    """The ids of those in the user's running mocks, wherever they were started."""
    return list(connection.scalars(_BEING_SAT, {"user": user}))


def _progress(mock: Mock) -> dict[str, object]:
    return {"running": mock.running or None, "state": encode(mock)}
