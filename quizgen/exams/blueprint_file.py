"""Reading a blueprint from YAML: an instructor's own file, or one of the built-in courses."""

import re
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import TypeVar

from quizgen.bank.documents import read_document
from quizgen.bank.loading import image_beside
from quizgen.bank.selection import Selection
from quizgen.bank.syllabus import BUILTIN, syllabus
from quizgen.errors import QuizgenError
from quizgen.exams.blueprint import MAX_POINTS, MAX_QUESTIONS, Blueprint, SectionPlan
from quizgen.exams.record import Cover, Layout, PaperSize
from quizgen.questions.fields import Fault, Fields, slug, suggestion
from quizgen.questions.images import image_of, relinked
from quizgen.questions.model import Difficulty, Image, Kind
from quizgen.questions.numbers import Unreadable, read_number
from quizgen.render.typst import to_typst

FORMAT = 1
EXAMPLE = BUILTIN / "blueprints" / "example.yaml"

_TOP = (
    *("format", "title", "subtitle", "date", "duration", "instructions", "formula_sheet"),
    *("paper", "answer_sheet", "large_print", "partial_credit", "sections"),
)
_FILTERS = {
    "course": "courses",
    "topic": "topics",
    "concept": "concepts",
    "kind": "kinds",
    "difficulty": "difficulties",
    "id": "ids",
}
_SECTION = (
    "title",
    "instructions",
    "count",
    "points",
    "partial_credit",
    "shuffle",
    "generated",
    *_FILTERS,
    *_FILTERS.values(),
)
_DURATION = re.compile(
    r"(?:(?P<hours>\d{1,3}(?:[.,]\d{1,2})?) ?(?:hours?|hrs?|h|:) ?)?"
    r"(?:(?P<minutes>\d{1,4}) ?(?:minutes?|mins?|m)?)?"
)

Option = TypeVar("Option", bound=StrEnum)


def read_blueprint(name: str | PathLike[str]) -> Blueprint:
    """A built-in course by its name, or else a file. Only a file may use reserved questions."""
    path, courses = Path(name), syllabus().courses
    if str(name).casefold() in courses:
        return course_blueprint(str(name))
    if not path.exists() and not path.suffix:
        raise QuizgenError(f"'{name}' is neither a file nor a course; {suggestion(str(name), courses)}")
    return _Reader(path, reserved=True).blueprint()


def course_blueprint(name: str) -> Blueprint:
    if slug(name) not in syllabus().courses:
        raise QuizgenError(f"There is no course '{name[:100]}'; {suggestion(slug(name), syllabus().courses)}")
    blueprint = _Reader(EXAMPLE.with_stem(slug(name)), reserved=False).blueprint()
    return replace(blueprint, sections=tuple(replace(section, place="") for section in blueprint.sections))


