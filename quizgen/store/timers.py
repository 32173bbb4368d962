"""Things to do at a set time. They live only here, so a restart forgets none."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, select

from quizgen.store.engines import insert_or_replace
from quizgen.store.tables import timers

_CANCEL = delete(timers).where(timers.c.name == bindparam("name"), timers.c.subject == bindparam("subject"))


@dataclass(frozen=True, slots=True)
class Timer:
    name: str
    """Says which handler runs."""
    subject: int
    """The quiz, round or exam. It has at most one timer of each name."""
    server: int
    due: float
    note: str = ""


@dataclass(frozen=True, slots=True)
class Shards:
    """The part of all servers that one process looks after, by Discord's formula. Shard 0 has the DMs."""

    count: int
    ids: Sequence[int]


def set_timer(connection: Connection, timer: Timer) -> None:
    """Set or move a timer. Do it in the transaction that makes it necessary."""
    row = {
        "name": timer.name,
        "subject": timer.subject,
        "server_id": timer.server,
        "due": timer.due,
        "note": timer.note,
    }
    connection.execute(insert_or_replace(connection, timers), row)


def cancel_timer(connection: Connection, name: str, subject: int) -> None:
    connection.execute(_CANCEL, {"name": name, "subject": subject})


def finish_timer(connection: Connection, timer: Timer) -> None:
    """Remove a timer that has fired, unless it was moved meanwhile."""
    statement = _CANCEL.where(timers.c.due == timer.due)
    connection.execute(statement, {"name": timer.name, "subject": timer.subject})


def subjects_of(connection: Connection, name: str) -> set[int]:
    return set(connection.scalars(select(timers.c.subject).filter_by(name=name)))


def due_timers(connection: Connection, now: float, shards: Shards | None, most: int) -> list[Timer]:
    query = select(timers).where(timers.c.due <= now).order_by(timers.c.due).limit(most)
    if shards:
        query = query.where((timers.c.server_id // (1 << 22) % shards.count).in_(shards.ids))
    return [Timer(*row) for row in connection.execute(query)]
