"""Patterns that let a student spot the key without knowing the subject."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from quizgen.questions.model import LETTERS, Kind, Question
from quizgen.questions.shuffling import keeps_its_order

# With fewer questions than this, a share says nothing.
MIN_QUESTIONS = 10
MAX_SHARE_BY_LENGTH = 0.3
TRUE_SHARE = (0.4, 0.6)
MAX_EXCESS = 0.15

_WORDS = {
    "'always' or 'never'": re.compile(r"\b(?:always|never)\b", re.IGNORECASE),
    "a hedge such as 'usually'": re.compile(r"\b(?:usually|often|typically|tends?|may)\b", re.IGNORECASE),
}


def cues(questions: Sequence[Question]) -> list[str]:
    singles = [question for question in questions if question.kind is Kind.SINGLE]
    return [*_length_cues(singles), *_position_cues(singles), *_truth_cues(questions), *_word_cues(questions)]


def key_stands_out(question: Question, extreme: Callable[[list[int]], int]) -> bool:
    """Whether the key alone is the longest (`max`) or the shortest (`min`) choice."""
    lengths = [len(choice.text) for choice in question.choices]
    return len(question.answer) == extreme(lengths) and lengths.count(extreme(lengths)) == 1


def _length_cues(singles: Sequence[Question]) -> Iterator[str]:
    if len(singles) < MIN_QUESTIONS:
        return
    # With two or three choices, chance alone passes the usual limit.
    limit = max(MAX_SHARE_BY_LENGTH, _chance(singles) + 0.05)
    for word, extreme in (("longest", max), ("shortest", min)):
        found = [question.id for question in singles if key_stands_out(question, extreme)]
        if len(found) > limit * len(singles):
            yield (
                f"The key is the {word} choice in {len(found) / len(singles):.0%} of {len(singles)} "
                f"single-choice questions (aim for {limit:.0%} at most), such as {', '.join(found[:3])}."
            )


def _position_cues(singles: Sequence[Question]) -> Iterator[str]:
    fixed = [question for question in singles if keeps_its_order(question)]
    if len(fixed) >= MIN_QUESTIONS:
        letters = Counter(question.typed_key for question in fixed)
        for letter in LETTERS:
            if letters[letter] / len(fixed) > _chance(fixed) + MAX_EXCESS:
                yield f"The key is {letter} in {letters[letter]} of the {len(fixed)} unshuffled questions."


def _truth_cues(questions: Sequence[Question]) -> Iterator[str]:
    keys = [question.answer == "True" for question in questions if question.kind is Kind.TRUEFALSE]
    low, high = TRUE_SHARE
    if len(keys) >= MIN_QUESTIONS and not low <= (share := sum(keys) / len(keys)) <= high:
        yield f"{share:.0%} of {len(keys)} true/false keys are true (aim for {low:.0%} to {high:.0%})."


def _word_cues(questions: Sequence[Question]) -> Iterator[str]:
    claims = [claim for question in questions for claim in _claims(question)]
    for name, pattern in _WORDS.items():
        marked = [(right, chance) for text, right, chance in claims if pattern.search(text)]
        if len(marked) >= MIN_QUESTIONS:
            share, chance = (sum(column) / len(marked) for column in zip(*marked, strict=True))
            if abs(share - chance) > MAX_EXCESS:
                yield (
                    f"Of {len(marked)} choices and statements with {name}, {share:.0%} are right, "
                    f"where chance gives {chance:.0%}."
                )


def _claims(question: Question) -> list[tuple[str, bool, float]]:
    """Each text that a student must judge, whether it is right, and the chance of that."""
    if question.kind is Kind.TRUEFALSE:
        return [(question.prompt, question.answer == "True", 0.5)]
    if question.kind not in (Kind.SINGLE, Kind.MULTI):
        return []
    chance = len(question.key) / len(question.choices)
    return [(choice.text, choice.id in question.key, chance) for choice in question.choices]


def _chance(singles: Sequence[Question]) -> float:
    return sum(1 / len(question.choices) for question in singles) / len(singles)
