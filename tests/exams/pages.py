"""Reading back what was printed."""

import io

from pypdf import PdfReader

from quizgen.exams.blueprint import practice_blueprint
from quizgen.exams.drawing import make_exam
from tests.samples import bank_of


def reader_of(pdf):
    return PdfReader(io.BytesIO(pdf) if isinstance(pdf, bytes) else pdf)


def pages_of(pdf):
    """The text of each page, with single spaces."""
    return [" ".join(page.extract_text().split()) for page in reader_of(pdf).pages]


def text_of(pdf):
    return " ".join(pages_of(pdf))


def exam_of(*questions, **options):
    """These questions in this order; with none, one of each kind."""
    bank = bank_of(*questions)
    return make_exam(practice_blueprint(only=list(bank.entries)), bank, **{"seed": 1} | options)
