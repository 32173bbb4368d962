"""Questions that users add: a bank for each server, and a personal one for each user."""

import secrets
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NewType

from sqlalchemy import Connection, Row, func, insert, select, update

from quizgen.errors import QuizgenError
from quizgen.questions.model import Question
from quizgen.questions.written import fingerprint
from quizgen.store.bodies import pack, unpack
from quizgen.store.engines import insert_or_replace
from quizgen.store.tables import bank_questions as table
from quizgen.store.tables import banks

MAX_BANK_QUESTIONS = 5_000
MAX_BANK_BYTES = 100 << 20

Owner = NewType("Owner", str)


class Status(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    """The only status in which a question is asked."""
    RETIRED = "retired"


@dataclass(frozen=True, slots=True)
class Kept:
    question: Question
    author: int
    status: Status
    added_at: float


def server_bank(server: int) -> Owner:
    return Owner(f"server:{server}")


def personal_bank(user: int) -> Owner:
    return Owner(f"personal:{user}")


def is_personal(question_id: str) -> bool:
    return question_id.startswith("personal:")


def add_question(
    connection: Connection, owner: Owner, question: Question, *, author: int, status: Status, now: float
) -> Question:
    """Keep the question under a new id, such as `server:4f0c…`, that no other bank or file can use."""
    mark_changed(connection, owner)
    question = replace(question, id=f"{owner.partition(':')[0]}:{secrets.token_hex(8)}")
    row = {"id": question.id, "owner": owner, "author_id": author, "status": status, "added_at": now}
    connection.execute(insert(table), row | _content(connection, owner, question))
    return question


def replace_question(connection: Connection, owner: Owner, question: Question) -> None:
    """Overwrite the question that has the same id. What was served already stays as it was."""
    mark_changed(connection, owner)
    _update(connection, owner, question.id, _content(connection, owner, question))


def set_status(connection: Connection, owner: Owner, question_id: str, status: Status) -> None:
    mark_changed(connection, owner)
    _update(connection, owner, question_id, {"status": status})


def find_question(connection: Connection, owner: Owner, question_id: str) -> Kept | None:
    row = connection.execute(select(table).where(table.c.owner == owner, table.c.id == question_id)).first()
    return _kept(connection, row) if row else None


def questions_of(connection: Connection, owner: Owner, status: Status) -> list[Kept]:
    query = select(table).where(table.c.owner == owner, table.c.status == status)
    rows = connection.execute(query.order_by(table.c.added_at, table.c.id)).all()
    return [_kept(connection, row) for row in rows]


def mark_changed(connection: Connection, owner: Owner) -> None:
    """Tell every process that its copy is stale. Other writers to this bank now wait for the commit."""
    connection.execute(insert_or_replace(connection, banks), {"owner": owner, "stamp": secrets.randbits(63)})


def stamps_of(connection: Connection, owners: list[Owner]) -> dict[Owner, int]:
    query = select(banks).where(banks.c.owner.in_(owners)).order_by(banks.c.owner)
    return {row.owner: row.stamp for row in connection.execute(query)}


def _content(connection: Connection, owner: Owner, question: Question) -> dict[str, object]:
    others = (table.c.owner == owner, table.c.id != question.id, table.c.status != Status.RETIRED)
    mark = fingerprint(question)
    if connection.scalar(select(table.c.id).where(*others, table.c.fingerprint == mark).limit(1)):
        raise QuizgenError("That question is already in this bank.")
    body = pack(connection, question)
    size = len(body) + sum(len(image.data) for image in question.images)
    count, used = connection.execute(select(func.count(), func.sum(table.c.size)).where(*others)).one()
    if count >= MAX_BANK_QUESTIONS or (used or 0) + size > MAX_BANK_BYTES:
        raise QuizgenError(
            f"This bank is full: it holds up to {MAX_BANK_QUESTIONS:,} questions and "
            f"{MAX_BANK_BYTES >> 20} MiB. Retire some questions first."
        )
    return {"fingerprint": mark, "body": body, "size": size}


def _update(connection: Connection, owner: Owner, question_id: str, values: dict[str, object]) -> None:
    statement = update(table).where(table.c.owner == owner, table.c.id == question_id).values(values)
    if not connection.execute(statement).rowcount:
        raise QuizgenError("That question is not in this bank.")


def _kept(connection: Connection, row: Row[Any]) -> Kept:
    return Kept(unpack(connection, row.body), row.author_id, Status(row.status), row.added_at)
