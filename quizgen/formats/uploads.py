"""A file that someone sends to the bot, read for a stored bank."""

import re
from dataclasses import dataclass, replace

from quizgen.errors import QuizgenError
from quizgen.files import MIB
from quizgen.formats.source import Options
from quizgen.plurals import counted
from quizgen.questions.model import Question
from quizgen.store.banks import MAX_BANK_BYTES, MAX_BANK_QUESTIONS

MAX_UPLOAD_BYTES = 25 * MIB


@dataclass(frozen=True, slots=True)
class Account:
    """The questions, and in plain text what became of the file's items."""

    questions: tuple[Question, ...]
    summary: str
    remarks: list[str]


def read_upload(data: bytes, name: str, options: Options) -> Account:
    """It is not compared with any bank here, since the remark on a rival key would give the true one away."""
    from quizgen.formats.importing import read_questions  # the readers are slow to load
    from quizgen.formats.report import remarks, summary

    try:
        reading = read_questions(data, name, options)
    except QuizgenError as error:
        raise QuizgenError(_without_flags(str(error))) from error
    questions = [question for question in reading.questions if not question.reserved]
    lines = list(map(_without_flags, remarks(reading)))
    if reserved := len(reading.questions) - len(questions):
        lines.insert(0, f"Left out {counted(reserved, 'reserved question')}: those never appear in Discord.")
    weight = sum(len(image.data) for question in questions for image in question.images)
    if len(questions) > MAX_BANK_QUESTIONS or weight > MAX_BANK_BYTES:
        raise QuizgenError(
            f"{name} has more than a bank holds: {MAX_BANK_QUESTIONS:,} questions and "
            f"{MAX_BANK_BYTES // MIB} MiB. Split it into smaller files."
        )
    return Account(tuple(questions), summary(replace(reading, questions=questions)), lines)


def _without_flags(advice: str) -> str:
    return re.sub(r"--(format|encoding|separator)\b", r"option \1", advice)
