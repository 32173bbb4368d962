"""Anki packages (.apkg and .colpkg), old and current."""

import re
from collections.abc import Iterator

from quizgen.errors import QuizgenError
from quizgen.formats.anki_note_type import FIELDS
from quizgen.formats.items import Entry, Item, Unusable, excerpt, parts_of
from quizgen.formats.readers.anki.notes import basic_entry, cloze_entries, has_cloze
from quizgen.formats.readers.anki.own import own_entry
from quizgen.formats.readers.anki.package import COLLECTIONS, AnkiNote, Package
from quizgen.formats.readers.anki.templates import fields_in, filled
from quizgen.formats.source import Source

TITLE = "an Anki package"


def confidence(source: Source) -> float:
    return 1 if source.archive and any(name in source.archive.names for name in COLLECTIONS) else 0


def read(source: Source) -> Iterator[Item]:
    if not source.archive or not confidence(source):
        raise QuizgenError(f"{source.name} is not an Anki package. For Anki's text export, use anki-text.")
    package = Package(source.archive, source.name)
    for number, note in enumerate(package.notes(), 1):
        first = re.sub(r"<[^<>]*>|&nbsp;", " ", next(iter(note.fields.values()))[:500])
        parts = parts_of(_entries, note, source.options.swap)
        yield Item(f"note {number} {excerpt(first, 30)}", parts, note.deck, note.tags, package.picture)


def _entries(note: AnkiNote, swap: bool) -> Entry | list[Entry | Unusable]:
    """A note's templates say which of its fields are the question."""
    if tuple(note.fields) == FIELDS:
        return own_entry(note.fields)
    clozed = [name for front, _ in note.templates[:1] for name in fields_in(front, "cloze")]
    if any(has_cloze(note.fields.get(name, "")) for name in clozed):
        front, back = note.templates[0]
        asked = fields_in(front)
        extra = "<br>".join(note.fields.get(name, "") for name in fields_in(back) if name not in asked)
        return cloze_entries(filled(front, note.fields), extra)
    parts: list[Entry | Unusable] = []
    for front, back in note.templates:
        parts += parts_of(basic_entry, filled(front, note.fields), filled(back, note.fields, front), swap)
    return parts or [Unusable("Anki has no card for this note")]
