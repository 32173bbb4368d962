"""Estimates of the room that a question takes. Asking Typst to measure would double the time."""

from functools import lru_cache
from math import ceil

from quizgen.exams.record import Layout
from quizgen.questions.model import Question
from quizgen.render.document import Formula, LineBreak, Paragraph, Picture, walk
from quizgen.render.markdown import parse
from quizgen.render.plain import PlainWriter, width_of

_LETTER_WIDTH = 6
"""In characters: a choice's letter and the gap before the next column."""


def choice_columns(question: Question, layout: Layout) -> int:
    """As many as let every choice stay on one line, without leaving a last row nearly empty."""
    count = len(question.choices)
    if question.images and not layout.large_print and all("![" in each.text for each in question.choices):
        return 2  # pictures are compared at a glance, and four at full size take two pages
    widest = max((_width(choice.text) for choice in question.choices), default=0) + _LETTER_WIDTH
    tidy = [columns for columns in (5, 4, 3, 2) if count <= columns or count % columns in (0, columns - 1)]
    if count <= 4:
        tidy = [4, *([3] if count == 3 else [2])]
    return next((columns for columns in tidy if widest * columns <= _line_length(layout)), 1)


def most_pages(texts: list[str], layout: Layout) -> float:
    """A generous estimate, with room left for working and an answer box."""
    lines = sum(_most_lines(text, _line_length(layout)) for text in texts)
    return lines / (20 if layout.large_print else 38)


@lru_cache(maxsize=4096)
def _most_lines(text: str, line_length: int) -> float:
    total = 24 * text.count("![") + 2 * text.count("\\\\") + 1.5 * text.count("$$") + 0.4 * text.count("frac")
    for line in text.split("\n"):
        # A table's cells wrap, or it is cut into parts. Other scripts' characters are wide.
        bars = line.count("|")
        length = len(line) * (bars - 1 if bars > (1 if len(line) > 50 else 9) else 1)
        total += 1.2 * ceil(length * (1 if max(line) < "\u2e80" else 2) / line_length) if line else 0.4
    return total


def _line_length(layout: Layout) -> int:
    return 50 if layout.large_print else 84


@lru_cache(maxsize=4096)
def _width(text: str) -> int:
    """In characters. What is more than one line of text is wider than any page."""
    match parse(text):
        case (Paragraph(parts),):
            nodes = list(walk(parts))
            formulas = [node for node in nodes if isinstance(node, Formula)]
            if not any(isinstance(node, Picture | LineBreak) for node in nodes) and not any(
                formula.display for formula in formulas
            ):
                return round(width_of(PlainWriter().line(parts)) * (1.2 if formulas else 1))
    return 1000
