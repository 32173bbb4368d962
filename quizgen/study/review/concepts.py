"""A student's cards sorted under the concepts of a bank, for review and for progress alike."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from quizgen.bank.bank import Bank
from quizgen.bank.entries import Entry, Written
from quizgen.bank.syllabus import syllabus
from quizgen.store.library import within_course
from quizgen.store.review import Card
from quizgen.study.review.cards import strength

UNSEEN = 0.5
"""The strength taken for what was never asked: above what was missed, below what is remembered."""


@dataclass(frozen=True, slots=True)
class Task:
    """A question to ask."""

    entry: Entry
    """A generator is kept to the concept in question."""
    strength: float
    card: Card | None = None


@dataclass(slots=True)
class Concept:
    """A question that names no concept counts as one of its own."""

    name: str
    topic: str
    entries: list[Entry] = field(default_factory=list)
    """Those that are about it or, if there are none, those that touch on it."""
    answered: list[Task] = field(default_factory=list)

    @property
    def strength(self) -> float:
        return fmean([task.strength for task in self.answered]) if self.answered else UNSEEN


def entries_for(bank: Bank, course: str | None) -> list[Entry]:
    return list((within_course(bank, course) if course else bank).entries.values())


def tasks_for(entries: Iterable[Entry], cards: Iterable[Card], now: float) -> list[Task]:
    """The cards that these entries can ask again."""
    by_id = {entry.id: entry for entry in entries}
    return [
        Task(entry.about([card.concept]), strength(card, now), card)
        for card in cards
        if (entry := by_id.get(card.question_id)) and (not card.concept or card.concept in entry.concepts)
    ]


def concepts_of(entries: Sequence[Entry], tasks: Iterable[Task], course: str | None) -> list[Concept]:
    """In the order of the syllabus, and then users' own."""
    taught = syllabus().concepts
    concepts: dict[str, Concept] = {}
    touching: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        name = _main_concept(entry)
        concepts.setdefault(name, Concept(name, taught.get(name, entry.topic))).entries.append(entry)
        for other in entry.concepts[1:]:
            if other in (syllabus().courses[course].concepts if course else taught):
                touching[other].append(entry)
    only_touched = touching.keys() - concepts.keys()
    concepts |= {name: Concept(name, taught[name], touching[name]) for name in only_touched}
    by_id = {entry.id: entry for entry in entries}
    for task in tasks:
        if whole := by_id.get(task.entry.id):
            for name in {_main_concept(task.entry), *only_touched.intersection(whole.concepts)}:
                if name in concepts:
                    concepts[name].answered.append(task)
    return [concepts.pop(name) for name in taught if name in concepts] + list(concepts.values())


def task_on(concept: Concept, last_asked: dict[str, float]) -> Task:
    """Its weakest card if that was missed. Otherwise what was asked longest ago, and a calculation first."""
    if missed := [task for task in concept.answered if task.card and task.card.missed]:
        return Task(missed[0].entry, concept.strength, missed[0].card)
    entry = min(concept.entries, key=lambda each: (last_asked.get(each.id, 0), isinstance(each, Written)))
    entry = entry.about([concept.name])
    card = next((task.card for task in concept.answered if task.entry == entry), None)
    return Task(entry, concept.strength, card)


def last_asked(cards: Iterable[Card]) -> dict[str, float]:
    return {card.question_id: card.last_at for card in sorted(cards, key=lambda card: card.last_at)}


def _main_concept(entry: Entry) -> str:
    return entry.concepts[0] if entry.concepts else entry.id
