"""A variant's paper and solutions as PDFs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from quizgen.errors import QuizgenError
from quizgen.exams.record import Cover, Exam, Layout, Variant
from quizgen.exams.templating import markdown, prepare
from quizgen.exams.views import question_view
from quizgen.render.fonts import MissingGlyph

TEMPLATE = "exam.typ.j2"
CLASS_SET = 10
"""An exam of this many variants goes to a printer, and its solutions are handed back with the papers."""


def paper_pdf(exam: Exam, variant: Variant) -> bytes:
    return prepare_pdf(exam.cover, exam.layout, variant, solved=False, variants=len(exam.variants))()


def solutions_pdf(exam: Exam, variant: Variant) -> bytes:
    return prepare_pdf(exam.cover, exam.layout, variant, solved=True, variants=len(exam.variants))()


def prepare_pdf(
    cover: Cover, layout: Layout, variant: Variant, *, solved: bool, variants: int
) -> Callable[[], bytes]:
    """Does Python's part of the work now. What it returns does Typst's, on any thread.

    A class set has brief solutions and, unless in large print, no tags for screen readers.
    """
    class_set = variants >= CLASS_SET
    images = [*cover.images, *(image for item in variant.items for image in item.question.images)]
    values = _values(cover, layout, variant, solved, brief=class_set)
    typeset = prepare(layout.template or TEMPLATE, values, images, tagged=layout.large_print or not class_set)

    def make() -> bytes:
        with naming_the_unprintable([variant]):
            return typeset()

    return make


def _values(cover: Cover, layout: Layout, variant: Variant, solved: bool, brief: bool) -> dict[str, Any]:
    sections: list[dict[str, Any]] = [
        {
            "title": section.title,
            "instructions": markdown(section.instructions),
            "points": sum(item.points for item in section.items),
            "questions": [question_view(item, layout, solved=solved, brief=brief) for item in section.items],
        }
        for section in variant.sections
    ]
    return {
        "solutions": solved,
        "brief": brief,
        "title": cover.title,
        "subtitle": cover.subtitle,
        "date": cover.date,
        "minutes": cover.minutes,
        "instructions": markdown(cover.instructions),
        "formula_sheet": markdown(cover.formula_sheet),
        "paper": layout.paper.value,
        "large_print": layout.large_print,
        "answer_sheet": layout.answer_sheet,
        "variant": variant.number,
        "form_code": variant.code,
        "student": variant.student,
        "points": variant.points,
        "sections": sections,
        "questions": [question for section in sections for question in section["questions"]],
    }


@contextmanager
def naming_the_unprintable(variants: Sequence[Variant]) -> Iterator[None]:
    """Says whose text holds a character that no font has."""
    try:
        yield
    except MissingGlyph as error:
        holders: list[tuple[str, object]] = []
        for variant in variants:
            holders += [(f"Question {item.question.id}", item) for item in variant.items]
            holders += [(f"Student {variant.student.label}", variant.student)] if variant.student else []
        written = repr(error.character)[1:-1]
        names = (name for name, held in holders if written in repr(held))
        raise QuizgenError(f"{next(names, 'The title, blueprint or template')}: {error}") from error
