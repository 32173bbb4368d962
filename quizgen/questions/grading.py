"""The one grader."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import combinations
from typing import assert_never

from quizgen.questions.model import Kind, NumberKey, Question
from quizgen.questions.numbers import Unreadable, read_number
from quizgen.questions.responses import accepted_words, bare_number, plain_words, read_choices, same_number

MAX_RESPONSE_LENGTH = 4000


class Outcome(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNREADABLE = "unreadable"


@dataclass(frozen=True, slots=True)
class Verdict:
    outcome: Outcome
    score: Fraction = Fraction(0)
    """From 0 to 1."""
    feedback: str = ""
    """Markdown: why the response is wrong, or how to type it."""
    mistake: str = ""
    chosen: tuple[str, ...] = ()
    """Ids of the choices that the response named."""


_RIGHT = Verdict(Outcome.RIGHT, Fraction(1))
_WRONG = Verdict(Outcome.WRONG)


def grade(question: Question, response: str, *, partial: bool, decimal_comma: bool) -> Verdict:
    try:
        if len(response) > MAX_RESPONSE_LENGTH:
            raise Unreadable(f"That is longer than {MAX_RESPONSE_LENGTH} characters.")
        match question.kind:
            case Kind.SINGLE | Kind.MULTI | Kind.TRUEFALSE | Kind.ORDER:
                return _grade_choices(question, response, partial)
            case Kind.NUMERIC:
                assert question.number
                return _grade_number(question.number, response, decimal_comma)
            case Kind.SHORT:
                return _grade_words(question, response)
            case Kind.CARD:
                return _grade_card(response)
            case _:
                assert_never(question.kind)
    except Unreadable as error:
        return Verdict(Outcome.UNREADABLE, feedback=str(error))


def _grade_number(key: NumberKey, response: str, decimal_comma: bool) -> Verdict:
    whole = key.value.denominator == 1 and "." not in key.shown
    typed = read_number(bare_number(response), decimal_comma=decimal_comma, whole=whole, percent=key.percent)
    if abs(typed - key.value) <= key.tolerance:
        return _RIGHT
    nearest = min(key.wrong, key=lambda wrong: abs(typed - wrong.value), default=None)
    if nearest and abs(typed - nearest.value) <= key.tolerance:
        return Verdict(Outcome.WRONG, feedback=nearest.why, mistake=nearest.mistake)
    return _WRONG


def _grade_choices(question: Question, response: str, partial: bool) -> Verdict:
    choices = read_choices(question, response)
    chosen, key = tuple(choice.id for choice in choices), question.key
    if chosen == key or (question.kind is Kind.MULTI and set(chosen) == set(key)):
        return Verdict(Outcome.RIGHT, Fraction(1), chosen=chosen)
    strays = [choice for choice in choices if choice.id not in key]
    if question.kind is Kind.MULTI:
        reasons = [f"{choice.text}: {choice.why}" for choice in strays if choice.why]
        if missed := len(set(key) - set(chosen)):
            reasons.append(f"You left out {missed} right choice{'s' * (missed > 1)}.")
    else:
        reasons = [choice.why for choice in strays]
    return Verdict(
        Outcome.WRONG,
        _part_marks(question, chosen) if partial else Fraction(0),
        feedback="\n\n".join(reasons),
        mistake=next((choice.mistake for choice in strays if choice.mistake), ""),
        chosen=chosen,
    )


def _part_marks(question: Question, chosen: tuple[str, ...]) -> Fraction:
    """Hits less misses, so that ticking everything or a reversed order earns nothing."""
    key = question.key
    if question.kind is Kind.MULTI:
        hits, wrong_on_offer = len(set(chosen) & set(key)), len(question.choices) - len(key)
        score = Fraction(hits, len(key)) - Fraction(len(chosen) - hits, wrong_on_offer or 1)
    elif question.kind is Kind.ORDER:
        pairs = [key.index(a) < key.index(b) for a, b in combinations(chosen, 2)]
        score = Fraction(2 * sum(pairs) - len(pairs), len(pairs))
    else:
        score = Fraction(0)
    return max(score, Fraction(0))


def _grade_words(question: Question, response: str) -> Verdict:
    if not response.strip():
        raise Unreadable("Nothing was typed.")
    right = plain_words(response) in accepted_words(question.prompt, question.key)
    right = right or any(same_number(response, text) for text in question.key)
    return _RIGHT if right else _WRONG


def _grade_card(response: str) -> Verdict:
    match plain_words(response):
        case "right" | "yes" | "y":
            return _RIGHT
        case "wrong" | "no" | "n":
            return _WRONG
    raise Unreadable("You mark an open question yourself: compare with the answer, then say right or wrong.")
