"""The questions that someone looks after: a server's own, the common ones, or a personal bank."""

from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256

from sqlalchemy import Connection

from quizgen.bank.bank import Bank, Entry, Written
from quizgen.errors import QuizgenError
from quizgen.store import banks
from quizgen.store.banks import Owner, Status, is_personal, personal_bank, server_bank
from quizgen.store.servers import hidden_in, set_hidden


class Shelf(StrEnum):
    OURS = "ours"
    RETIRED = "retired"
    OFFERED = "offered"
    COMMON = "common"
    HIDDEN = "hidden"


_SHELVES = {Status.APPROVED: Shelf.OURS, Status.RETIRED: Shelf.RETIRED, Status.PENDING: Shelf.OFFERED}


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    shelf: Shelf
    topic: str
    prompt: str
    """Markdown. For a generator, its name."""

    @property
    def handle(self) -> str:
        return handle_of(self.id)


def handle_of(question_id: str) -> str:
    """Names a question in a button or a menu, where a folder's id may not fit."""
    return question_id if _is_stored(question_id) else sha256(question_id.encode()).hexdigest()[:16]


def catalogue(connection: Connection, common: Bank, server: int) -> list[Listing]:
    """The server's own first. Reserved questions are not in it."""
    own = _stored(connection, server_bank(server))
    hidden = hidden_in(connection, server)
    return own + [_listed(entry, hidden) for entry in common.entries.values()]


def search(connection: Connection, common: Bank, server: int, typed: str) -> list[Listing]:
    return _matching(catalogue(connection, common, server), typed)


def search_personal(connection: Connection, user: int, typed: str) -> list[Listing]:
    return _matching(_stored(connection, personal_bank(user)), typed)


def look_up(connection: Connection, common: Bank, server: int, handle: str) -> tuple[Listing, Entry]:
    """Another server's question gets the same answer as one that does not exist."""
    if _is_stored(handle):
        kept = banks.find_question(connection, server_bank(server), handle)
        if kept and not (question := kept.question).reserved:
            return Listing(handle, _SHELVES[kept.status], question.topic, question.prompt), Written(question)
    elif entry := next((each for each in common.entries.values() if handle_of(each.id) == handle), None):
        return _listed(entry, hidden_in(connection, server)), entry
    raise QuizgenError("This server has no such question.")


def set_in_use(connection: Connection, common: Bank, server: int, handle: str, in_use: bool) -> None:
    """Retire or restore one of the server's own questions, or hide or unhide a common one."""
    listing, _ = look_up(connection, common, server, handle)
    if listing.shelf in (Shelf.COMMON, Shelf.HIDDEN):
        set_hidden(connection, server, listing.id, not in_use)
    elif listing.shelf is not Shelf.OFFERED:
        status = Status.APPROVED if in_use else Status.RETIRED
        banks.set_status(connection, server_bank(server), listing.id, status)


def _listed(entry: Entry, hidden: set[str]) -> Listing:
    prompt = entry.question.prompt if isinstance(entry, Written) else f"Calculation: {entry.id}"
    return Listing(entry.id, Shelf.HIDDEN if entry.id in hidden else Shelf.COMMON, entry.topic, prompt)


def _stored(connection: Connection, owner: Owner) -> list[Listing]:
    return [
        Listing(question.id, _SHELVES[status], question.topic, question.prompt)
        for status, question in banks.texts_of(connection, owner)
        if not question.reserved
    ]


def _matching(listings: list[Listing], typed: str) -> list[Listing]:
    words = typed.casefold().split()
    return [each for each in listings if each.handle == typed or all(w in _searchable(each) for w in words)]


def _searchable(listing: Listing) -> str:
    return f"{'' if _is_stored(listing.id) else listing.id} {listing.topic} {listing.prompt}".casefold()


def _is_stored(question_id: str) -> bool:
    return question_id.startswith("server:") or is_personal(question_id)
