"""Keys that are typed, restated for systems that read only decimals and compare words letter by letter."""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import product
from math import ceil

from quizgen.formats.batch import Batch
from quizgen.questions.model import NumberKey, Question
from quizgen.questions.rounding import decimal_places, rounded, unrounded
from quizgen.render.markdown import printable

# Rounding this far below the tolerance changes the grade of nothing that a student would type.
_GUARD_DIGITS = 7
_DIGITS_OF_A_FLOAT = 14
_DECIMAL = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_ARTICLE = re.compile(r"^(?:the|an?) ", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Window:
    """The numbers within `tolerance` of `value`. Both are finite decimals."""

    value: str
    tolerance: str

    @property
    def bounds(self) -> tuple[str, str]:
        value, tolerance = Fraction(self.value), Fraction(self.tolerance)
        return unrounded(value - tolerance), unrounded(value + tolerance)


def window(value: Fraction, tolerance: Fraction) -> Window:
    """Around the exact value, never the key as shown, so that it takes the same answers as the grader."""
    if not tolerance:
        if decimal_places(value) is not None:
            return Window(unrounded(value), "0")
        tolerance = Fraction(1, 2 * 10 ** max(3, 2 - _magnitude(value)))
    places = max(0, _GUARD_DIGITS - _magnitude(tolerance))
    centre = Fraction(rounded(value, places))
    if (tolerance * 10**places).denominator > 1:  # An end may be round, as 1/3 less 1% is, and must stay in.
        tolerance = Fraction(ceil((tolerance + abs(centre - value)) * 10**places), 10**places)
    return Window(unrounded(centre), unrounded(tolerance))


def key_window(question: Question, batch: Batch) -> Window:
    key = question.number
    assert key
    accepted = window(key.value, key.tolerance)
    if not key.tolerance and Fraction(accepted.tolerance):
        batch.note(question, f"no decimal is exactly its key, so it has a tolerance of {accepted.tolerance}")
    shown = key.shown.rstrip("% ")
    if _DECIMAL.fullmatch(shown) and Fraction(shown) == Fraction(accepted.value):
        return Window(shown, accepted.tolerance)  # 0.30 keeps its zero.
    return accepted


def lms_key_window(question: Question, batch: Batch) -> Window:
    """For a system that grades with floats, and reads no arithmetic."""
    key = question.number
    assert key
    if "/" in key.shown:
        batch.note(question, "its key is a fraction, and students must type it as a decimal")
    if abs(key.value) >= 10**_DIGITS_OF_A_FLOAT * (key.tolerance or 1):
        batch.note(question, f"only the first {_DIGITS_OF_A_FLOAT} digits of an answer are compared")
    return key_window(question, batch)


def as_shown(value: Fraction, key: NumberKey) -> str:
    """A mistake's number as a student would have written it."""
    places = max(0, -_magnitude(2 * key.tolerance)) if key.tolerance else 3 * (value.denominator > 1)
    if decimal_places(value) == places + 1:
        places += 1
    text = rounded(value, places)
    if abs(Fraction(text) - key.value) <= key.tolerance:  # So rounded, it would be right.
        text = window(value, key.tolerance).value
    return text + "%" * key.percent


def spellings(question: Question) -> list[str]:
    """The accepted texts, then the likely ways of typing them that the grader here also takes."""
    found = list(question.key)
    for text in question.key:
        bare = _ARTICLE.sub("", re.sub(r"[$\\`]", "", text).replace("’", "'").rstrip(". "))
        words = re.split(r"[\s‐‑–—-]+", bare)
        forms = [bare, bare.replace("'", ""), " ".join(words)]
        forms += ["-".join(words), "".join(words)] if len(words) == 2 else []
        indefinite = "an " if re.match("[aeiou]", bare, re.IGNORECASE) else "a "
        for article, form, stop in product(("", "the ", indefinite), forms, ("", ".")):
            if question.grade(spelling := article + form + stop).outcome == "right":
                found.append(spelling)
    by_letters: dict[str, str] = {}
    for spelling in found:
        by_letters.setdefault(spelling.lower(), printable(spelling))
    return list(by_letters.values())


def _magnitude(value: Fraction) -> int:
    return (Decimal(value.numerator) / value.denominator).adjusted()
