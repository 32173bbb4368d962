"""The questions of an uploaded file, before they are saved."""

from dataclasses import dataclass, replace
from typing import ClassVar

from quizgen.errors import QuizgenError
from quizgen.files import MIB
from quizgen.formats.remarks import counted
from quizgen.formats.source import Options
from quizgen.questions.model import Image, Question
from quizgen.store.banks import MAX_BANK_BYTES, MAX_BANK_QUESTIONS

MAX_UPLOAD_BYTES = 25 * MIB


@dataclass(frozen=True, slots=True)
class Upload:
    KIND: ClassVar[str] = "file"
    MOST: ClassVar[int] = 3

    questions: tuple[Question, ...]


@dataclass(frozen=True, slots=True)
class Account:
    """What became of the file's items, in plain text."""

    summary: str
    remarks: list[str]


def read_upload(data: bytes, name: str, options: Options) -> tuple[Upload, Account]:
    """It is not compared with any bank here, since the remark on a rival key would give the true one away."""
    from quizgen.formats.importing import read_questions  # the readers are slow to load
    from quizgen.formats.report import remarks, summary

    reading = read_questions(data, name, options)
    questions = [question for question in reading.questions if not question.reserved]
    lines = remarks(reading)
    if reserved := len(reading.questions) - len(questions):
        lines.insert(0, f"Left out {counted(reserved, 'reserved question')}: those never appear in Discord.")
    if len(questions) > MAX_BANK_QUESTIONS or _weight([q.images for q in questions]) > MAX_BANK_BYTES:
        raise QuizgenError(
            f"{name} has more than a bank holds: {MAX_BANK_QUESTIONS:,} questions and "
            f"{MAX_BANK_BYTES // MIB} MiB. Split it into smaller files."
        )
    return Upload(tuple(questions)), Account(summary(replace(reading, questions=questions)), lines)


def _weight(images: list[tuple[Image, ...]]) -> int:
    return sum(len(image.data) for group in images for image in group)
