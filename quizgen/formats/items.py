"""What a reader hands back for each item of a file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

Entry = dict[str, Any]
"""A question as the plain data of its YAML entry. Under `notes` it may list what could not be kept."""


class Unusable(Exception):
    """An item cannot become a question. The message says why, without the place."""


@dataclass(frozen=True, slots=True)
class Skipped:
    where: str
    reason: str


@dataclass(frozen=True, slots=True)
class Note:
    where: str
    """Empty for a note on the whole file."""
    text: str


@dataclass(frozen=True, slots=True)
class Item:
    where: str
    parts: Sequence[Entry | Unusable]
    """One, except where an item such as a matching becomes several questions."""
    topic: str = ""
    tags: Sequence[str] = ()
    picture: Callable[[str], bytes | None] | None = None
    """Finds a picture that the file itself holds."""


def parts_of(make: Callable[..., Any], *arguments: Any) -> list[Entry | Unusable]:
    """The entry or entries that `make` returns, or its reason for refusing."""
    try:
        made = make(*arguments)
    except Unusable as reason:
        return [Unusable(str(reason))]  # A fresh one, since a traceback would keep the whole item alive.
    return made if isinstance(made, list) else [made]


def noted(entry: Entry, *notes: str) -> Entry:
    entry.setdefault("notes", []).extend(notes)
    return entry


def excerpt(text: str, length: int = 50) -> str:
    """The start of a text, quoted, for a message."""
    line = " ".join(text[: length * 4].split())
    return f'"{line}"' if len(line) <= length else f'"{line[: length - 1]}…"'
