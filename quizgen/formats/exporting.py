"""From questions to a file's bytes, with an account of what it cannot hold. Nothing here writes to disk."""

import secrets
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePath

from quizgen.errors import QuizgenError
from quizgen.formats.batch import Batch
from quizgen.formats.items import Note, Skipped
from quizgen.formats.writers import writers
from quizgen.questions.model import Question
from quizgen.questions.shuffling import shuffled

_ALIASES = {"canvas": "qti", "apkg": "anki", "moodle-xml": "moodle"}


@dataclass(frozen=True, slots=True)
class Export:
    data: bytes
    exported: int
    """Each variant counts as one."""
    withheld: int
    """Reserved questions that were not asked for. They are counted but never named."""
    skipped: list[Skipped]
    notes: list[Note]


def export_questions(
    questions: Iterable[Question], format: str, *, reserved: bool = False, now: float | None = None
) -> Export:
    """Generated questions that share an id go out as a group of variants. Anki dates its notes by `now`."""
    writer = writers()[format_named(format)]
    given = list(questions)
    allowed = [question for question in given if reserved or not question.reserved]
    if not allowed:
        raise QuizgenError(
            "Every question chosen is reserved, and those go out only when asked for with --reserved."
            if given
            else "There are no questions to export."
        )
    for (_, id), count in Counter((q.topic, q.id) for q in allowed if not q.generated).most_common(1):
        if count > 1:
            raise QuizgenError(f"{count} of the questions to export have the id '{id}'.")
    # Authors tend to write the right choice first, and not every destination shuffles.
    served = (shuffled(q, secrets.randbits(48)) if q.seed is None else q for q in allowed)
    batch = Batch(served, time.time() if now is None else now)
    data = writer.write(batch)
    for question in allowed:
        if question.reserved:
            batch.note(question, "it is reserved, so keep the file from students")
    if len(batch.skipped) == len(allowed):
        first = batch.skipped[0]
        raise QuizgenError(f"Nothing could be exported. First, {first.where}: {first.reason}.")
    exported, withheld = len(allowed) - len(batch.skipped), len(given) - len(allowed)
    return Export(data, exported, withheld, batch.skipped, list(dict.fromkeys(batch.notes)))


def format_named(typed: str) -> str:
    name = typed.lower().replace("_", "-")
    if (name := _ALIASES.get(name, name)) not in writers():
        raise QuizgenError(f"There is no export format '{typed}'. The formats are {', '.join(writers())}.")
    return name


def format_for(file: PurePath) -> str:
    fitting = [name for name, writer in writers().items() if file.suffix.lower() == writer.SUFFIX]
    if len(fitting) != 1:
        formats = ", ".join(f"{name} ({writer.SUFFIX})" for name, writer in writers().items())
        raise QuizgenError(f"The name {file.name} does not tell the format. Give --format: {formats}.")
    return fitting[0]
