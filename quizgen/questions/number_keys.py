"""The key of a written numeric question, to and from its fields."""

import re
from decimal import Context, Decimal, InvalidOperation
from fractions import Fraction
from typing import Any

from quizgen.questions.fields import Fields
from quizgen.questions.model import NumberKey, WrongNumber
from quizgen.questions.numbers import MAX_LENGTH, Unreadable, read_number
from quizgen.questions.rounding import unrounded

_ASKS_FOR_PERCENTAGE = re.compile(
    r"\b(?:(?<!not )as an?|what|which|how many|in)\s+(?:is\s+the\s+)?per ?cent(?:age)?\b|\bin %|\(%\)",
    re.IGNORECASE,
)


def read_number_key(fields: Fields, prompt: str) -> NumberKey | None:
    shown = fields.text("answer", required=True)
    percent = shown.endswith("%") or bool(_ASKS_FOR_PERCENTAGE.search(prompt))
    value = _number(fields, "answer", shown, percent)
    if value is None:
        return None
    tolerance = _tolerance(fields, shown, value)
    wrong = []
    for part in fields.parts("mistakes", ("answer", "why", "mistake"), "answer: 0.625"):
        mistaken = _number(part, "answer", part.text("answer", required=True), percent)
        if mistaken is not None:
            if abs(mistaken - value) <= tolerance:
                part.fault("answer", "this mistake is within the tolerance, so it would be graded right")
            wrong.append(WrongNumber(mistaken, part.text("why"), part.text("mistake")))
    return NumberKey(value, tolerance, shown, percent, tuple(wrong))


def number_fields(key: NumberKey) -> dict[str, Any]:
    shown = key.shown + "%" * (key.percent and not key.shown.endswith("%"))
    fields: dict[str, Any] = {"answer": shown}
    if key.tolerance != _implied_tolerance(shown, key.value):
        fields["tolerance"] = _written(key.tolerance)
    if key.wrong:
        fields["mistakes"] = [
            {"answer": _written(wrong.value), "why": wrong.why, "mistake": wrong.mistake}
            for wrong in key.wrong
        ]
    return fields


def _written(value: Fraction) -> str:
    """Exact, unless that is too long to be read back, as 1% of 0.99^100 is."""
    exact = unrounded(value)
    return exact if len(exact) <= MAX_LENGTH else str(Context(prec=15).divide(*value.as_integer_ratio()))


def _number(fields: Fields, name: str, text: str, percent: bool) -> Fraction | None:
    try:
        return read_number(text, percent=percent) if text else None
    except Unreadable as error:
        fields.fault(name, f"cannot read the {name} '{text}'. {error}")
        return None


def _tolerance(fields: Fields, shown: str, value: Fraction) -> Fraction:
    text = fields.text("tolerance").removeprefix("±").removeprefix("+/-")
    tolerance = _number(fields, "tolerance", text, percent=True)
    if tolerance is None:
        return _implied_tolerance(shown, value)
    if tolerance < 0:
        fields.fault("tolerance", "the tolerance cannot be negative")
    # Beside an answer of 37.5%, a tolerance of 1% means one point.
    is_relative = text.endswith("%") and not shown.endswith("%")
    return abs(value) * tolerance / 100 if is_relative else tolerance


def _implied_tolerance(shown: str, value: Fraction) -> Fraction:
    """Half a unit of the last decimal written. A key such as 1/3 stands for three decimals or digits."""
    try:
        places = -int(Decimal(shown.rstrip("% ").replace(",", ".").replace("−", "-")).as_tuple().exponent)
    except InvalidOperation:
        if value.denominator == 1:
            return Fraction(0)
        places = max(3, 2 - (Decimal(value.numerator) / value.denominator).adjusted())
    return Fraction(1, 2 * 10**places) if places > 0 else Fraction(0)
