"""exam.json: an exam frozen in one file, with each image stored once."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.exams.blueprint import MAX_POINTS
from quizgen.exams.record import Exam, Item, Variant
from quizgen.files import MIB, read_bytes
from quizgen.questions import codec
from quizgen.questions.model import Image, Kind, Question

FILE_NAME = "exam.json"
FORMAT = 1
MAX_EXAM_BYTES = 1024 * MIB


@dataclass(frozen=True)
class _Version:
    format: int


@dataclass(frozen=True)
class _Stored:
    format: int
    exam: Exam
    """Its images have names but no data."""
    images: dict[str, bytes]


def encode_exam(exam: Exam) -> bytes:
    images: dict[str, bytes] = {}

    def set_aside(image: Image) -> Image:
        images[image.name] = image.data
        return Image(image.name, b"")

    return codec.encode(_Stored(FORMAT, _with_images(exam, set_aside), images))


def decode_exam(data: bytes) -> Exam:
    if (found := codec.decode(data, _Version).format) > FORMAT:
        raise QuizgenError(f"The exam has format {found}, and this release reads {FORMAT}. Upgrade quizgen.")
    stored = codec.decode(data, _Stored)
    if not stored.exam.variants or not all(variant.items for variant in stored.exam.variants):
        raise QuizgenError("The stored data is damaged: there are no questions.")
    outline = _outline(stored.exam.variants[0])
    if not all(_hangs_together(variant) and _outline(variant) == outline for variant in stored.exam.variants):
        raise QuizgenError("The stored data is damaged: a question is missing, misnumbered or incomplete.")
    try:
        return _with_images(stored.exam, lambda image: Image(image.name, stored.images[image.name]))
    except KeyError as name:
        raise QuizgenError(f"The stored data is damaged: the image {name} is missing.") from None


def load_exam(folder: str | PathLike[str]) -> Exam:
    """The exam in a folder that `quizgen exam` wrote. Its exam.json may be named instead."""
    path = Path(folder) if Path(folder).is_file() else Path(folder, FILE_NAME)
    if not path.exists():
        raise QuizgenError(f"There is no {path}. Name a folder that `quizgen exam` wrote.")
    if path.suffix.lower() in (".csv", ".xlsx", ".pdf", ".yaml"):
        raise QuizgenError(f"{path} is not an exam. First name the folder that `quizgen exam` wrote.")
    data = read_bytes(path, MAX_EXAM_BYTES)
    try:
        return decode_exam(data)
    except QuizgenError as error:
        raise QuizgenError(f"{path}: {error}") from error


def _hangs_together(variant: Variant) -> bool:
    items = variant.items
    numbers = list(range(1, len(items) + 1))
    numbered = [item.number for item in items] == numbers == sorted(item.slot for item in items)
    return numbered and all(0 <= item.points <= MAX_POINTS and _has_key(item.question) for item in items)


def _outline(variant: Variant) -> dict[int, set[str] | None]:
    """What marking matches across variants: each question, and the choices of a written one."""
    return {
        item.slot: None if item.question.generated else {choice.id for choice in item.question.choices}
        for item in variant.items
    }


def _has_key(question: Question) -> bool:
    if question.kind is Kind.NUMERIC or question.number:
        return question.kind is Kind.NUMERIC and bool(question.number) and not question.choices
    if question.kind in (Kind.SHORT, Kind.CARD):
        return bool(question.key) and not question.choices
    return bool(question.key) and set(question.key) <= {choice.id for choice in question.choices}


def _with_images(exam: Exam, change: Callable[[Image], Image]) -> Exam:
    def item(old: Item) -> Item:
        images = tuple(map(change, old.question.images))
        return replace(old, question=replace(old.question, images=images)) if images else old

    def variant(old: Variant) -> Variant:
        sections = (replace(section, items=tuple(map(item, section.items))) for section in old.sections)
        return replace(old, sections=tuple(sections))

    cover = replace(exam.cover, images=tuple(map(change, exam.cover.images)))
    return replace(exam, cover=cover, variants=tuple(map(variant, exam.variants)))
