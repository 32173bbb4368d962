"""What a student should review today, and when to come back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil
from random import Random

from quizgen.bank.bank import Bank
from quizgen.bank.entries import Entry
from quizgen.store.banks import is_personal
from quizgen.store.quizzes import Planned
from quizgen.store.review import Card, Goal
from quizgen.store.students import AT_TERMINAL, Student
from quizgen.study.review.cards import RETENTION, strength
from quizgen.study.review.concepts import (
    UNSEEN,
    Concept,
    Task,
    concepts_of,
    entries_for,
    last_asked,
    task_on,
    tasks_for,
)
from quizgen.study.review.days import Calendar
from quizgen.study.review.goals import course_for

NEW_CARDS_A_DAY = 20
CONCEPTS_A_DAY = 10
"""The slowest pace through a course, however far off its exam is."""

_REST_SECONDS = 8 * 3600
"""What was right just before midnight does not come back just after it."""
_LAST_STRETCH = timedelta(days=7)


@dataclass(frozen=True, kw_only=True)
class Agenda:
    course: str | None
    exam: date | None
    days_left: int
    concepts_left: int
    """Those that have yet to come up before the exam."""
    concepts: list[Task]
    """Today's share of them, weakest first."""
    repeats: list[Task]
    new: list[Task]
    """Today's share of the student's own cards that were never asked."""
    just_missed: list[Task]
    ahead: list[Task]
    """Not due, but the best use of more time."""
    come_back: float | None
    """When more falls due. Never on or after the day of the exam."""

    @property
    def due(self) -> int:
        return len(self.concepts) + len(self.repeats) + len(self.new) + len(self.just_missed)


def agenda_for(
    student: Student,
    bank: Bank,
    cards: Sequence[Card],
    goal: Goal,
    calendar: Calendar,
    default_course: str | None = None,
) -> Agenda:
    now, course = calendar.now, course_for(goal.course, default_course)
    exam = goal.exam if goal.exam and goal.exam >= calendar.today else None
    days_left = (exam - calendar.today).days if exam else 0
    entries = entries_for(bank, course)
    # A server's default course steers what is new, but hides nothing that the student chose to practise.
    tasks = tasks_for(entries if goal.course or exam else bank.entries.values(), cards, now)
    asked = last_asked(cards)

    # Before an exam, the class's questions that name no concept are met like the student's own cards.
    loose = {entry.id: entry for entry in entries if _is_own(entry, student) or (exam and not entry.concepts)}
    concepts = concepts_of([entry for entry in entries if entry.id not in loose], tasks, course)
    left = [concept for concept in concepts if not (exam and _asked_since(concept, goal.since))]
    coming = _distinct(task_on(concept, asked) for concept in sorted(left, key=lambda each: each.strength))
    done = len(concepts) - len(left)
    share = max(0, _concepts_by_tonight(len(concepts), goal, calendar) - done) if exam else 0

    unseen = [Task(entry, UNSEEN) for entry in loose.values() if entry.id not in asked]
    midnight = calendar.start_of(calendar.today)
    begun = sum(card.first_at >= midnight for card in cards if card.question_id in loose)
    allowed = max(NEW_CARDS_A_DAY, ceil((len(unseen) + begun) / max(1, days_left)) if exam else 0)
    new, waiting = unseen[: max(0, allowed - begun)], unseen[max(0, allowed - begun) :]

    taken = {task.card for task in coming[:share]}
    others = sorted((task for task in tasks if task.card not in taken), key=lambda task: task.strength)
    repeats, just_missed, later = _by_readiness(others, goal if exam else None, calendar)
    if waiting or (exam and coming[share:]):
        later.append(calendar.start_of(calendar.tomorrow))
    return Agenda(
        course=course,
        exam=exam,
        days_left=days_left,
        concepts_left=len(left) if exam else 0,
        concepts=coming[:share],
        repeats=repeats,
        new=new,
        just_missed=just_missed,
        ahead=coming[share:] + waiting if exam else waiting + coming,
        come_back=min(later, default=None),
    )


def plan_review(agenda: Agenda, count: int, rng: Random) -> tuple[Planned, ...]:
    """Up to `count` of what is due. Repeats take a third at most, so that no concept is crowded out."""
    first = min(len(agenda.repeats), count // 3)
    chosen = [*agenda.repeats[:first], *agenda.concepts, *agenda.repeats[first:]][:count]
    chosen.sort(key=lambda task: task.strength)
    return plan_of([*chosen, *agenda.just_missed, *agenda.new][:count], rng)


def plan_of(tasks: Iterable[Task], rng: Random) -> tuple[Planned, ...]:
    """Each has a fresh seed, so a generator comes back with new numbers."""
    return tuple(Planned(task.entry.id, rng.getrandbits(31), None, task.entry.concepts) for task in tasks)


def _by_readiness(
    tasks: Iterable[Task], goal: Goal | None, calendar: Calendar
) -> tuple[list[Task], list[Task], list[float]]:
    """Those that are ready, those missed a moment ago, and the times at which the rest will be ready."""
    ready, just_missed, later = [], [], []
    for task in tasks:
        assert task.card
        at = _before_exam(task.card, goal, calendar) if goal else _ready_at(task.card, calendar)
        if at is None:
            continue
        if at <= calendar.now:
            ready.append(task)
        elif task.card.missed:
            just_missed.append(task)
        else:
            later.append(at)
    return ready, just_missed, later


def _is_own(entry: Entry, student: Student) -> bool:
    return is_personal(entry.id) or (student == AT_TERMINAL and entry.id.startswith("folder:"))


def _asked_since(concept: Concept, since: float) -> bool:
    return any(task.card and task.card.last_at >= since for task in concept.answered)


def _distinct(tasks: Iterable[Task]) -> list[Task]:
    """One question may stand for two concepts."""
    kept: dict[tuple[str, ...], Task] = {}
    for task in tasks:
        kept.setdefault((task.entry.id, *task.entry.concepts), task)
    return list(kept.values())


def _concepts_by_tonight(total: int, goal: Goal, calendar: Calendar) -> int:
    """An even pace that ends on the eve of the exam. What a day leaves undone is added to the next."""
    assert goal.exam
    first_day = calendar.day_of(goal.since)
    day, days = (calendar.today - first_day).days + 1, max(1, (goal.exam - first_day).days)
    return min(total, max(ceil(total * day / days), CONCEPTS_A_DAY * day))


def _ready_at(card: Card, calendar: Calendar) -> float:
    """All of a day's cards are ready as it starts, so that one sitting can finish them."""
    if card.missed:
        return card.due
    return max(calendar.start_of(calendar.day_of(card.due)), card.last_at + _REST_SECONDS)


def _before_exam(card: Card, goal: Goal, calendar: Calendar) -> float | None:
    """Brings forward what would fall due too late. None if it has had its last look."""
    assert goal.exam
    exam, eve = goal.exam, goal.exam - timedelta(days=1)
    ready, eve_starts, exam_starts = (
        _ready_at(card, calendar),
        calendar.start_of(eve),
        calendar.start_of(exam),
    )
    if ready <= eve_starts or card.missed:
        return ready
    stretch_starts = max(goal.since, calendar.start_of(exam - _LAST_STRETCH))
    if card.last_at >= stretch_starts:
        return None
    # Spread over the last days, the least secure first, so that the eve is not left with all of them.
    days = max(0, (eve - calendar.day_of(stretch_starts)).days)
    security = max(0.0, strength(card, exam_starts) - RETENTION) / (1 - RETENTION)
    return calendar.start_of(eve - timedelta(days=round(days * (1 - security))))
