"""Where an added question goes, and who may change one."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from sqlalchemy import Connection

from quizgen.bank.bank import Bank
from quizgen.errors import QuizgenError
from quizgen.questions.model import Question
from quizgen.questions.written import fingerprint
from quizgen.store import banks
from quizgen.store.banks import Owner, Status, is_personal, personal_bank, server_bank
from quizgen.store.drafts import take_draft
from quizgen.store.servers import hidden_in
from quizgen.store.students import NO_SERVER, Student
from quizgen.study.adding.regrading import Regraded, regrade
from quizgen.study.adding.typed import TypedQuestion, question_of


class Destination(StrEnum):
    PERSONAL = "personal"
    SERVER = "server"


@dataclass(frozen=True, slots=True)
class Upload:
    """The questions of a file, until they are saved."""

    KIND: ClassVar[str] = "file"
    MOST: ClassVar[int] = 3

    questions: tuple[Question, ...]


@dataclass(frozen=True, slots=True)
class Author:
    student: Student
    is_staff: bool
    """Here, and at this click."""


@dataclass(frozen=True, slots=True)
class Saved:
    destination: Destination
    status: Status
    added: int
    duplicates: int


def save_typed(
    connection: Connection, common: Bank, author: Author, draft_id: int, to: Destination, now: float
) -> Saved:
    typed = _take_checked(connection, author, draft_id)
    saved = _save(connection, common, author, [question_of(typed)], to, now, batch=None)
    if not saved.added:
        raise QuizgenError("That question is there already, so I did not save it again. Your draft is kept.")
    return saved


def save_upload(
    connection: Connection, common: Bank, author: Author, draft_id: int, to: Destination, now: float
) -> Saved:
    upload = take_draft(connection, author.student, draft_id, Upload)
    return _save(connection, common, author, upload.questions, to, now, batch=draft_id)


def save_edit(connection: Connection, author: Author, draft_id: int, *, reworded_too: bool) -> Regraded:
    """See `regrade` for `reworded_too`."""
    typed = _take_checked(connection, author, draft_id)
    if typed.original is None:
        raise QuizgenError("That draft is of a new question. Use its own preview to save it.")
    owner = bank_to_change(author, typed.original.id)
    banks.mark_changed(connection, owner)
    kept = banks.find_question(connection, owner, typed.original.id)
    if kept is None or kept.question != typed.original:
        raise QuizgenError(
            "That question was changed or removed after you began, so I did not overwrite it. "
            "Open it afresh. Edit still shows what you typed."
        )
    question = question_of(typed)
    banks.replace_question(connection, owner, question)
    return regrade(connection, question, reworded_too=reworded_too)


def bank_to_change(author: Author, question_id: str) -> Owner:
    """The only bank in which this person may look for that id, to see its key or to change it."""
    if is_personal(question_id):
        return personal_bank(author.student.user)
    if not author.is_staff:
        raise QuizgenError("That is for staff: it needs the Manage Server permission.")
    return server_bank(author.student.server)


def question_to_change(connection: Connection, author: Author, question_id: str) -> banks.Kept:
    kept = banks.find_question(connection, bank_to_change(author, question_id), question_id)
    if kept is None or kept.question.reserved:
        raise QuizgenError("That question is not in this bank any more.")
    return kept


def known_in(connection: Connection, common: Bank, author: Author, to: Destination) -> set[str]:
    """The fingerprints that count as duplicates there: only of questions that this person may know of."""
    owner, status = _place(author, to)
    offered_by = author.student.user if status is Status.PENDING else None
    shown = common.without(hidden_in(connection, author.student.server)).written
    return banks.fingerprints_in(connection, owner, offered_by) | {fingerprint(e.question) for e in shown}


def _save(
    connection: Connection,
    common: Bank,
    author: Author,
    questions: Sequence[Question],
    to: Destination,
    now: float,
    batch: int | None,
) -> Saved:
    (owner, status), known = _place(author, to), known_in(connection, common, author, to)
    new = [question for question in questions if fingerprint(question) not in known]
    user = author.student.user
    added = banks.add_questions(connection, owner, new, author=user, status=status, now=now, batch=batch)
    return Saved(to, status, len(added), len(questions) - len(added))


def _place(author: Author, to: Destination) -> tuple[Owner, Status]:
    if to is Destination.PERSONAL:
        return personal_bank(author.student.user), Status.APPROVED
    if author.student.server == NO_SERVER:
        raise QuizgenError("That only works in a server.")
    return server_bank(author.student.server), Status.APPROVED if author.is_staff else Status.PENDING


def _take_checked(connection: Connection, author: Author, draft_id: int) -> TypedQuestion:
    typed = take_draft(connection, author.student, draft_id, TypedQuestion)
    if not typed.checked:
        raise QuizgenError("That draft has changed since this preview. Press Edit to go on with it.")
    return typed
