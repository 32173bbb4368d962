"""A class's marked papers."""

from dataclasses import dataclass

from quizgen.exams.marking.marks import Amendments, MarkedPaper
from quizgen.exams.record import Exam, Student


@dataclass(frozen=True, slots=True)
class Result:
    student: Student
    paper: MarkedPaper | None
    """None for an absentee."""
    remark: str = ""
    """Something that the marker should check."""
    sat: bool = True
    """False if the row has no answers at all, which keeps it out of the statistics."""

    @property
    def label(self) -> str:
        """The name, with the id unless that is part of it."""
        name, id = self.student.name, self.student.id
        return name if name == id or name.endswith(f"({id})") else self.student.label


@dataclass(frozen=True)
class ClassSet:
    exam: Exam
    amendments: Amendments
    results: tuple[Result, ...]
    """In the sheet's order."""
    notes: tuple[str, ...] = ()
    """For the marker, about the sheet as a whole."""

    @property
    def papers(self) -> list[MarkedPaper]:
        """Those that count in the statistics."""
        return [result.paper for result in self.results if result.paper and result.sat]
