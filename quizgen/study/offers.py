"""The questions that members have offered to a server, and the staff's decisions on them."""

from dataclasses import dataclass

from sqlalchemy import Connection

from quizgen.errors import QuizgenError
from quizgen.store import banks
from quizgen.store.banks import Kept, Status, server_bank


@dataclass(frozen=True, slots=True)
class Offer:
    kept: Kept
    place: int
    """In the queue, from 0."""
    waiting: int
    in_its_file: int


def offer_at(connection: Connection, server: int, place: int) -> Offer | None:
    """Past the end, the queue starts again."""
    owner = server_bank(server)
    ids = banks.ids_of(connection, owner, Status.PENDING)
    place = place if place < len(ids) else 0
    kept = banks.find_question(connection, owner, ids[place]) if ids else None
    if kept is None:
        return None
    return Offer(
        kept, place, len(ids), len(with_its_file(connection, server, kept.question.id, Status.PENDING))
    )


def with_its_file(connection: Connection, server: int, question_id: str, status: Status) -> list[str]:
    """The ids of all questions that came in one file with this one, and have that status."""
    owner = server_bank(server)
    kept = banks.find_question(connection, owner, question_id)
    if kept is None or kept.status is not status:
        return []
    return [question_id] if kept.batch is None else banks.ids_of(connection, owner, status, kept.batch)


def decide(connection: Connection, server: int, question_id: str, *, approve: bool, whole_file: bool) -> int:
    """How many were approved, or rejected and so deleted. A duplicate is never approved: it waits on."""
    owner = server_bank(server)
    banks.mark_changed(connection, owner)
    if not (ids := with_its_file(connection, server, question_id, Status.PENDING)):
        raise QuizgenError("That offer is not waiting any more.")
    ids = ids if whole_file else [question_id]
    if not approve:
        return banks.remove(connection, owner, ids, Status.PENDING)
    if not (approved := banks.move(connection, owner, ids, Status.PENDING, Status.APPROVED)):
        raise QuizgenError("The bank has that already. Reject the offer, or edit it to ask something else.")
    return approved
