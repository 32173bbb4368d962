"""Questions that users add: a bank for each server, and a personal one for each user."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NewType

from sqlalchemy import ColumnElement, Connection, Row, delete, exists, func, insert, select, update

from quizgen.errors import QuizgenError
from quizgen.questions.codec import decode
from quizgen.questions.model import Question
from quizgen.questions.written import fingerprint
from quizgen.store.bodies import pack, unpack
from quizgen.store.engines import insert_or_replace
from quizgen.store.tables import bank_questions as table
from quizgen.store.tables import banks, images, served_questions

MAX_BANK_QUESTIONS = 5_000
MAX_BANK_BYTES = 100 << 20
"""Offers have as much room again, so that they cannot crowd out the bank."""
MAX_OFFERS = 1_000
MAX_OFFER_BYTES = 25 << 20
"""Of one member, waiting in one server."""

NOBODY = 0
"""The author of a question that stays in a server's bank after its writer erased their data."""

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
    batch: int | None
    """Shared by the questions that came in one file."""


class Duplicate(QuizgenError):
    def __str__(self) -> str:
        return "That question is already in this bank."


def server_bank(server: int) -> Owner:
    return Owner(f"server:{server}")


def personal_bank(user: int) -> Owner:
    return Owner(f"personal:{user}")


def is_personal(question_id: str) -> bool:
    return question_id.startswith("personal:")


def add_questions(
    connection: Connection,
    owner: Owner,
    questions: Sequence[Question],
    *,
    author: int,
    status: Status,
    now: float,
    batch: int | None = None,
) -> list[Question]:
    """Keep those that are new, under ids such as `server:4f0c…` that no other bank or file can use."""
    mark_changed(connection, owner)
    known = fingerprints_in(connection, owner, offered_by=author if status is Status.PENDING else None)
    shared = {"owner": owner, "author_id": author, "status": status, "added_at": now, "batch_id": batch}
    stem, added = f"{owner.partition(':')[0]}:{secrets.token_hex(8)}", []
    rows: list[dict[str, Any]] = []
    for place, question in enumerate(questions):
        if (mark := fingerprint(question)) not in known:
            known.add(mark)
            added.append(replace(question, id=f"{stem}{place:04x}"))  # so that ids keep the file's order
            rows.append({"id": added[-1].id} | shared | _content(connection, added[-1]))
    if rows:
        _require_room(connection, owner, status, author, [row["size"] for row in rows])
        connection.execute(insert(table), rows)
    return added


def replace_question(connection: Connection, owner: Owner, question: Question) -> None:
    """Overwrite the question that has the same id. What was served already stays as it was."""
    mark_changed(connection, owner)
    row, content = _row(connection, owner, question.id), _content(connection, question)
    if content["fingerprint"] != row.fingerprint and content["fingerprint"] in fingerprints_in(
        connection, owner
    ):
        raise Duplicate
    if row.status == Status.APPROVED:
        _require_room(connection, owner, Status.APPROVED, row.author_id, [content["size"]], besides=row.id)
    connection.execute(update(table).filter_by(id=row.id), content)


def set_status(connection: Connection, owner: Owner, question_id: str, status: Status) -> None:
    mark_changed(connection, owner)
    row = _row(connection, owner, question_id)
    if row.status != status and not move(connection, owner, [question_id], Status(row.status), status):
        raise Duplicate


def move(connection: Connection, owner: Owner, ids: Collection[str], old: Status, new: Status) -> int:
    """Give a new status to those that still have the old one, and count them. No duplicate is approved."""
    mark_changed(connection, owner)
    query = select(table.c.id, table.c.fingerprint, table.c.size).where(*_among(owner, old, ids))
    rows = connection.execute(query).all()
    if new is Status.APPROVED:
        known = fingerprints_in(connection, owner)
        rows = list({row.fingerprint: row for row in rows if row.fingerprint not in known}.values())
        _require_room(connection, owner, new, NOBODY, [row.size for row in rows])
    connection.execute(update(table).where(table.c.id.in_([row.id for row in rows])), {"status": new})
    return len(rows)


def remove(connection: Connection, owner: Owner, ids: Collection[str], status: Status) -> int:
    """Delete those that still have that status, and count them. An image stays while a past quiz shows it."""
    mark_changed(connection, owner)
    gone = connection.scalars(delete(table).where(*_among(owner, status, ids)).returning(table.c.id)).all()
    shown = exists().where(served_questions.c.question_id == images.c.question_id)
    connection.execute(delete(images).where(images.c.question_id.in_(gone), ~shown))
    return len(gone)


