"""What a student has typed or uploaded but not yet saved, kept so that no fault or restart loses it."""

import secrets
from typing import ClassVar, Protocol, TypeVar

from sqlalchemy import Connection, delete, select

from quizgen.errors import QuizgenError
from quizgen.questions.codec import decode, encode
from quizgen.store.engines import insert_new
from quizgen.store.students import Student
from quizgen.store.tables.classes import drafts
from quizgen.store.timers import Timer, cancel_timer, set_timer

DRAFT_DAYS = 7
EXPIRY_TIMER = "draft.expiry"

_SECONDS = DRAFT_DAYS * 24 * 3600


class Draft(Protocol):
    """A dataclass."""

    KIND: ClassVar[str]
    MOST: ClassVar[int]
    """How many of this kind one user may have. The oldest makes way."""


D = TypeVar("D", bound=Draft)


class DraftGone(QuizgenError):
    def __str__(self) -> str:
        return f"That draft has been saved or discarded already, or is more than {DRAFT_DAYS} days old."


def new_draft_id() -> int:
    return secrets.randbits(63)


def save_draft(connection: Connection, student: Student, draft_id: int, draft: Draft, now: float) -> None:
    key = _key(student, draft_id, draft.KIND)
    connection.execute(delete(drafts).filter_by(**key))
    connection.execute(insert_new(connection, drafts), key | {"saved_at": now, "body": encode(draft)})
    set_timer(connection, Timer(EXPIRY_TIMER, draft_id, student.server, now + _SECONDS))
    own = select(drafts.c.id).filter_by(user_id=student.user, kind=draft.KIND).where(drafts.c.id != draft_id)
    for oldest in connection.scalars(own.order_by(drafts.c.saved_at.desc()).offset(draft.MOST - 1)).all():
        connection.execute(delete(drafts).filter_by(id=oldest))
        cancel_timer(connection, EXPIRY_TIMER, oldest)


def find_draft(connection: Connection, student: Student, draft_id: int, shape: type[D]) -> D | None:
    body = connection.scalar(select(drafts.c.body).filter_by(**_key(student, draft_id, shape.KIND)))
    return decode(body, shape) if body else None


def take_draft(connection: Connection, student: Student, draft_id: int, shape: type[D]) -> D:
    """Remove the draft and return it. Of two clicks, only one gets it."""
    taking = delete(drafts).filter_by(**_key(student, draft_id, shape.KIND)).returning(drafts.c.body)
    if not (body := connection.scalar(taking)):
        raise DraftGone
    cancel_timer(connection, EXPIRY_TIMER, draft_id)
    return decode(body, shape)


def discard_draft(connection: Connection, student: Student, draft_id: int) -> bool:
    own = delete(drafts).filter_by(id=draft_id, user_id=student.user, server_id=student.server)
    if found := bool(connection.execute(own).rowcount):
        cancel_timer(connection, EXPIRY_TIMER, draft_id)
    return found


def expire_draft(connection: Connection, draft_id: int, now: float) -> None:
    connection.execute(delete(drafts).where(drafts.c.id == draft_id, drafts.c.saved_at + _SECONDS <= now))


def _key(student: Student, draft_id: int, kind: str) -> dict[str, object]:
    return {"id": draft_id, "user_id": student.user, "server_id": student.server, "kind": kind}
