"""The scores file."""

from fractions import Fraction
from functools import lru_cache

from quizgen.errors import QuizgenError
from quizgen.exams.marking.class_set import ClassSet, Result
from quizgen.questions.rounding import rounded
from quizgen.sheets import read_sheets, write_results_csv, write_xlsx

_HEADINGS = ("student", "score", "out_of", "percent", "status", "id", "variant", "check", "mistakes")


def scores_file(marked: ClassSet, *, workbook: bool) -> bytes:
    """A row for each row of the responses. points_N is the question that variant 1 numbers N."""
    slots = range(1, len(marked.exam.variants[0].items) + 1)
    header: list[object] = [*_HEADINGS, *(f"points_{slot}" for slot in slots)]
    rows = [_row(result) for result in marked.results]
    rows = [header, *([*row, *[None] * (len(header) - len(row))] for row in rows)]
    if not any(result.student.id for result in marked.results):
        at = header.index("id")
        rows = [row[:at] + row[at + 1 :] for row in rows]
    return write_xlsx(rows, widths=[32]) if workbook else write_results_csv(rows)


def holds_scores(data: bytes) -> bool:
    """Whether `scores_file` wrote it and nobody has added a column, so that it may be written again."""
    try:
        sheets = read_sheets(data, "scores")
    except QuizgenError:
        return False
    if len(sheets) > 1 or not sheets[0].rows:
        return len(sheets) == 1
    header, *rows = (row.cells for row in sheets[0].rows)
    ours = all(heading in _HEADINGS or heading.startswith("points_") for heading in header)
    return ours and header[:3] == _HEADINGS[:3] and all(len(row) <= len(header) for row in rows)


def figure(points: Fraction) -> int | float:
    return points.numerator if points.denominator == 1 else _decimal(points)


@lru_cache(maxsize=1024)
def _decimal(points: Fraction) -> float:
    return float(rounded(points, 4))


def _row(result: Result) -> list[object]:
    student, paper = result.student, result.paper
    if not paper:
        return [student.name or student.id, None, None, None, "absent", student.id]
    marks = sorted(paper.marks, key=lambda mark: mark.item.slot)
    mistakes = (mark.verdict.mistake for mark in marks if mark.verdict and not mark.amendment.dropped)
    return [
        student.name or student.id,
        figure(paper.score),
        figure(paper.out_of),
        float(rounded(paper.percent, 1)),
        "marked" if result.sat else "no answers",
        student.id,
        paper.variant.number,
        result.remark,
        "; ".join(dict.fromkeys(filter(None, mistakes))),
        *(None if mark.amendment.dropped else figure(mark.points) for mark in marks),
    ]
