"""From a file's bytes to checked questions, with an account of every item. Nothing here writes to disk."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Any

from quizgen.bank.syllabus import syllabus
from quizgen.errors import QuizgenError
from quizgen.files import MIB
from quizgen.formats.batch import VARIANTS_OF
from quizgen.formats.detection import format_of
from quizgen.formats.duplicates import Candidate, Sorter
from quizgen.formats.items import Entry, Item, Note, Skipped, Unusable
from quizgen.formats.pictures import Pictures
from quizgen.formats.readers import readers
from quizgen.formats.source import Options, Source
from quizgen.formats.texts import NOT_KEPT
from quizgen.questions.model import Question
from quizgen.questions.written import build_question
from quizgen.render.validation import typesetting_faults

__all__ = ["MAX_FILE_BYTES", "Note", "Options", "Reading", "Skipped", "read_questions"]

MAX_FILE_BYTES = 200 * MIB
MAX_QUESTIONS = 50_000
MAX_MARKDOWN_CHARACTERS = 50_000_000
"""Parts repeat their item's text, so a small file could otherwise make a huge bank."""

_UNNAMED_TOPIC = re.compile(
    r"\W*$|\$|(?:top|default|(?:sheet|tabelle|feuil|hoja|planilha) ?\d+)$"
    r"|default for|por defecto|défaut pour|standard für",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Reading:
    """`items + extra_parts` equals `len(questions) + duplicates + len(skipped)`."""

    format: str
    items: int
    extra_parts: int
    """How many more questions than items there are, since a matching or cloze item becomes several."""
    questions: list[Question]
    duplicates: int
    skipped: list[Skipped]
    notes: list[Note]


def read_questions(
    data: bytes, name: str, options: Options | None = None, known: Iterable[Question] = ()
) -> Reading:
    """The questions of a file that are not among `known`. Raises QuizgenError if it cannot be read at all."""
    if len(data) > MAX_FILE_BYTES:
        raise QuizgenError(f"{name} is larger than the limit of {MAX_FILE_BYTES // MIB} MiB.")
    source = Source(data, name, options or Options())
    format = format_of(source)
    pictures = Pictures(source.options.folder)
    outcomes: list[Candidate | Skipped] = []
    items = characters = 0
    for item in readers()[format].read(source):
        items += 1
        characters += sum(len(text) for part in item.parts for text in _texts(part))
        if len(outcomes) + len(item.parts) > MAX_QUESTIONS or characters > MAX_MARKDOWN_CHARACTERS:
            raise QuizgenError(
                f"{name} makes more than {MAX_QUESTIONS:,} questions or {MAX_MARKDOWN_CHARACTERS:,} "
                "characters, which is the limit. Split it into smaller files."
            )
        outcomes += _outcomes(item, source, pictures)
    if not items:
        raise QuizgenError(
            f"Found no questions in {name}, read as {readers()[format].TITLE}. "
            f"If it is something else, name its format: {', '.join(readers())}."
        )
    if source.assumed_cp1252:
        source.note("", "it was read as Windows-1252; if letters look wrong, name its --encoding")
    sorter = Sorter(known, source)
    for outcome in _typeset(outcomes):
        sorter.sort(outcome)
    extra = len(outcomes) - items
    return Reading(format, items, extra, sorter.questions, sorter.duplicates, sorter.skipped, source.notes)


def _outcomes(item: Item, source: Source, pictures: Pictures) -> Iterator[Candidate | Skipped]:
    for number, part in enumerate(item.parts, 1):
        where = f"{item.where}, part {number}" if len(item.parts) > 1 else item.where
        if isinstance(part, Unusable):
            yield Skipped(where, str(part))
            continue
        try:
            yield _candidate(where, part, item, source, pictures)
        except (Unusable, QuizgenError) as reason:
            yield Skipped(where, str(reason))


def _candidate(where: str, entry: Entry, item: Item, source: Source, pictures: Pictures) -> Candidate:
    notes = entry.pop("notes") if type(entry) is dict and "notes" in entry else []
    text = "\n".join(_texts(entry))
    if "![" in text:
        entry = pictures.linked(entry, item.picture)
        text = "\n".join(_texts(entry))
    if NOT_KEPT.search(text):
        if not NOT_KEPT.sub("", str(entry.get("prompt"))).strip():
            raise Unusable("its question is only a sound, video or file")
        notes.append('a sound, picture or file could not be kept, and "[not kept: …]" marks its place')
    if tags := [tag for tag in item.tags if tag]:
        entry["tags"] = list(dict.fromkeys(tags))
    if source.options.topic:
        entry["topic"] = source.options.topic
    if source.options.reserved:
        entry["reserved"] = "true"
    question = build_question(entry, topic=_topic(item.topic, source.name), image=pictures.data)
    return Candidate(where, question, notes)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from (part,) if isinstance(part, str) else _texts(part)


def _topic(category: str, file_name: str) -> str:
    """The innermost category or deck that somebody named, or else the file's name."""
    for name in reversed(category.replace("//", " ").replace("::", "/").split("/")):
        if not _UNNAMED_TOPIC.match(name.strip()) and not name.startswith(f"{VARIANTS_OF} "):
            return next((topic for topic, title in syllabus().topics.items() if title == name), name)
    return PurePath(file_name).name.partition(".")[0]


def _typeset(outcomes: list[Candidate | Skipped]) -> Iterator[Candidate | Skipped]:
    """Candidates that cannot be printed become skips. Ids may still repeat here, so positions stand in."""
    faults = typesetting_faults(
        replace(outcome.question, id=str(position))
        for position, outcome in enumerate(outcomes)
        if isinstance(outcome, Candidate)
    )
    for position, outcome in enumerate(outcomes):
        fault = faults.get(str(position))
        yield Skipped(outcome.where, fault.removeprefix(f"Question {position}: ")) if fault else outcome
