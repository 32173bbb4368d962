"""Chooses the questions of a quiz, and how long each may take."""

from collections.abc import Container
from random import Random

from quizgen.bank.bank import Bank
from quizgen.bank.selection import Selection, pick
from quizgen.errors import QuizgenError
from quizgen.questions.model import Kind, Question
from quizgen.store.quizzes import Planned

DEFAULT_QUESTIONS = 10
MAX_QUESTIONS = 100
MAX_SECONDS = 3600
SECONDS_TO_RECALL = 60
SECONDS_TO_CALCULATE = 180


def plan_quiz(bank: Bank, selection: Selection, count: int, rng: Random) -> tuple[Planned, ...]:
    """Up to `count` questions. Nothing is drawn yet, so this is quick and needs no fit."""
    entries = pick(bank.select(selection), count, rng)
    if not entries:
        raise QuizgenError("No question matches that. Try another topic or kind.")
    plan = []
    for entry in entries:
        wanted = [each for each in selection.kinds if each in entry.kinds]
        kind = Kind(rng.choice(wanted)) if wanted else None
        plan.append(Planned(entry.id, rng.getrandbits(31), kind, entry.concepts))
    return tuple(plan)


def still_in(bank: Bank, plan: tuple[Planned, ...]) -> tuple[Planned, ...]:
    """The plan without the questions that have since left the bank or changed kind."""
    entries = bank.entries
    return tuple(
        each
        for each in plan
        if each.id in entries and (each.kind is None or each.kind in entries[each.id].kinds)
    )


def secrets_last(plan: tuple[Planned, ...], secret: Container[str]) -> tuple[Planned, ...]:
    """A question may have opened in a mock exam or a live round since it was planned."""
    return tuple(sorted(plan, key=lambda each: each.id in secret))


def seconds_for(question: Question, chosen: int | None) -> int:
    """The time that was asked for or, failing that, one that suits the question. 0 means no clock."""
    if chosen is not None:
        return chosen
    calculated = question.generated or question.kind is Kind.NUMERIC
    return SECONDS_TO_CALCULATE if calculated else SECONDS_TO_RECALL