class _Reader:
    def __init__(self, path: Path, *, reserved: bool) -> None:
        self.path, self.reserved = path, reserved
        self.images: dict[str, Image] = {}

    def blueprint(self) -> Blueprint:
        document = read_document(self.path)
        if not isinstance(document, dict):
            raise QuizgenError(
                f"{self.path}:1: a blueprint has 'sections:' and then items like '- count: 10'"
            )
        faults: list[Fault] = []
        top = Fields(document, _TOP, faults)
        if top.text("format") not in ("", str(FORMAT)):
            raise QuizgenError(f"{self.path}: this release reads format {FORMAT}; upgrade quizgen to read it")
        if not document.get("sections"):
            top.fault("sections", "'sections' is missing or empty; start each with a line like '- count: 10'")
        partial = top.flag("partial_credit", False)
        sections = tuple(
            self._section(part, partial) for part in top.parts("sections", _SECTION, "count: 10")
        )
        layout = Layout(
            paper=top.option("paper", PaperSize) or PaperSize.A4,
            large_print=top.flag("large_print", False),
            answer_sheet=top.flag("answer_sheet", False),
        )
        cover = Cover(
            title=top.text("title") or "Exam",
            subtitle=top.text("subtitle"),
            date=top.text("date"),
            minutes=_minutes(top),
            instructions=self._markdown(top, "instructions"),
            formula_sheet=self._markdown(top, "formula_sheet"),
            images=tuple(self.images.values()),
        )
        if faults:
            faults.sort(key=lambda fault: fault.line or 1)
            raise QuizgenError("\n".join(f"{self.path}:{line or 1}: {cause}" for line, cause in faults))
        return Blueprint(sections=sections, cover=cover, layout=layout)

    def _section(self, fields: Fields, partial: bool) -> SectionPlan:
        ids = tuple(dict.fromkeys(_values(fields, "id")))
        selection = Selection(
            courses=_values(fields, "course"),
            topics=_values(fields, "topic"),
            concepts=_values(fields, "concept"),
            kinds=_options(fields, "kind", Kind),
            difficulties=_options(fields, "difficulty", Difficulty),
            ids=ids,
            reserved=self.reserved,
        )
        count = fields.text("count", required=not ids)
        if count and not (re.fullmatch("[0-9]{1,9}", count) and 1 <= int(count) <= MAX_QUESTIONS):
            fields.fault("count", f"'count' must be a whole number from 1 to {MAX_QUESTIONS}, not '{count}'")
            count = ""
        return SectionPlan(
            selection=selection,
            generated=fields.flag("generated", False) if "generated" in fields.given else None,
            count=int(count) if count else None,
            points=_points(fields),
            partial_credit=fields.flag("partial_credit", partial),
            shuffle=fields.flag("shuffle", True),
            title=fields.text("title"),
            instructions=self._markdown(fields, "instructions"),
            place=f"{self.path}:{getattr(fields.given, 'line', 1)}",
        )

    def _markdown(self, fields: Fields, name: str) -> str:
        """A list is taken for bullet points."""
        texts = fields.texts(name)
        text = "\n".join(f"- {line}" for line in texts) if len(texts) > 1 else "".join(texts)
        try:
            if re.fullmatch(r"[^\n$]+\.(?:pdf|docx?|tex|md|txt|png|jpe?g)", text) and " " not in text:
                raise QuizgenError("write the text itself here, and show a picture with ![description](file)")
            to_typst(text := relinked(text, self._image))
        except QuizgenError as error:
            fields.fault(name, f"in '{name}': {error}")
        return text

    def _image(self, path: str) -> str:
        image = image_of(image_beside(self.path, self.path.parent, path))
        return self.images.setdefault(image.name, image).name


def _values(fields: Fields, name: str) -> tuple[str, ...]:
    """Under the name or its plural, as a list or separated by commas."""
    given = [
        text
        for spelling in (name, _FILTERS[name])
        if spelling in fields.given
        for text in fields.texts(spelling, required=True)
    ]
    return tuple(filter(None, (part.strip() for text in given for part in text.split(","))))


def _options(fields: Fields, name: str, options: type[Option]) -> tuple[Option, ...]:
    found = []
    for word in _values(fields, name):
        try:
            found.append(options(slug(word).replace("-", "")))
        except ValueError:
            spelling = name if name in fields.given else _FILTERS[name]
            fields.fault(spelling, f"unknown {name} '{word}'; use one of {', '.join(options)}")
    return tuple(found)


def _points(fields: Fields) -> Fraction:
    text = fields.text("points") or "1"
    try:
        points = read_number(text)
    except Unreadable:
        points = Fraction(0)
    if not 0 < points <= MAX_POINTS or (points * 100).denominator != 1:
        fields.fault("points", f"'points' must be from 0.01 to {MAX_POINTS}, such as 2 or 0.5, not '{text}'")
    return points


def _minutes(fields: Fields) -> int | None:
    text = fields.text("duration")
    found = _DURATION.fullmatch(" ".join(text.casefold().split()))
    hours = float((found["hours"] or "0").replace(",", ".")) if found else 0
    minutes = round(60 * hours) + int(found["minutes"] or 0) if found else 0
    if text and not minutes:
        fields.fault("duration", f"'duration' must be like 90, 90 minutes or 1 h 30 min, not '{text}'")
    return minutes or None
