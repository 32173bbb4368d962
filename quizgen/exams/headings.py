"""The headings under which a roster or a responses sheet names its students."""

import re
from collections.abc import Sequence

from quizgen.sheets import Row

# Within each, the earlier is preferred.
WHOLE_NAME = ("fullname", "studentname", "name", "names", "student", "students", "candidate", "candidatename")
GIVEN_NAME = ("firstname", "givenname", "givennames", "forename", "forenames", "first", "vorname", "prénom")
FAMILY_NAME = ("lastname", "surname", "familyname", "last", "nachname", "nom")
ID = (
    *("studentid", "studentnumber", "studentno", "idnumber", "sisuserid", "orgdefinedid", "candidatenumber"),
    *("matriculationnumber", "matrikelnummer", "rollnumber", "rollno", "sid", "id"),
)
LOGIN = ("userid", "netid", "username", "login", "email", "emailaddress")


def heading(cell: str) -> str:
    """Without case, spaces or punctuation."""
    return re.sub(r"[\W_]+", "", cell.casefold())


def column(header: Row, headings: Sequence[str]) -> int | None:
    found = list(map(heading, header.cells))
    return next((found.index(each) for each in headings if each in found), None)


def name_columns(header: Row) -> tuple[int, ...]:
    """The parts of a student's name, in the order spoken."""
    whole, given, family = (column(header, each) for each in (WHOLE_NAME, GIVEN_NAME, FAMILY_NAME))
    if given is not None and family is not None:
        return given, family
    if whole is not None and heading(header.cell(whole)) != "name":  # which may be half a name
        return (whole,)
    return tuple(at for at in (given, whole, family) if at is not None)
