"""Finding the header of a responses sheet, and what each of its columns holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from quizgen.sheets import Row

# Headings are compared without case, spaces or punctuation. Within each, the earlier is preferred.
_STUDENT = ("student", "studentname", "fullname", "name", "candidate", "students")
_GIVEN = ("firstname", "givenname", "forename", "vorname")
_FAMILY = ("lastname", "surname", "familyname", "nachname")
_ID = ("studentid", "studentnumber", "studentno", "idnumber", "candidatenumber", "matrikelnummer", "id")
_LOGIN = ("username", "userid", "netid", "login", "email", "emailaddress")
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
    headings = [re.sub(r"[\W_]+", "", cell.casefold()) for cell in header.cells]

    def column(known: Sequence[str]) -> int | None:
        return next((headings.index(heading) for heading in known if heading in headings), None)

    whole, given, family = map(column, (_STUDENT, _GIVEN, _FAMILY))
    is_half_a_name = whole is None or headings[whole] == "name"
    parts = [given, whole, family] if is_half_a_name and None in (given, family) else [given, family]
    numbers = {at: _QUESTION.fullmatch(cell) for at, cell in enumerate(header.cells)}
    return Columns(
        name=tuple(at for at in (parts if is_half_a_name else [whole]) if at is not None),
        id=column(_ID if {whole, given, family} != {None} else _ID + _LOGIN),
        variant=column(_VARIANT),
        questions={at: int(found[1]) for at, found in numbers.items() if found},
    )
