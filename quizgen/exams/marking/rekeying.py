"""A question with another key than the one that it was set with."""

import re
from dataclasses import replace
from fractions import Fraction

from quizgen.errors import QuizgenError
from quizgen.questions.fields import Fault, Fields
from quizgen.questions.model import Kind, NumberKey, Question
from quizgen.questions.number_keys import number_fields, read_number_key
from quizgen.questions.numbers import Unreadable
from quizgen.questions.responses import read_choices
from quizgen.questions.rounding import rounded


def rekeyed(question: Question, answer: str, *, lettered_as: Question) -> list[Question]:
    """One question for each key in `answer`: "B, D" is two keys where only one choice can be given."""
    if question.kind is Kind.CARD:
        raise QuizgenError("An open question has no key to correct. Change its points in the responses.")
    if question.number:
        return [_with_number(question, _number_key(question.number, question.prompt, answer))]
    if not question.choices:
        return [_with_key(question, (answer,))]
    several = question.kind in (Kind.SINGLE, Kind.TRUEFALSE) and re.fullmatch(r"(?i)[a-z](, ?[a-z])+", answer)
    try:
        keys = [read_choices(lettered_as, each) for each in (answer.split(",") if several else [answer])]
    except Unreadable as error:
        raise QuizgenError(f"Cannot read the key '{answer[:40]}'. {error}") from None
    return [_with_key(question, tuple(choice.id for choice in key)) for key in keys]


def mistakes_named(question: Question) -> list[str]:
    if question.number:
        return [wrong.mistake for wrong in question.number.wrong if wrong.mistake]
    return [choice.mistake for choice in question.choices if choice.mistake]


def rekeyed_by_mistake(question: Question, mistake: str) -> list[Question]:
    """Keyed with what the mistake leads to. Empty if that is not on offer."""
    if not (old := question.number):
        return [_with_key(question, (choice.id,)) for choice in question.choices if choice.mistake == mistake]
    places = len(old.shown.partition(".")[2])
    return [
        _with_number(question, replace(old, value=wrong.value, shown=rounded(wrong.value, places)))
        for wrong in old.wrong
        if wrong.mistake == mistake
    ]


def _number_key(old: NumberKey, prompt: str, answer: str) -> NumberKey:
    """The tolerance follows the answer after ±. Left out, it is the question's, or else the usual one."""
    shown, *tolerance = re.split(r"±|\+/-|\+-", answer, maxsplit=1)
    given = {name: value for name, value in number_fields(old).items() if name == "tolerance"}
    given |= {"tolerance": tolerance[0]} if tolerance else {}
    shown = shown.strip()
    faults: list[Fault] = []
    # Without its sign, a percentage is read as the same number that it is with it.
    given["answer"] = shown.removesuffix("%") if old.percent else shown
    new = read_number_key(Fields(given, given, faults), prompt)
    if faults or not new:
        raise QuizgenError(f"In the key, {faults[0].cause}")
    unit = Fraction(1, 100) if new.percent and not old.percent else 1
    return replace(old, value=new.value * unit, tolerance=new.tolerance * unit, shown=shown)


def _with_number(question: Question, key: NumberKey) -> Question:
    wrong = tuple(each for each in key.wrong if abs(each.value - key.value) > key.tolerance)
    return replace(_with_key(question, question.key), number=replace(key, wrong=wrong))


def _with_key(question: Question, key: tuple[str, ...]) -> Question:
    """The worked solution argues for the old key, so it goes."""
    choices = (replace(each, why="", mistake="") if each.id in key else each for each in question.choices)
    return replace(question, key=key, choices=tuple(choices), explanation="", code="")
