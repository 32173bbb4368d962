"""Finding the header of a responses sheet, and what each of its columns holds."""

import re
from dataclasses import dataclass

from quizgen.exams.headings import ID, LOGIN, column, name_columns
from quizgen.sheets import Row

_VARIANT = ("variant", "formcode", "form", "variantcode", "variantnumber", "variante", "version", "code")
_QUESTION = re.compile(
    r"(?:q|question|item|answer|no|frage|aufgabe)?[\s._#-]*([0-9]{1,3})(?:[.,]0+)?[.:)]?(?:\s*[(\[].*[)\]])?",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Columns:
    name: tuple[int, ...]
    """The parts of a student's name."""
    id: int | None
    variant: int | None
    questions: dict[int, int]
    """The number of the question in each column."""

    @property
    def student(self) -> int | None:
        """The column to point at when something is wrong with a student."""
        return self.name[0] if self.name else self.id

    @property
    def likeness(self) -> tuple[bool, int]:
        """Whether the row could be a header, and how much it looks like one."""
        labelled = self.student is not None or self.variant is not None
        return labelled and bool(self.questions), len(set(self.questions.values()))


def columns_of(header: Row) -> Columns:
    student = column(header, ["student"])  # whatever else names them, the scores repeat this column
    name = name_columns(header) if student is None else (student,)
    numbers = {at: _QUESTION.fullmatch(cell) for at, cell in enumerate(header.cells)}
    return Columns(
        name=name,
        id=column(header, ID if name else ID + LOGIN),
        variant=column(header, _VARIANT),
        questions={at: int(found[1]) for at, found in numbers.items() if found},
    )
