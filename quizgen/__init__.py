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
    from quizgen.exams.blueprint import practice_blueprint
    from quizgen.exams.blueprint_file import read_blueprint
    from quizgen.exams.drawing import make_exam
    from quizgen.exams.exam_file import load_exam
    from quizgen.exams.folder import write_exam
    from quizgen.exams.papers import paper_pdf, solutions_pdf
    from quizgen.questions.model import Question

__all__ = [
    "Question",
    "QuizgenError",
    "load_bank",
    "load_exam",
    "make_exam",
    "paper_pdf",
    "practice_blueprint",
    "read_blueprint",
    "solutions_pdf",
    "write_exam",
]

_HOMES = {
    "Question": "questions.model",
    "QuizgenError": "errors",
    "load_bank": "bank.loading",
    "load_exam": "exams.exam_file",
    "make_exam": "exams.drawing",
    "paper_pdf": "exams.papers",
    "practice_blueprint": "exams.blueprint",
    "read_blueprint": "exams.blueprint_file",
    "solutions_pdf": "exams.papers",
    "write_exam": "exams.folder",
}


def __getattr__(name: str) -> object:
    # Imported on first use, so that `quizgen --help` pays for none of it.
    if name not in _HOMES:
        raise AttributeError(f"module 'quizgen' has no attribute {name!r}")
    return getattr(import_module(f"quizgen.{_HOMES[name]}"), name)
