"""A variant's paper and solutions as PDFs."""

from quizgen.exams.record import Cover, Exam, Layout, Variant
from quizgen.exams.templating import markdown, typeset
from quizgen.exams.views import question_view

TEMPLATE = "exam.typ.j2"


def paper_pdf(exam: Exam, variant: Variant) -> bytes:
    return _pdf(exam.cover, exam.layout, variant, solved=False)


def solutions_pdf(exam: Exam, variant: Variant) -> bytes:
    return _pdf(exam.cover, exam.layout, variant, solved=True)


def _pdf(cover: Cover, layout: Layout, variant: Variant, *, solved: bool) -> bytes:
    sections = [
        {
            "title": section.title,
            "instructions": markdown(section.instructions),
            "points": sum(item.points for item in section.items),
            "questions": [question_view(item, layout, solved=solved) for item in section.items],
        }
        for section in variant.sections
    ]
    values = {
        "solutions": solved,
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
    images = [*cover.images, *(image for item in variant.items for image in item.question.images)]
    return typeset(layout.template or TEMPLATE, values, images)
