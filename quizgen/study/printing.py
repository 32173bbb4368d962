"""A student's practice paper and its solutions, from whatever the bank has and within a file size."""

from dataclasses import dataclass, replace

from quizgen.bank.bank import Bank, Entry, Written
from quizgen.bank.selection import Selection
from quizgen.errors import QuizgenError
from quizgen.exams.blueprint import practice_blueprint
from quizgen.exams.drawing import make_exam
from quizgen.exams.papers import paper_pdf, solutions_pdf
from quizgen.exams.record import Exam, Layout, PaperSize
from quizgen.questions.codec import encode
from quizgen.render.fonts import MissingGlyph, font_folder_for

MAX_PAPER_QUESTIONS = 50
DRAWS_OF_ONE_GENERATOR = 3
"""More would be the same sum over and over."""

_SHARE_FOR_IMAGES = 0.6


@dataclass(frozen=True, slots=True)
class Printed:
    exam: Exam
    paper: bytes
    solutions: bytes
    left_out: int
    """Questions that no font can print, or whose images would make the file too large."""


def print_paper(
    shortlist: list[Entry], subject: str | None, questions: int, size: PaperSize, most_bytes: int, seed: int
) -> Printed:
    """Of up to that many questions. `subject` is the course, topic or concept for the cover."""
    entries = _printable(shortlist, int(most_bytes * _SHARE_FOR_IMAGES))
    if not entries:
        raise QuizgenError(
            "I cannot print those questions: their images are too large, or I have no font for their letters."
        )
    supply = sum(1 if isinstance(entry, Written) else DRAWS_OF_ONE_GENERATOR for entry in entries)
    blueprint = practice_blueprint(topics=[subject] if subject else [], questions=min(questions, supply))
    sections = tuple(replace(section, selection=Selection()) for section in blueprint.sections)
    exam = make_exam(
        replace(blueprint, sections=sections, layout=Layout(paper=size)), Bank(entries), seed=seed
    )
    (variant,) = exam.variants
    paper, solutions = paper_pdf(exam, variant), solutions_pdf(exam, variant)
    if max(len(paper), len(solutions)) > most_bytes:
        raise QuizgenError("That paper is too large a file to send. Ask for fewer questions.")
    return Printed(exam, paper, solutions, len(shortlist) - len(entries))


def _printable(entries: list[Entry], room: int) -> list[Entry]:
    kept = []
    for entry in entries:
        if isinstance(entry, Written):
            weight = sum(len(image.data) for image in entry.question.images)
            if weight > room or not _has_fonts(entry):
                continue
            room -= weight
        kept.append(entry)
    return kept


def _has_fonts(entry: Written) -> bool:
    try:
        font_folder_for(encode(replace(entry.question, images=())).decode())
    except MissingGlyph:
        return False
    return True
