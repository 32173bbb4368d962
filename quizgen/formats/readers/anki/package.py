"""The SQLite collection and the media inside an Anki package."""

import io
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property

from quizgen.archives import Archive
from quizgen.errors import QuizgenError
from quizgen.files import MIB

# Newest first: a package that has a newer collection keeps only a notice in the older one.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")

_ZSTD = b"\x28\xb5\x2f\xfd"
_NoteType = tuple[list[str], dict[int, tuple[str, str]]]


@dataclass(frozen=True, slots=True)
class AnkiNote:
    fields: dict[str, str]
    templates: list[tuple[str, str]]
    """The front and back of each card that the note has."""
    deck: str
    tags: list[str]


class Package:
    def __init__(self, archive: Archive, where: str) -> None:
        self._archive = archive
        self._where = where

    def notes(self) -> Iterator[AnkiNote]:
        data = bytearray(self._unpacked(next(name for name in COLLECTIONS if name in self._archive.names)))
        data[18:20] = b"\1\1"  # A database in memory cannot be in write-ahead mode.
        try:
            with closing(sqlite3.connect(":memory:")) as database:
                database.deserialize(data)
                del data
                yield from _notes(database)
        except (sqlite3.Error, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise QuizgenError(f"{self._where} holds a damaged collection ({error}).") from None

    def picture(self, name: str) -> bytes | None:
        member = self._media.get(name)
        return self._unpacked(member) if member and member in self._archive.names else None

    @cached_property
    def _media(self) -> dict[str, str]:
        """Each file's member of the zip: listed in JSON by old packages and in protobuf by current ones."""
        data = self._unpacked("media") if "media" in self._archive.names else b""
        try:
            if data.startswith(b"{"):
                return {name: member for member, name in json.loads(data).items()}
            names = (dict(_protobuf(entry))[1].decode() for _, entry in _protobuf(data))
            return {name: str(position) for position, name in enumerate(names)}
        except (ValueError, LookupError, TypeError, RecursionError):
            raise QuizgenError(f"the list of media in {self._where} is damaged") from None

    def _unpacked(self, member: str) -> bytes:
        data = self._archive.read(member)
        if not data.startswith(_ZSTD):
            return data
        import zstandard

        out = io.BytesIO()
        try:
            for chunk in zstandard.ZstdDecompressor().read_to_iter(data, write_size=MIB):
                self._archive.spend(len(chunk))
                out.write(chunk)
        except zstandard.ZstdError as error:
            raise QuizgenError(f"{self._where}: {member} cannot be unpacked ({error}).") from None
        return out.getvalue()


def _notes(database: sqlite3.Connection) -> Iterator[AnkiNote]:
    database.text_factory = lambda text: text.decode(errors="replace")
    database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
    # A view or a generated column could make a plain SELECT run for ever.
    schema = database.execute("SELECT type, name, sql FROM sqlite_master WHERE type != 'index'").fetchall()
    if any(
        kind == "view" or " as " in " ".join(sql.lower().replace("(", " ").split()) for kind, _, sql in schema
    ):
        raise ValueError("it computes its tables")
    is_current = any(name == "notetypes" for _, name, _ in schema)
    types, decks = _current_layout(database) if is_current else _old_layout(database)
    cards: dict[int, dict[int, int]] = {}
    for note, position, deck, home_deck in database.execute("SELECT nid, ord, did, odid FROM cards"):
        cards.setdefault(note, {})[position] = home_deck or deck
    for note, type_id, tags, text in database.execute("SELECT id, mid, tags, flds FROM notes ORDER BY id"):
        names, templates = types[type_id]
        own_cards = cards.get(note, {0: 0})
        shown = [templates[position] for position in sorted(own_cards) if position in templates]
        yield AnkiNote(
            dict(zip(names, text.split("\x1f"), strict=False)) or {"": ""},
            shown or list(templates.values())[:1],
            decks.get(next(iter(own_cards.values())), "").replace("/", " ").replace("\x1f", "::"),
            tags.split(),
        )


def _old_layout(database: sqlite3.Connection) -> tuple[dict[int, _NoteType], dict[int, str]]:
    models, decks = map(json.loads, database.execute("SELECT models, decks FROM col").fetchone())
    types = {
        int(type_id): (
            [str(field["name"]) for field in model["flds"]],
            {place: (str(card["qfmt"]), str(card["afmt"])) for place, card in enumerate(model["tmpls"])},
        )
        for type_id, model in models.items()
    }
    return types, {int(deck_id): deck["name"] for deck_id, deck in decks.items()}


def _current_layout(database: sqlite3.Connection) -> tuple[dict[int, _NoteType], dict[int, str]]:
    types: dict[int, _NoteType] = {}
    for type_id, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        types.setdefault(type_id, ([], {}))[0].append(name)
    for type_id, position, config in database.execute("SELECT ntid, ord, config FROM templates"):
        sides = dict(_protobuf(config))
        types[type_id][1][position] = (sides.get(1, b"").decode(), sides.get(2, b"").decode())
    return types, dict(database.execute("SELECT id, name FROM decks"))


def _protobuf(data: bytes) -> Iterator[tuple[int, bytes]]:
    """The fields of a message that are strings or messages, by number."""
    stream = io.BytesIO(data)

    def varint() -> int:
        value = 0
        for shift in range(0, 70, 7):
            byte = stream.read(1)[0]
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                break
        return value

    while stream.tell() < len(data):
        number, wire_type = divmod(varint(), 8)
        if wire_type == 2:
            yield number, stream.read(min(varint(), len(data)))
        elif wire_type == 0:
            varint()
        else:
            stream.read({1: 8, 5: 4}[wire_type])
