"""Which questions a student may be asked in a place."""

import threading
from dataclasses import replace
from functools import cache
from pathlib import Path

from cachetools import LRUCache
from sqlalchemy import Connection

from quizgen.bank.bank import Bank, Entry, Written
from quizgen.bank.selection import Selection
from quizgen.bank.syllabus import BUILTIN
from quizgen.errors import QuizgenError
from quizgen.questions.model import Question
from quizgen.store.banks import Owner, Status, personal_bank, questions_of, server_bank, stamps_of
from quizgen.store.mocks import questions_being_sat
from quizgen.store.rounds import open_questions
from quizgen.store.servers import default_course, hidden_in
from quizgen.store.students import Student

CACHE_BYTES = 256 << 20
_BYTES_OF_TEXT = 4_000  # a generous guess for one question

_Copy = tuple[int, list[Question]]


class KeysAreSecret(QuizgenError):
    def __init__(self) -> None:
        super().__init__(
            "The questions that this needs are open in your mock exam or in a live round, and their "
            "solutions must wait. Try again once you have handed in, or the round has moved on."
        )


class Library:
    """The operator's bank, with a bounded cache of the stored banks. Safe to share between threads."""

    def __init__(self, common: Bank) -> None:
        self.common = Bank(_named_apart(entry) for entry in common.entries.values() if not entry.reserved)
        self._copies: LRUCache[Owner, _Copy] = LRUCache(CACHE_BYTES, getsizeof=_size)
        self._lock = threading.Lock()

    def bank_for(self, connection: Connection, student: Student, *, personal: bool = True) -> Bank:
        """The common questions, their server's and their own. Leave out their own where others look on."""
        owners = [server_bank(student.server), *([personal_bank(student.user)] if personal else [])]
        stamps = stamps_of(connection, owners)
        if not stamps:  # hiding a question stamps the server's bank too
            return self.common
        added = [
            each for owner, stamp in stamps.items() for each in self._questions(connection, owner, stamp)
        ]
        return self.common.without(hidden_in(connection, student.server)).plus(added)

    def bank_to_start_from(self, connection: Connection, student: Student) -> Bank:
        """For a new quiz or paper, whose solutions must give away no key that is still secret."""
        bank = self.bank_for(connection, student)
        secret = secrets_in(connection, bank, student)
        return bank.without(secret) if secret else bank

    def bank_to_pick_from(
        self, connection: Connection, student: Student, topic: str | None, *, personal: bool = True
    ) -> Bank:
        """As `bank_to_start_from`, but kept to the server's default course when no topic is named."""
        bank = self.bank_for(connection, student, personal=personal)
        if course := None if topic else default_course(connection, student.server):
            bank = within_course(bank, course)
        if not (secret := secrets_in(connection, bank, student)):
            return bank
        wanted = {entry.id for entry in bank.select(Selection(topics=[topic] if topic else []))}
        if wanted and wanted <= secret:
            raise KeysAreSecret
        return bank.without(secret)

    def _questions(self, connection: Connection, owner: Owner, stamp: int) -> list[Question]:
        with self._lock:
            copy = self._copies.get(owner)
        if copy is None or copy[0] != stamp:
            approved = (kept.question for kept in questions_of(connection, owner, Status.APPROVED))
            copy = (stamp, [question for question in approved if not question.reserved])
            with self._lock:
                self._copies[owner] = copy
        return copy[1]


def secrets_in(connection: Connection, bank: Bank, student: Student) -> set[str]:
    """The ids of written questions that are open in a live round or in the student's own mock exam."""
    asked = [*open_questions(connection, student.server), *questions_being_sat(connection, student.user)]
    return {each for each in asked if isinstance(bank.entries.get(each), Written)}


def within_course(bank: Bank, course: str) -> Bank:
    """The course's built-in questions and all that people added, since those seldom name a concept."""
    added = [entry for entry in bank.entries.values() if not is_built_in(entry.id)]
    return Bank([*bank.select(Selection(courses=(course,))), *added])


def is_built_in(question_id: str) -> bool:
    return ":" not in question_id


def _named_apart(entry: Entry) -> Entry:
    """A folder's `q1` is logged as `folder:NAME/q1`, apart from another folder's and from a built-in one."""
    if not isinstance(entry, Written) or not entry.source or entry.source.startswith(str(BUILTIN)):
        return entry
    folder = _folder_name(entry.source.rpartition(":")[0])
    return Written(replace(entry.question, id=f"folder:{folder}/{entry.id}"), entry.source)


@cache
def _folder_name(file: str) -> str:
    return Path(file).absolute().parent.name


def _size(copy: _Copy) -> int:
    pictures = sum(len(image.data) for question in copy[1] for image in question.images)
    return min(CACHE_BYTES, pictures + _BYTES_OF_TEXT * (1 + len(copy[1])))
