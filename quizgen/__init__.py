"""Exam practice for statistical learning.

bank = quizgen.load_bank("my-questions")
question = bank.draw("split-gini", seed=7)
question.grade("3/8").outcome
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from quizgen.bank.loading import load_bank
    from quizgen.errors import QuizgenError
    from quizgen.questions.model import Question

__all__ = ["Question", "QuizgenError", "load_bank"]

_HOMES = {"Question": "questions.model", "QuizgenError": "errors", "load_bank": "bank.loading"}


def __getattr__(name: str) -> object:
    # Imported on first use, so that `quizgen --help` pays for none of it.
    if name not in _HOMES:
        raise AttributeError(f"module 'quizgen' has no attribute {name!r}")
    return getattr(import_module(f"quizgen.{_HOMES[name]}"), name)
