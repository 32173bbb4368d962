"""A student's history, the review cards made from it, and their goal. Rules: `quizgen.study.review`."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, case, func, select

from quizgen.questions.codec import decode, encode
from quizgen.store.answers import Result
from quizgen.store.banks import is_personal
from quizgen.store.engines import insert_or_replace
from quizgen.store.students import NO_SERVER, Student
from quizgen.store.tables import answers
from quizgen.store.tables.study import review_cards, review_goals

_IDS_AT_ONCE = 500


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    """How well a student remembers one written question, or one concept of a generator."""

    question_id: str
    concept: str
    """Empty for a written question."""
    answers: int
    right: int
    missed: bool
    """The last time."""
    first_at: float
    last_at: float
    due: float
    stability: float
    """In days."""


class Stamp(NamedTuple):
    """Changes whenever an answer to a question is added or regraded."""

    answers: int
    checksum: int


class Deck(NamedTuple):
    """The cards of one question, and the state of the log that they were made from."""

    question_id: str
    stamp: Stamp
    cards: tuple[Card, ...]


class Attempt(NamedTuple):
    question_id: str
    concept: str
    at: float
    right: bool


@dataclass(frozen=True, slots=True)
class Goal:
    course: str | None = None
    """None follows the server's default."""
    exam: date | None = None
    since: float = 0.0
    """When preparing for this exam began."""


def stamps_of(connection: Connection, student: Student) -> dict[str, Stamp]:
    """Of every question that the student has answered here, and of their personal ones."""
    checksum = func.sum(case((answers.c.outcome == Result.RIGHT.value, answers.c.id), else_=-answers.c.id))
    query = select(answers.c.question_id, func.count(), checksum).group_by(answers.c.question_id)
    return {
        question_id: Stamp(count, int(total))
        for place in _places(answers, student)
        for question_id, count, total in connection.execute(query.where(place)).all()
    }


def attempts_at(connection: Connection, student: Student, question_ids: Collection[str]) -> Iterator[Attempt]:
    """Each question's in the order that they were made."""
    columns = answers.c.question_id, answers.c.concept, answers.c.answered_at, answers.c.outcome
    query = select(*columns).order_by(answers.c.question_id, answers.c.answered_at, answers.c.id)
    for server in {student.server, NO_SERVER}:
        ids = [each for each in question_ids if _server_of(each, student) == server]
        here = query.where(answers.c.user_id == student.user, answers.c.server_id == server)
        for start in range(0, len(ids), _IDS_AT_ONCE):
            some = here.where(answers.c.question_id.in_(ids[start : start + _IDS_AT_ONCE]))
            for question_id, concept, at, outcome in connection.execute(some).all():
                yield Attempt(question_id, concept, at, outcome == Result.RIGHT)


def mistakes_of(connection: Connection, student: Student) -> Counter[str]:
    query = select(answers.c.mistake, func.count()).group_by(answers.c.mistake).order_by(answers.c.mistake)
    named = query.where(answers.c.outcome == Result.WRONG.value, answers.c.mistake != "")
    counts: Counter[str] = Counter()
    for place in _places(answers, student):
        for name, count in connection.execute(named.where(place)):
            counts[name] += count
    return counts


def decks_of(connection: Connection, student: Student) -> dict[str, Deck]:
    table = review_cards
    query = select(table.c.question_id, table.c.answers, table.c.checksum, table.c.cards)
    return {
        question_id: Deck(question_id, Stamp(count, checksum), decode(cards, tuple[Card, ...]))
        for place in _places(table, student)
        for question_id, count, checksum, cards in connection.execute(query.where(place)).all()
    }


def save_decks(connection: Connection, student: Student, decks: Sequence[Deck]) -> None:
    rows = [
        {
            "user_id": student.user,
            "server_id": _server_of(deck.question_id, student),
            "question_id": deck.question_id,
            "cards": encode(deck.cards),
            **deck.stamp._asdict(),
        }
        # In one order everywhere, so that two processes cannot each hold a row that the other waits for.
        for deck in sorted(decks, key=lambda deck: deck.question_id)
    ]
    connection.execute(insert_or_replace(connection, review_cards), rows)


def goal_of(connection: Connection, student: Student) -> Goal:
    row = connection.execute(
        select(review_goals).filter_by(user_id=student.user, server_id=student.server)
    ).first()
    return Goal(row.course, row.exam, row.since) if row else Goal()


def save_goal(connection: Connection, student: Student, goal: Goal) -> None:
    key = {"user_id": student.user, "server_id": student.server}
    row = key | {"course": goal.course, "exam": goal.exam, "since": goal.since}
    connection.execute(insert_or_replace(connection, review_goals), row)


def _server_of(question_id: str, student: Student) -> int:
    return NO_SERVER if is_personal(question_id) else student.server


def _places(table: Table, student: Student) -> Iterator[ColumnElement[bool]]:
    """Personal questions go wherever their owner does. One query for each, so that both use the index."""
    own = table.c.user_id == student.user
    yield own & (table.c.server_id == student.server)
    if student.server != NO_SERVER:
        yield own & (table.c.server_id == NO_SERVER) & table.c.question_id.startswith("personal:")
