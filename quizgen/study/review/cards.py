"""Review cards, made from the answer log by FSRS.

Nothing has to tell them of a new answer or a corrected key: a question whose answers have changed is replayed
when its cards are next needed.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import fsrs
from sqlalchemy import Connection

from quizgen.store.review import Attempt, Card, Deck, attempts_at, decks_of, stamps_of
from quizgen.store.students import Student

RETENTION = 0.9
ANSWERS_REPLAYED = 12
"""A card's latest. So many in good time already space it years apart, and older ones would only cost time."""

_RETRY = (timedelta(minutes=10),)
_SCHEDULER = fsrs.Scheduler(
    desired_retention=RETENTION, learning_steps=_RETRY, relearning_steps=_RETRY, enable_fuzzing=False
)


class Memory(NamedTuple):
    cards: list[Card]
    replayed: list[Deck]
    """Pass these to `save_decks`, and they need not be replayed again."""


def remember(connection: Connection, student: Student) -> Memory:
    """The student's cards as the log now has them. It only reads, so it keeps no writer waiting."""
    stamps, decks = stamps_of(connection, student), decks_of(connection, student)
    stale = [name for name, stamp in stamps.items() if name not in decks or decks[name].stamp != stamp]
    histories: dict[str, dict[str, list[Attempt]]] = {name: defaultdict(list) for name in stale}
    for attempt in attempts_at(connection, student, stale):
        histories[attempt.question_id][attempt.concept].append(attempt)
    for name, by_concept in histories.items():
        decks[name] = Deck(name, stamps[name], tuple(map(_replay, by_concept.values())))
    cards = [card for name in sorted(stamps) for card in decks[name].cards]
    return Memory(cards, [decks[name] for name in stale])


def strength(card: Card, at: float) -> float:
    """The chance of recalling it at that time, or 0 if it was missed the last time."""
    if card.missed:
        return 0.0
    last = _moment(card.last_at)
    state = fsrs.Card(card_id=0, stability=card.stability, due=last, last_review=last)
    return _SCHEDULER.get_card_retrievability(state, _moment(at))


def _replay(history: Sequence[Attempt]) -> Card:
    first, last = history[0], history[-1]
    state = fsrs.Card(card_id=0, due=_moment(first.at))
    for attempt in history[-ANSWERS_REPLAYED:]:
        rating = fsrs.Rating.Good if attempt.right else fsrs.Rating.Again
        state, _ = _SCHEDULER.review_card(state, rating, _moment(attempt.at))
    assert state.stability is not None
    return Card(
        question_id=first.question_id,
        concept=first.concept,
        answers=len(history),
        right=sum(attempt.right for attempt in history),
        missed=not last.right,
        first_at=first.at,
        last_at=last.at,
        due=state.due.timestamp(),
        stability=state.stability,
    )


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
