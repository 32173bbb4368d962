"""A question with another key than the one that it was set with."""

import re
from dataclasses import replace

from quizgen.errors import QuizgenError
from quizgen.questions.model import Kind, NumberKey, Question
from quizgen.questions.numbers import Unreadable, read_number
from quizgen.questions.responses import read_choices
from quizgen.questions.rounding import rounded


def rekeyed(question: Question, answer: str, *, lettered_as: Question) -> list[Question]:
    """One question for each key in `answer`: "B, D" is two keys where only one choice can be given."""
    if question.kind is Kind.CARD:
        raise QuizgenError("An open question has no key to correct. Change its points in the responses.")
    if question.number:
        return [_with_number(question, _number_key(question.number, answer))]
    if not question.choices:
        if re.fullmatch("[A-Za-z]", answer) and all(len(text) > 1 for text in question.key):
            raise QuizgenError(f"That question has no choices. It takes words, such as '{question.key[0]}'.")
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


def _number_key(old: NumberKey, answer: str) -> NumberKey:
    """A tolerance may follow the answer, after ±. Otherwise the question keeps its own."""
    shown, *stated = (part.strip() for part in re.split(r"±|\+/-|\+-", answer, maxsplit=1))
    try:
        value = read_number(shown, percent=old.percent)
        tolerance = abs(read_number(stated[0], percent=old.percent)) if stated else old.tolerance
    except Unreadable as error:
        raise QuizgenError(f"Cannot read the key '{answer[:40]}'. {error}") from None
    if stated and stated[0].endswith("%") and not (old.percent or shown.endswith("%")):
        tolerance *= abs(value)
    if not stated and not tolerance and value.denominator != 1:
        raise QuizgenError(f"The key was exact, so say how near is enough, as in: {shown} +- 0.01")
    return replace(old, value=value, tolerance=tolerance, shown=shown)


def _with_number(question: Question, key: NumberKey) -> Question:
    wrong = tuple(each for each in key.wrong if abs(each.value - key.value) > key.tolerance)
    return replace(_with_key(question, question.key), number=replace(key, wrong=wrong))


def _with_key(question: Question, key: tuple[str, ...]) -> Question:
    """The worked solution argues for the old key, so it goes."""
    choices = (replace(each, why="", mistake="") if each.id in key else each for each in question.choices)
    return replace(question, key=key, choices=tuple(choices), explanation="", code="")
