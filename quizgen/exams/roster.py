"""A class list, as a registrar, a learning platform or an instructor saves it."""

from os import PathLike
from pathlib import Path
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.exams.headings import (
    FAMILY_NAME,
    GIVEN_NAME,
    ID,
    LOGIN,
    WHOLE_NAME,
    column,
    heading,
    name_columns,
)
from quizgen.exams.record import Student
from quizgen.files import read_bytes
from quizgen.sheets import MAX_SHEET_BYTES, Row, Sheet, read_sheets

MAX_NAME_LENGTH = 200

_KNOWN = (*WHOLE_NAME, *GIVEN_NAME, *FAMILY_NAME, *ID, *LOGIN)
# Canvas puts these rows in its gradebook.
_NOT_STUDENTS = ("pointspossible", "studenttest")


class Roster(NamedTuple):
    students: list[Student]
    assumed_cp1252: bool


def read_roster(path: str | PathLike[str], encoding: str | None = None) -> Roster:
    """From a CSV or XLSX file with a column of names, of ids, or both. Other columns are ignored."""
    sheets = read_sheets(read_bytes(Path(path), MAX_SHEET_BYTES), str(path), encoding)
    headed = [(sheet, found) for sheet in sheets if (found := _split(sheet))]
    if len(headed) > 1:
        names = " and ".join(sheet.name for sheet, _ in headed)
        raise QuizgenError(f"{path} has a class list on the sheets {names}. Save the one you want by itself.")
    if not headed:
        raise QuizgenError(
            f"{path} has no header row. Put one above the students, with 'name' (or 'first name' and "
            "'last name') and, if you like, 'id'."
        )
    sheet, (header, rows) = headed[0]
    if not (students := _students(sheet, header, rows, path)):
        raise QuizgenError(f"{path} lists no students below its header.")
    return Roster(students, sheet.assumed_cp1252)


def _students(sheet: Sheet, header: Row, rows: tuple[Row, ...], path: object) -> list[Student]:
    parts, id = name_columns(header), column(header, ID + LOGIN)
    if id is None and (other := column(header, ("student", "candidate"))) != column(header, WHOLE_NAME):
        id = other  # beside a column of names, "Student" holds the id
    students: dict[str, tuple[Student, Row]] = {}
    faults = []
    for row in rows:
        student = Student(" ".join(" ".join(map(row.cell, parts)).split()), row.cell(id))
        if len(header.cells) == 1 and id is None:  # an unquoted "Family, Given" is still one name
            student = Student(", ".join(filter(None, row.cells)))
        if heading(student.name) in _NOT_STUDENTS or not heading("".join(row.cells)):
            continue
        earlier = students.setdefault((student.id or student.name).casefold(), (student, row))[1]
        if not student.label:
            faults.append(f"{sheet.place(row)}: there is neither a name nor an id")
        elif len(row.cells) > len(header.cells) > 1:
            faults.append(f"{sheet.place(row)}: more cells than headings; quote a name that holds a comma")
        elif len(student.label) > MAX_NAME_LENGTH:
            faults.append(f"{sheet.place(row)}: the name is longer than the limit of {MAX_NAME_LENGTH}")
        elif earlier is not row:
            advice = (
                f"the id {student.id}" if student.id else f"{student.name}, with no id to tell them apart,"
            )
            faults.append(f"{sheet.place(row)}: {advice} is also in row {earlier.number}")
    if faults:
        raise QuizgenError("\n".join(f"{path}, {fault}." for fault in faults[:50]))
    return [student for student, _ in students.values()]


def _split(sheet: Sheet) -> tuple[Row, tuple[Row, ...]] | None:
    """At the row with the most known headings, so that a title such as "Students" is passed over."""
    best = max(sheet.rows[:50], key=_known_headings, default=None)
    return sheet.split_at_header(lambda row: row is best and _known_headings(row)[0] > 0)


def _known_headings(row: Row) -> tuple[int, int, int]:
    known = sum(heading(cell) in _KNOWN for cell in row.cells)
    return known, len(row.cells), -row.number
