"""Noticing that a new question is in the bank already, or nearly so."""

import re
from collections.abc import Iterable

from quizgen.bank.entries import Written
from quizgen.questions.model import Question
from quizgen.questions.written import fingerprint

SIMILAR_SHARE_OF_WORDS = 0.75


def duplicate_of(question: Question, entries: Iterable[Written]) -> Written | None:
    wanted = fingerprint(question)
    return next((entry for entry in entries if fingerprint(entry.question) == wanted), None)


def similar_to(question: Question, entries: Iterable[Written]) -> Written | None:
    """The entry whose prompt shares most words with this one's, if it shares nearly all."""
    words = _words(question)

    def share(entry: Written) -> float:
        others = _words(entry.question)
        return len(words & others) / (len(words | others) or 1)

    closest = max(entries, key=share, default=None)
    return closest if closest and share(closest) >= SIMILAR_SHARE_OF_WORDS else None


def _words(question: Question) -> set[str]:
    return set(re.findall(r"\w+", question.prompt.casefold()))
