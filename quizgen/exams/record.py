"""An exam as it was set: all that is needed to reprint and mark it, whatever changes later."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property

from quizgen.errors import QuizgenError
from quizgen.exams import form_codes
from quizgen.questions.model import Image, Question


class PaperSize(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@dataclass(frozen=True, kw_only=True)
class Cover:
    """What a paper says around its questions. The instructions and the formula sheet are Markdown."""

    title: str = "Practice exam"
    subtitle: str = ""
    date: str = ""
    minutes: int | None = None
    """Left out of a blueprint, it is estimated from the questions."""
    instructions: str = ""
    formula_sheet: str = ""
    images: tuple[Image, ...] = ()


@dataclass(frozen=True)
class Template:
    """A user's own Jinja template."""

    name: str
    source: str
    images: tuple[Image, ...] = ()
    """Those that it shows, such as a logo, under their own file names."""


@dataclass(frozen=True, kw_only=True)
class Layout:
    paper: PaperSize = PaperSize.A4
    large_print: bool = False
    answer_sheet: bool = False
    template: Template | None = None


@dataclass(frozen=True, slots=True)
class Student:
    name: str
    id: str = ""

    @property
    def label(self) -> str:
        """Differs for each student of a roster. The responses sheet has it in its `student` column."""
        return f"{self.name} ({self.id})" if self.name and self.id else self.name or self.id


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    """A question in its place on one paper."""

    number: int
    slot: int
    """The same for this question in every variant: its number in variant 1."""
    question: Question
    points: Fraction = Fraction(1)
    partial_credit: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Section:
    title: str = ""
    instructions: str = ""
    items: tuple[Item, ...]


@dataclass(frozen=True, kw_only=True)
class Variant:
    number: int
    code: str
    """The form code, printed on each page."""
    student: Student | None = None
    sections: tuple[Section, ...]

    @property
    def items(self) -> list[Item]:
        return [item for section in self.sections for item in section.items]

    @property
    def points(self) -> Fraction:
        return sum((item.points for item in self.items), Fraction(0))


@dataclass(frozen=True, kw_only=True)
class Exam:
    seed: int
    cover: Cover
    layout: Layout
    variants: tuple[Variant, ...]

    def variant(self, typed: int | str) -> Variant:
        """By number, or by form code in any case and spacing."""
        name = form_codes.tidied(str(typed))
        if name not in self._by_name:
            mistyped = not name.isdecimal() and not form_codes.is_well_formed(name)
            cause = "check the form code for a typo" if mistyped else f"this exam has {len(self.variants)}"
            raise QuizgenError(f"There is no variant '{str(typed)[:40]}': {cause}.")
        return self._by_name[name]

    @cached_property
    def _by_name(self) -> dict[str, Variant]:
        return {name: each for each in self.variants for name in (str(each.number), each.code)}
