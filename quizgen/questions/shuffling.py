"""Putting choices in served order."""

import re
from dataclasses import replace
from random import Random

from quizgen.questions.model import LETTERS, Kind, Question

_STAYS_LAST = re.compile(
    r"\W*(?:none|all|any|neither|both|either)\b(?:\s+of)?\s+(?:the\s+)?(?:\w+\s+)?"
    r"(?:above|these|them|others?|preceding|foregoing|listed)\b|\W*(?:none|neither|both)\W*$",
    re.IGNORECASE,
)
_MATHS_OR_CODE = re.compile(r"\$[^$\n]+\$|`[^`\n]+`")


def shuffled(question: Question, seed: int) -> Question:
    """The question as served for `seed`. An `order` question never comes already in order."""
    rng = Random(f"choices:{question.id}:{seed}")
    choices = list(question.choices)
    if question.kind is Kind.ORDER:
        rng.shuffle(choices)
        while tuple(choice.id for choice in choices) == question.key:
            rng.shuffle(choices)
    elif _are_letters(question) and question.shuffle:
        choices.sort(key=lambda choice: choice.text)
    elif question.kind in (Kind.SINGLE, Kind.MULTI) and not keeps_its_order(question):
        last = [choice for choice in choices if _STAYS_LAST.match(choice.text)]
        choices = [choice for choice in choices if choice not in last]
        rng.shuffle(choices)
        choices += last
    return replace(question, choices=tuple(choices), seed=seed)


def suits_any_order(question: Question) -> bool:
    """Whether a system that knows nothing of "None of the above" may shuffle the choices."""
    if question.kind not in (Kind.SINGLE, Kind.MULTI):
        return True
    return not keeps_its_order(question) and not any(_STAYS_LAST.match(c.text) for c in question.choices)


def keeps_its_order(question: Question) -> bool:
    """True if the author says so, or if some text refers to a choice by letter or position."""
    if not question.shuffle or _are_letters(question):
        return True
    if question.generated:
        return False
    capital = f"[A-{LETTERS[min(len(question.choices), 8) - 1]}]"  # I is a numeral or a pronoun
    either = f"(?i:{capital})"
    by_letter = (
        rf"\b(?i:options?|choices?|answers?|alternatives?)(?:\s+(?:is|are)|:)?\s+\(?(?:{capital}|(?!a\s){either})\b(?![-'])"
        rf"|(?<![\w)]){capital}\)?\s+(?:is|are)\s+(?:\w+\s+)?(?:in)?(?:correct|right|wrong|true|false)\b"
        rf"|(?<!\S)\({either}\)"
        r"|\b(?i:(?:first|second|third|fourth|fifth|last)\s+(?:two\s+|three\s+)?(?:option|choice|answer)s?)\b"
    )
    in_a_choice = (
        rf"\b{capital}\b\)?\s*(?:,|&|\+|and|or|nor)\s*\(?{capital}\b"
        rf"|^(?i:both\s+|neither\s+|either\s+|only\s+)?{either}\)?\s*(?:,|&|and|or|nor)\s*(?:and\s+)?{either}\b"
    )
    remarks = [question.explanation, *(choice.why for choice in question.choices)]
    return any(re.search(by_letter, _MATHS_OR_CODE.sub("", text)) for text in remarks) or any(
        re.search(f"{by_letter}|{in_a_choice}", _MATHS_OR_CODE.sub("", choice.text))
        for choice in question.choices
    )


def _are_letters(question: Question) -> bool:
    """The points A, B and C of a figure, say. Under other letters, a typed B would mean two things."""
    texts = sorted(choice.text for choice in question.choices)
    return bool(texts) and texts == list(LETTERS[: len(texts)])
