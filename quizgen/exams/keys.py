"""The key of all variants, and the blank sheet on which responses are entered."""

from collections.abc import Sequence
from functools import partial

from quizgen.exams.papers import naming_the_unprintable
from quizgen.exams.printing import joined
from quizgen.exams.record import Exam, Variant
from quizgen.exams.templating import typeset
from quizgen.questions.model import Kind, Question
from quizgen.sheets import write_csv, write_results_csv, write_xlsx

# Typst holds a whole document in memory, so a long key is set in parts.
_ANSWERS_AT_ONCE = 2000


def key_csv(exam: Exam) -> bytes:
    rows = [
        (variant.number, item.number, item.question.id, item.question.typed_key)
        for variant in exam.variants
        for item in variant.items
    ]
    return write_results_csv([("variant", "number", "id", "answer"), *rows])


def key_pdf(exam: Exam) -> bytes:
    step = max(1, _ANSWERS_AT_ONCE // len(exam.variants[0].items))
    parts = [exam.variants[start : start + step] for start in range(0, len(exam.variants), step)]
    return (
        _key_part(exam, parts[0]) if len(parts) == 1 else joined(list(map(partial(_key_part, exam), parts)))
    )


def responses_csv(exam: Exam) -> bytes:
    return write_csv(_blank_responses(exam))


def responses_xlsx(exam: Exam) -> bytes:
    """Its cells are formatted as text, so a typed 3/8 does not become a date."""
    rows = _blank_responses(exam)
    return write_xlsx(rows, widths=[32, 11, *[8] * (len(rows[0]) - 2)])


def _key_part(exam: Exam, variants: Sequence[Variant]) -> bytes:
    longest = max(len(_brief_key(item.question)) for item in exam.variants[0].items)
    values = {
        "columns": 5 if longest <= 12 else 3 if longest <= 24 else 2,
        "title": exam.cover.title,
        "paper": exam.layout.paper.value,
        "first": variants[0].number == 1,
        "whole": len(variants) == len(exam.variants),
        "variants": [
            {
                "number": variant.number,
                "form_code": variant.code,
                "student": variant.student.label if variant.student else "",
                "answers": [(item.number, _brief_key(item.question)) for item in variant.items],
            }
            for variant in variants
        ],
    }
    with naming_the_unprintable(variants):
        return typeset("key.typ.j2", values, tagged=len(exam.variants) == 1)


def _brief_key(question: Question) -> str:
    if question.kind is Kind.CARD:
        return "open"
    if question.kind is Kind.TRUEFALSE:
        return f"{question.typed_key} ({question.answer})"
    return question.typed_key


def _blank_responses(exam: Exam) -> list[list[str]]:
    numbers = [str(item.number) for item in exam.variants[0].items]
    named = [[each.student.label, each.code, *[""] * len(numbers)] for each in exam.variants if each.student]
    return [["student", "variant", *numbers], *named]
