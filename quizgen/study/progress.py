"""Mastery by topic, and what to practise next.

A concept is known while its questions were right the last time and are likely to be remembered still, so
mastery recovers when a mistake is put right, and fades without review.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from quizgen.bank.bank import Bank
from quizgen.store.quizzes import Planned
from quizgen.store.review import Card
from quizgen.study.review.agenda import plan_of
from quizgen.study.review.concepts import (
    Concept,
    Task,
    concepts_of,
    entries_for,
    last_asked,
    task_on,
    tasks_for,
)

KNOWN = 0.7
"""The strength from which a concept counts as known."""


@dataclass(frozen=True, slots=True)
class Mastery:
    """Of one topic. The first three count concepts."""

    topic: str
    known: int
    shaky: int
    unseen: int
    answers: int
    right: int

    @property
    def concepts(self) -> int:
        return self.known + self.shaky + self.unseen


def mastery_by_topic(bank: Bank, cards: Sequence[Card], course: str | None, now: float) -> list[Mastery]:
    """Weakest first; then the course's topics that are still untouched. Empty until something is answered."""
    by_topic = _by_topic(bank, cards, course, now)
    rows = sorted((_mastery(topic, concepts) for topic, concepts in by_topic.items()), key=_weakness)
    return rows if any(row.answers for row in rows) else []


def plan_weakest(
    bank: Bank, cards: Sequence[Card], course: str | None, now: float, count: int, rng: Random
) -> tuple[Planned, ...]:
    """The weakest topic's concepts that are not known, and then the next topic's."""
    by_topic, asked = _by_topic(bank, cards, course, now), last_asked(cards)
    ranked = sorted(by_topic, key=lambda topic: _weakness(_mastery(topic, by_topic[topic])))
    concepts = [each for topic in ranked for each in sorted(by_topic[topic], key=lambda each: each.strength)]
    tasks: dict[tuple[str, ...], Task] = {}
    for concept in [each for each in concepts if each.strength < KNOWN] or concepts:
        if len(tasks) < count:
            task = task_on(concept, asked)
            tasks.setdefault((task.entry.id, *task.entry.concepts), task)
    return plan_of(tasks.values(), rng)


def _by_topic(bank: Bank, cards: Sequence[Card], course: str | None, now: float) -> dict[str, list[Concept]]:
    """What was answered, and the rest of the course or, without a course, the rest of those topics."""
    entries = list(bank.entries.values())
    concepts = concepts_of(entries, tasks_for(entries, cards, now), None)
    begun = {concept.topic for concept in concepts if concept.answered}
    taught = concepts_of(entries_for(bank, course), [], course) if course else []
    wanted, topics = {concept.name for concept in taught}, {concept.topic for concept in taught}
    by_topic: dict[str, list[Concept]] = defaultdict(list)
    for concept in concepts:
        if concept.answered or (
            concept.name in wanted if concept.topic in topics else concept.topic in begun
        ):
            by_topic[concept.topic].append(concept)
    return by_topic


def _mastery(topic: str, concepts: list[Concept]) -> Mastery:
    met = [concept for concept in concepts if concept.answered]
    known = sum(concept.strength >= KNOWN for concept in met)
    cards = {task.card for concept in met for task in concept.answered if task.card}
    answers, right = sum(card.answers for card in cards), sum(card.right for card in cards)
    return Mastery(topic, known, len(met) - known, len(concepts) - len(met), answers, right)


def _weakness(row: Mastery) -> tuple[float, ...]:
    """By the share of what was met that is not known, pulled towards a half where little was met."""
    weakness = (row.shaky + 1) / (row.known + row.shaky + 2) if row.shaky else 0
    return (not row.answers, -weakness, row.known / row.concepts)
