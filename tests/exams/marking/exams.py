"""Small exams whose letters are known: as written in variant 1, and all reversed in variant 2."""

from dataclasses import replace
from fractions import Fraction

from quizgen.exams.marking.corrections import amended
from quizgen.exams.marking.responses import mark_sheet
from quizgen.exams.record import Cover, Exam, Item, Layout, Section, Variant
from quizgen.questions.model import Kind

CODES = ("CCCCCC", "XDCCCC")


def variant_of(*questions, points=1, partial_credit=False):
    items = tuple(
        Item(number=at, slot=at, question=question, points=Fraction(points), partial_credit=partial_credit)
        for at, question in enumerate(questions, 1)
    )
    return Variant(number=1, code=CODES[0], sections=(Section(items=items),))


def exam_of(*questions, students=(None, None), **scoring):
    first = variant_of(*questions, **scoring)
    items = tuple(
        replace(item, number=at, question=_reversed(item.question))
        for at, item in enumerate(reversed(first.items), 1)
    )
    second = Variant(number=2, code=CODES[1], student=students[1], sections=(Section(items=items),))
    variants = (replace(first, student=students[0]), second)
    return Exam(seed=1, cover=Cover(title="Midterm", minutes=30), layout=Layout(), variants=variants)


def _reversed(question):
    return question if question.kind is Kind.TRUEFALSE else replace(question, choices=question.choices[::-1])


def mark_text(folder, exam, text, *corrections):
    amendments = {}
    for correction in corrections:
        amendments = amended(exam, amendments, correction)
    path = folder / "sheet.csv"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return mark_sheet(exam, amendments, path)


def scores_of(marked):
    return {result.label: result.paper and result.paper.score for result in marked.results}
