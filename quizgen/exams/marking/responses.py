"""From a sheet of responses to a marked class set, or to a list of all that is wrong with the sheet."""

import re
import unicodedata
from collections import Counter
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.exams.marking.cells import mark_cell, unwrapped
from quizgen.exams.marking.class_set import ClassSet, Result
from quizgen.exams.marking.columns import columns_of
from quizgen.exams.marking.marks import UNAMENDED, Amendments, Mark, MarkedPaper
from quizgen.exams.record import Exam, Item, Student, Variant
from quizgen.files import read_bytes
from quizgen.questions.model import Kind
from quizgen.sheets import MAX_SHEET_BYTES, Row, Sheet, column_letters, read_sheets

MAX_STUDENTS = 20_000

_HEADER_WITHIN = 50
_MOST_VARIANTS_TRIED = 8
_MANY_UNREADABLE = 3
_ROUNDED_ID = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)


class NoAnswers(QuizgenError):
    """The sheet has not been filled in."""


def mark_sheet(exam: Exam, amendments: Amendments, path: Path, encoding: str | None = None) -> ClassSet:
    """A workbook may have a sheet for each group. If anything is wrong, nobody is marked."""
    sheets = read_sheets(read_bytes(path, MAX_SHEET_BYTES), str(path), encoding)
    tables = [(sheet, *table) for sheet in sheets if (table := _table(sheet))]
    if not tables:
        raise QuizgenError(f"{path} has no header row. It needs the columns student, variant, 1, 2, ...")
    if sum(len(rows) for _, _, rows in tables) > MAX_STUDENTS:
        raise QuizgenError(f"{path} has more than {MAX_STUDENTS:,} students, the limit.")
    marker = _Marker(exam, amendments)
    for sheet, header, rows in tables:
        marker.read(sheet, header, rows)
    if marker.faults:
        raise QuizgenError(_complaint(path, marker.faults, marker.unreadable))
    if not any(result.sat for result in marker.results):
        raise NoAnswers(f"{path} holds no answers yet. Enter each student's below its question numbers.")
    notes = [
        f"The sheet {sheet.name} was passed over: it has no header with student and question numbers."
        for sheet in sheets
        if not _table(sheet)
    ]
    if sheets[0].assumed_cp1252:
        notes.append(f"{path} was read as Windows-1252. If a name looks wrong, give --encoding.")
    if missing := [each.student.label for each in exam.variants if marker.lacks(each) and each.student]:
        more = f" and {len(missing) - 5} more" * (len(missing) > 5)
        notes.append(f"On the roster but not in the sheet: {'; '.join(missing[:5])}{more}.")
    return ClassSet(exam, amendments, tuple(marker.results), tuple(notes))


def _table(sheet: Sheet) -> tuple[Row, tuple[Row, ...]] | None:
    best = max(sheet.rows[:_HEADER_WITHIN], key=lambda row: columns_of(row).likeness, default=None)
    return sheet.split_at_header(lambda row: row is best) if best and columns_of(best).likeness[0] else None


def _complaint(path: Path, faults: list[str], unreadable: bool) -> str:
    count = "1 problem" if len(faults) == 1 else f"{len(faults)} problems"
    advice = ["If the student really wrote that, enter the points that it earns, such as: 0 pt"] * unreadable
    lines = [f"  {fault}" for fault in faults]
    return "\n".join([f"{path} has {count}, so nobody was marked and no file was changed.", *lines, *advice])


