"""Find out when a question is added, not on exam day, that it cannot be printed."""

from collections.abc import Iterable

from quizgen.errors import QuizgenError
from quizgen.questions.model import Question
from quizgen.render.typst import to_typst


def check_typesets(question: Question) -> None:
    for fault in typesetting_faults([question]).values():
        raise QuizgenError(fault)


def typesetting_faults(questions: Iterable[Question]) -> dict[str, str]:
    faults = {}
    for question in questions:
        try:
            for text in (
                question.prompt,
                question.explanation,
                *(choice.text for choice in question.choices),
            ):
                to_typst(text)
        except QuizgenError as fault:
            faults[question.id] = f"Question {question.id}: {fault}"
    return faults
