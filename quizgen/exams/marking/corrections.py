"""What a correction, given in one variant's numbers and letters, means for every variant."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum

from quizgen.errors import QuizgenError
from quizgen.exams.marking.marks import UNAMENDED, Amendment, Amendments
from quizgen.exams.marking.rekeying import mistakes_named, rekeyed, rekeyed_by_mistake
from quizgen.exams.record import Exam, Item, Variant
from quizgen.questions.model import Question


class Action(StrEnum):
    KEY = "key"
    ACCEPT = "accept"
    DROP = "drop"
    CREDIT = "credit"


@dataclass(frozen=True, slots=True)
class Correction:
    question: str
    """Its number on variant 1, VARIANT:NUMBER, or its id."""
    action: Action
    answer: str = ""
    note: str = ""
    """For the students."""


def amended(exam: Exam, amendments: Amendments, correction: Correction) -> Amendments:
    """With one more correction, which overrules any that it contradicts."""
    named, model = locate(exam, correction.question)
    items = {
        variant.number: item for variant in exam.variants for item in variant.items if item.slot == model.slot
    }
    if correction.action in (Action.KEY, Action.ACCEPT):
        keys = _keys(correction, named, model.question, items)
    else:
        keys = {number: [] for number in items}
    changed = dict(amendments)
    for number, questions in keys.items():
        before = changed.get((number, model.slot), UNAMENDED)
        changed[number, model.slot] = _with(before, correction, items[number].question, questions)
    return changed


def locate(exam: Exam, typed: str) -> tuple[Variant | None, Item]:
    """The variant, if one is named, and the question on it or else on variant 1."""
    if found := re.fullmatch(r"(?:(\w+) ?: ?)?q?(\d{1,6})", typed.strip(), re.IGNORECASE):
        variant = exam.variant(found[1]) if found[1] else None
        items = (variant or exam.variants[0]).items
        if not 1 <= int(found[2]) <= len(items):
            raise QuizgenError(f"There is no question {found[2]}: the exam has {len(items)}.")
        return variant, items[int(found[2]) - 1]
    items = [item for item in exam.variants[0].items if item.question.id == typed.strip()]
    if len(items) > 1:
        numbers = " and ".join(str(item.number) for item in items)
        raise QuizgenError(f"{typed} is questions {numbers} on variant 1. Name one by its number.")
    if not items:
        raise QuizgenError(
            f"There is no question '{typed[:40]}'. Give its number on variant 1, VARIANT:NUMBER, or its id."
        )
    return None, items[0]


def _keys(
    correction: Correction, named: Variant | None, model: Question, items: dict[int, Item]
) -> dict[int, list[Question]]:
    """For each variant that the correction reaches, its question under each key given."""
    answer, questions = correction.answer, {number: item.question for number, item in items.items()}
    if not model.generated:
        return {
            number: rekeyed(question, answer, lettered_as=model) for number, question in questions.items()
        }
    if named:
        questions = {named.number: model}
    # Every variant has its own numbers, so only a named mistake means the same on them all.
    mistakes = {name.casefold(): name for each in questions.values() for name in mistakes_named(each)}
    mistake = mistakes.get(answer.casefold())
    if not mistake and len(questions) == 1:
        return {number: rekeyed(model, answer, lettered_as=model) for number in questions}
    if not (mistake := mistake or model.grade(answer).mistake):
        raise QuizgenError(
            f"Each variant has its own numbers here, and '{answer[:40]}' is no named mistake that could be "
            f"found on the others. Correct one variant, as in 1:{items[1].number}, drop or credit the "
            f"question, or give the name of a mistake: {'; '.join(mistakes.values()) or 'there is none'}."
        )
    keys = {number: rekeyed_by_mistake(question, mistake) for number, question in questions.items()}
    if correction.action is Action.KEY and (lacking := [number for number in keys if not keys[number]]):
        raise QuizgenError(
            f"Variant {lacking[0]} does not offer the answer '{mistake}', so it would have no key. "
            "Accept that answer instead, or drop or credit the question."
        )
    return {number: found for number, found in keys.items() if found}


def _with(before: Amendment, correction: Correction, printed: Question, keys: list[Question]) -> Amendment:
    after = replace(before, notes=tuple(dict.fromkeys(filter(None, [*before.notes, correction.note]))))
    if correction.action in (Action.DROP, Action.CREDIT):
        dropped = correction.action is Action.DROP
        return replace(after, dropped=dropped, credited=not dropped)
    if correction.action is Action.KEY:
        new, *keys = keys
        after = replace(after, rekeyed=None if _key(new) == _key(printed) else new, also_right=())
    accepted = {_key(question): question for question in [*after.also_right, *keys]}
    accepted.pop(_key(after.rekeyed or printed), None)
    return replace(after, also_right=tuple(accepted.values()), dropped=False, credited=False)


def _key(question: Question) -> object:
    if question.number:
        return question.number.value, question.number.tolerance
    return question.typed_key if question.choices else question.key