def _identity(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _roster(exam: Exam) -> dict[str, Variant]:
    """By each way of naming a student that fits no other. A spreadsheet drops an id's leading zeros."""
    names = [
        (name, variant)
        for variant in exam.variants
        if (student := variant.student)
        for name in set(map(_identity, (student.label, student.name, student.id, student.id.lstrip("0"))))
    ]
    uses = Counter(name for name, _ in names)
    exact = {_identity(variant.student.label): variant for variant in exam.variants if variant.student}
    return {name: variant for name, variant in names if name and uses[name] == 1} | exact


class _Marker:
    def __init__(self, exam: Exam, amendments: Amendments) -> None:
        self.exam, self.amendments, self.roster = exam, amendments, _roster(exam)
        self.results: list[Result] = []
        self.faults: list[str] = []
        self.unreadable = False
        self._places: dict[object, str] = {}
        self._namesakes: dict[str, tuple[Student, str]] = {}
        self._marks: dict[tuple[int, int, str, bool], Mark] = {}

    def lacks(self, variant: Variant) -> bool:
        return variant.number not in self._places

    def read(self, sheet: Sheet, header: Row, rows: tuple[Row, ...]) -> None:
        self.sheet, self.header, self.columns = sheet, header, columns_of(header)
        self.column_of = self._question_columns(rows)
        if self.columns.student is None:
            self._fault(header, None, "no column is headed student.")
            return
        for row in rows:
            self._read_row(row)

    def _fault(self, row: Row, column: int | None, cause: str) -> None:
        self.faults.append(f"{self.sheet.place(row, column)}: {cause}")

    def _question_columns(self, rows: tuple[Row, ...]) -> dict[int, int]:
        count, column_of = len(self.exam.variants[0].items), dict[int, int]()
        for column, number in self.columns.questions.items():
            if not 1 <= number <= count:
                if any(row.cell(column) for row in rows):
                    self._fault(self.header, column, f"there is no question {number}: the exam has {count}.")
            elif (first := column_of.setdefault(number, column)) != column:
                self._fault(
                    self.header, column, f"question {number} is in column {column_letters(first)} too."
                )
        if missing := [str(number) for number in range(1, count + 1) if number not in column_of]:
            self._fault(self.header, None, f"no column is headed {', '.join(missing)}.")
        return column_of

    def _read_row(self, row: Row) -> None:
        sat = any(map(row.cell, self.column_of.values()))
        name = " ".join(" ".join(unwrapped(row.cell(at)) for at in self.columns.name).split())
        student = Student(name, unwrapped(row.cell(self.columns.id)))
        if not sat and not any(map(str.isalnum, student.label)):
            return
        names = map(_identity, (student.label, student.name, student.id))
        own = next(filter(None, map(self.roster.get, names)), None)
        student = self._checked(row, student, own)
        if len(row.cells) > len(self.header.cells):
            self._fault(
                row,
                len(row.cells) - 1,
                f"'{row.cells[-1][:40]}' has no heading, so the answers may have slipped."
                + ' Put quotes around a cell that holds a comma: "A, C".' * (self.sheet.separator == ","),
            )
        elif not sat and (own or not row.cell(self.columns.variant)):
            self.results.append(Result(student, None, sat=False))
        elif variant := self._variant(row, own):
            paper = self._paper(row, variant)
            self._check_cells(row, paper)
            if sat:
                self.results.append(Result(student, paper, self._remark(row, paper, own)))
            else:  # A variant that nobody prefilled was copied from a paper, so one was handed in.
                self.results.append(Result(student, None if variant.student else paper, sat=False))

    def _checked(self, row: Row, student: Student, own: Variant | None) -> Student:
        column = self.columns.student
        identity = own.number if own else _identity(student.id or student.name)
        namesake, place = self._namesakes.setdefault(
            _identity(student.name), (student, self.sheet.place(row))
        )
        if student.name and bool(student.id) != bool(namesake.id) and not own:
            self._places.setdefault(identity, place)
        if not student.label:
            self._fault(row, column, "there are answers but no student.")
        elif _ROUNDED_ID.fullmatch(student.id or student.name):
            self._fault(row, column, f"a spreadsheet rounded the id to {student.label}. Retype it as text.")
        elif identity in self._places:
            self._fault(row, column, f"the student {student.label[:80]} is in {self._places[identity]} too.")
        self._places.setdefault(identity, self.sheet.place(row))
        if not (own and own.student and own.student.id):
            return student
        return Student("" if student.name.isdecimal() else student.name, own.student.id)

    def _variant(self, row: Row, own: Variant | None) -> Variant | None:
        column = self.columns.variant
        if typed := unwrapped(row.cell(column)):
            try:
                return self.exam.variant(typed)
            except QuizgenError as error:
                self._fault(row, column, str(error))
                return None
        if own or len(self.exam.variants) == 1:
            return own or self.exam.variants[0]
        if column is not None:
            self._fault(row, column, "the variant is missing. Enter the form code on the student's paper.")
        elif (cause := f"{self.sheet.place(self.header)}: no column is headed variant.") not in self.faults:
            self.faults.append(cause)
        return None

    def _paper(self, row: Row, variant: Variant) -> MarkedPaper:
        return MarkedPaper(variant, tuple(self._mark(row, variant, item) for item in variant.items))

    def _mark(self, row: Row, variant: Variant, item: Item) -> Mark:
        column = self.column_of.get(item.number)
        cell, is_date = row.cell(column), column in row.dates
        if not (mark := self._marks.get(key := (variant.number, item.number, cell, is_date))):
            amendment = self.amendments.get((variant.number, item.slot), UNAMENDED)
            mark = self._marks[key] = mark_cell(
                item, cell, amendment, is_date=is_date, decimal_comma=self.sheet.decimal_comma
            )
        return mark

    def _check_cells(self, row: Row, paper: MarkedPaper) -> None:
        unreadable = [mark for mark in paper.marks if mark.unreadable]
        for at, mark in enumerate(unreadable, 1):
            number, self.unreadable = mark.item.number, True
            shown = " ".join(mark.response[:40].split())
            cause = f"cannot read '{shown}' for question {number}. {mark.unreadable}"
            if at == len(unreadable) >= _MANY_UNREADABLE:
                cause += f"\n    With {at} in one row, check that the paper is form {paper.variant.code}"
                cause += " and that no answer was skipped."
            self._fault(row, self.column_of[number], cause)

    def _remark(self, row: Row, paper: MarkedPaper, own: Variant | None) -> str:
        variant, remarks = paper.variant, []
        if variant.student and own and own is not variant:
            remarks.append(f"marked on form {variant.code}, though {own.code} was printed for them")
        if better := self._better_variant(row, paper):
            remarks.append(f"the answers fit variant {better.number} (form {better.code}) far better")
        unmarked = [
            str(mark.item.number)
            for mark in paper.marks
            if mark.item.question.kind is Kind.CARD and not mark.verdict and mark.points < mark.out_of
        ]
        if unmarked:
            remarks.append(f"no points entered for open question {', '.join(unmarked)}")
        return "; ".join(remarks)

    def _better_variant(self, row: Row, paper: MarkedPaper) -> Variant | None:
        """A mistyped variant number is still a valid one, and scores about what guessing would."""
        if len(self.exam.variants) > _MOST_VARIANTS_TRIED or len(paper.marks) < 10 or paper.percent > 40:
            return None
        others = (self._paper(row, variant) for variant in self.exam.variants if variant is not paper.variant)
        needed = max(float(paper.percent) + 35, 65)
        return next((other.variant for other in others if other.percent >= needed), None)
