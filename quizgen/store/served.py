"""Questions exactly as they were asked, so that editing a bank never changes a past quiz."""

import secrets
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, bindparam, insert, select

from quizgen.questions.model import Question
from quizgen.store.bodies import pack, unpack
from quizgen.store.tables import served_questions as table

_BY_NUMBER = select(table).where(
    table.c.sitting_id == bindparam("sitting"), table.c.number == bindparam("number")
)


@dataclass(frozen=True, slots=True)
class Served:
    id: int
    """Says nothing about the question, so it is safe in a button."""
    sitting: int
    """The quiz, round or exam that asked it."""
    number: int
    server: int
    user: int | None
    """None when a whole room was asked."""
    question: Question
    at: float


def new_sitting() -> int:
    """An id for a quiz, round or exam. It is random, so they need no common counter."""
    return secrets.randbits(63)


def serve(
    connection: Connection,
    question: Question,
    *,
    sitting: int,
    number: int,
    server: int,
    user: int | None,
    now: float,
) -> Served:
    row = {
        "sitting_id": sitting,
        "number": number,
        "server_id": server,
        "user_id": user,
        "question_id": question.id,
        "body": pack(connection, question),
        "served_at": now,
    }
    served_id = connection.execute(insert(table).returning(table.c.id), row).scalar_one()
    return Served(served_id, sitting, number, server, user, question, now)


def served_by_id(connection: Connection, served_id: int) -> Served | None:
    row = connection.execute(select(table).where(table.c.id == served_id)).first()
    return _served(connection, row) if row else None


def served_by_number(connection: Connection, sitting: int, number: int) -> Served | None:
    row = connection.execute(_BY_NUMBER, {"sitting": sitting, "number": number}).first()
    return _served(connection, row) if row else None


def served_in(connection: Connection, sitting: int) -> list[Served]:
    query = select(table).where(table.c.sitting_id == sitting).order_by(table.c.number)
    return [_served(connection, row) for row in connection.execute(query).all()]


def _served(connection: Connection, row: Row[Any]) -> Served:
    question = unpack(connection, row.body)
    return Served(row.id, row.sitting_id, row.number, row.server_id, row.user_id, question, row.served_at)