def find_question(connection: Connection, owner: Owner, question_id: str) -> Kept | None:
    row = connection.execute(select(table).filter_by(owner=owner, id=question_id)).first()
    return _kept(connection, row) if row else None


def questions_of(connection: Connection, owner: Owner, status: Status) -> list[Kept]:
    query = select(table).filter_by(owner=owner, status=status).order_by(table.c.added_at, table.c.id)
    return [_kept(connection, row) for row in connection.execute(query).all()]


def texts_of(connection: Connection, owner: Owner) -> list[tuple[Status, Question]]:
    """The whole bank, quickly: its images have names but no data."""
    query = select(table.c.status, table.c.body).filter_by(owner=owner).order_by(table.c.added_at, table.c.id)
    return [(Status(status), decode(body, Question)) for status, body in connection.execute(query)]


def ids_of(connection: Connection, owner: Owner, status: Status, batch: int | None = None) -> list[str]:
    """Oldest first: all of them, or those of one file."""
    query = select(table.c.id).filter_by(owner=owner, status=status).order_by(table.c.added_at, table.c.id)
    return list(connection.scalars(query if batch is None else query.filter_by(batch_id=batch)))


def fingerprints_in(connection: Connection, owner: Owner, offered_by: int | None = None) -> set[str]:
    """Of the approved questions and one member's own offers. Other offers are not theirs to learn of."""
    visible = table.c.status == Status.APPROVED
    if offered_by is not None:
        visible |= (table.c.status == Status.PENDING) & (table.c.author_id == offered_by)
    return set(connection.scalars(select(table.c.fingerprint).where(table.c.owner == owner, visible)))


def mark_changed(connection: Connection, owner: Owner) -> None:
    """Tell every process that its copy is stale. Other writers to this bank now wait for the commit."""
    connection.execute(insert_or_replace(connection, banks), {"owner": owner, "stamp": secrets.randbits(63)})


def stamps_of(connection: Connection, owners: list[Owner]) -> dict[Owner, int]:
    query = select(banks).where(banks.c.owner.in_(owners)).order_by(banks.c.owner)
    return {row.owner: row.stamp for row in connection.execute(query)}


def _content(connection: Connection, question: Question) -> dict[str, Any]:
    body = pack(connection, question)
    size = len(body) + sum(len(image.data) for image in question.images)
    return {"fingerprint": fingerprint(question), "body": body, "size": size}


def _require_room(
    connection: Connection, owner: Owner, status: Status, author: int, sizes: list[int], besides: str = ""
) -> None:
    def exceeds(most: int, most_bytes: int, **whose: int) -> bool:
        query = select(func.count(), func.sum(table.c.size)).where(table.c.id != besides)
        count, used = connection.execute(query.filter_by(owner=owner, status=status, **whose)).one()
        return bool(count + len(sizes) > most or (used or 0) + sum(sizes) > most_bytes)

    if status is Status.PENDING and exceeds(MAX_OFFERS, MAX_OFFER_BYTES, author_id=author):
        raise QuizgenError(
            f"You can have {MAX_OFFERS:,} questions and {MAX_OFFER_BYTES >> 20} MiB waiting for approval. "
            "Offer fewer, or wait for the staff."
        )
    if exceeds(MAX_BANK_QUESTIONS, MAX_BANK_BYTES):
        what = "The queue of offers" if status is Status.PENDING else "This bank"
        raise QuizgenError(
            f"{what} is too full for that: it holds up to {MAX_BANK_QUESTIONS:,} questions and "
            f"{MAX_BANK_BYTES >> 20} MiB."
        )


def _among(owner: Owner, status: Status, ids: Collection[str]) -> list[ColumnElement[bool]]:
    return [table.c.owner == owner, table.c.status == status, table.c.id.in_(list(ids))]


def _row(connection: Connection, owner: Owner, question_id: str) -> Row[Any]:
    row = connection.execute(select(table).filter_by(owner=owner, id=question_id)).first()
    if row is None:
        raise QuizgenError("That question is not in this bank.")
    return row


def _kept(connection: Connection, row: Row[Any]) -> Kept:
    return Kept(unpack(connection, row.body), row.author_id, Status(row.status), row.added_at, row.batch_id)
