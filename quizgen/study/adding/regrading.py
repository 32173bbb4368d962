"""Carries a corrected key to past answers. Standings and review follow, since they are read from the log."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqlalchemy import Connection

from quizgen.questions.grading import Outcome
from quizgen.questions.model import Kind, Question
from quizgen.questions.shuffling import keeps_its_order
from quizgen.store.answers import Result
from quizgen.store.regrading import Graded, graded_answers, rewrite_answers, rewrite_served, servings_of


@dataclass(frozen=True, slots=True)
class Regraded:
    """Counts of past answers whose verdict changes."""

    now_right: int = 0
    now_wrong: int = 0


class _Change(NamedTuple):
    served_id: int
    question: Question
    answers: list[tuple[Graded, Graded]]
    """Before and after."""


def regrade(connection: Connection, corrected: Question, *, reworded_too: bool = False) -> Regraded:
    """Give the new key to every serving that asked exactly this, and grade its answers again.

    Another prompt may be another question, and only a person can tell: `reworded_too` takes their word that
    it is not. A serving with other choices, or of another kind, is never touched.
    """
    changes = list(_changes(connection, corrected, reworded_too))
    for change in changes:
        rewrite_served(connection, change.served_id, change.question)
    rewrite_answers(
        connection, [after for each in changes for before, after in each.answers if after != before]
    )
    return _count(changes)


def foresee(connection: Connection, corrected: Question, *, reworded_too: bool = False) -> Regraded:
    """What `regrade` would do."""
    return _count(list(_changes(connection, corrected, reworded_too)))


def other_wordings(connection: Connection, corrected: Question) -> list[str]:
    """The prompts of the servings that only `reworded_too` reaches."""
    prompts = (
        served.prompt
        for _, served in servings_of(connection, corrected.id)
        if rekeyed(served, corrected, reworded_too=True)
        and not rekeyed(served, corrected, reworded_too=False)
    )
    return list(dict.fromkeys(prompts))


def rekeyed(served: Question, corrected: Question, *, reworded_too: bool) -> Question | None:
    """The question as it was served, letters and all, with the new key. None if it asked something else."""
    choices = {choice.id: choice for choice in corrected.choices}  # an id is a hash of the text
    order = [choice.id for choice in served.choices]
    if served.kind is not corrected.kind or set(order) != set(choices):
        return None
    # A choice such as "A and B" means something else once the others have moved.
    by_place = served.kind in (Kind.SINGLE, Kind.MULTI) and keeps_its_order(served)
    reworded = served.prompt.split() != corrected.prompt.split() or (by_place and order != list(choices))
    if reworded and not reworded_too:
        return None
    return replace(
        served,
        choices=tuple(choices[id] for id in order),
        key=corrected.key,
        number=corrected.number,
        explanation=corrected.explanation,
        images=tuple({image.name: image for image in (*served.images, *corrected.images)}.values()),
    )


def _changes(connection: Connection, corrected: Question, reworded_too: bool) -> Iterator[_Change]:
    given = graded_answers(connection, corrected.id)
    for served_id, served in servings_of(connection, corrected.id):
        question = rekeyed(served, corrected, reworded_too=reworded_too)
        if question and question != served:
            answers = [(answer, _graded_again(question, answer)) for answer in given.get(served_id, [])]
            yield _Change(served_id, question, answers)


def _graded_again(question: Question, answer: Graded) -> Graded:
    verdict = question.grade(answer.response, partial=0 < answer.score < 1)
    if question.kind is Kind.CARD or verdict.outcome is Outcome.UNREADABLE:
        return answer
    return answer._replace(
        result=Result(verdict.outcome), score=float(verdict.score), mistake=verdict.mistake
    )


def _count(changes: list[_Change]) -> Regraded:
    flipped = [new.result for each in changes for old, new in each.answers if new.result is not old.result]
    return Regraded(flipped.count(Result.RIGHT), flipped.count(Result.WRONG))
