"""A response as the report counts it: the same answer is the same on every variant."""

from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction

from quizgen.exams.marking.marks import Mark
from quizgen.exams.templating import figure_of
from quizgen.questions.model import Kind, NumberKey, Question
from quizgen.questions.numbers import Unreadable, read_number
from quizgen.questions.responses import plain_words
from quizgen.questions.rounding import rounded


@dataclass(frozen=True, slots=True)
class Answer:
    sameness: str
    """Answers that have this in common are counted together."""
    text: str = field(compare=False)
    """Variant 1's letters, a number, the words typed, or a mistake's name."""
    right: bool = False
    mistake: str = field(default="", compare=False)
    by_hand: bool = False


BLANK = Answer("<blank>", "Blank")
OTHER = Answer("<other>", "Other answers")
RIGHT = Answer("<right>", "Right", right=True)


def answer_of(mark: Mark, model: Question, *, varies: bool) -> Answer:
    """In the letters of `model`. If the numbers vary, only the name of a mistake can be matched."""
    if not (verdict := mark.verdict):
        return BLANK
    right, question = verdict.score == 1, mark.item.question
    if mark.by_hand:
        points = figure_of(mark.share * mark.item.points)
        return Answer(points, f"{points} of {figure_of(mark.item.points)}, by hand", right, by_hand=True)
    if varies:
        return RIGHT if right else _named(verdict.mistake, verdict.mistake)
    if question.choices:
        letter_of = {choice.id: letter for letter, choice in model.lettered}
        letters = [letter_of[chosen] for chosen in verdict.chosen]
        return _named(
            ", ".join(letters if model.kind is Kind.ORDER else sorted(letters)), verdict.mistake, right
        )
    if right:
        return RIGHT
    if question.number:
        return _named(_number(mark.response, question.number), verdict.mistake)
    return Answer(plain_words(mark.response), mark.response)


def _named(text: str, mistake: str, right: bool = False) -> Answer:
    return Answer(text, text, right, mistake) if text else OTHER


def _number(response: str, key: NumberKey) -> str:
    """To the key's precision, so that 2/3 and 0.667 are one answer."""
    with suppress(Unreadable):
        value = read_number(response, whole=key.value.denominator == 1, percent=key.percent)
        return _to_places(value, key)
    with suppress(Unreadable):
        return _to_places(read_number(response, decimal_comma=True, percent=key.percent), key)
    return ""


def _to_places(value: Fraction, key: NumberKey) -> str:
    known = [wrong.value for wrong in key.wrong if abs(wrong.value - value) <= key.tolerance]
    value = min(known, key=lambda each: abs(each - value), default=value)
    places = max(
        len(key.shown.rstrip("% ").partition(".")[2]), 0 if key.tolerance and "." in key.shown else 3
    )
    text = rounded(value, places)
    return text.rstrip("0").removesuffix(".") if "." in text else text
