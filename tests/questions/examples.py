"""Small questions for tests."""

from fractions import Fraction

from quizgen.questions.model import Kind, NumberKey, Question
from quizgen.questions.rounding import rounded
from quizgen.questions.written import build_question

PNG = bytes.fromhex(
    "89504e470d0a1a0a0000000d49484452000000010000000108000000003a7e9b55"
    "0000000a49444154789c636000000002000148afa4710000000049454e44ae426082"
)


def written(kind, prompt="Which?", **fields):
    return build_question({"kind": kind, "prompt": prompt, **fields})


def with_choices(right, wrong, kind="single", **fields):
    choices = [{"right": text} for text in right] + [{"wrong": text, "why": f"Not {text}."} for text in wrong]
    return written(kind, choices=choices, **fields)


def to_places(value, places):
    """As a generator sets it: one unit of the last place either side."""
    key = NumberKey(Fraction(value), Fraction(1, 10**places), rounded(Fraction(value), places))
    return Question(id="q", kind=Kind.NUMERIC, prompt="How much?", number=key)
