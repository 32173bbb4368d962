"""What a parsed text is made of. Every writer walks this tree."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal


@dataclass(frozen=True, slots=True)
class Text:
    text: str


@dataclass(frozen=True, slots=True)
class CodeSpan:
    text: str


@dataclass(frozen=True, slots=True)
class Formula:
    latex: str
    display: bool


@dataclass(frozen=True, slots=True)
class Picture:
    name: str
    alt: str


@dataclass(frozen=True, slots=True)
class LineBreak:
    pass


@dataclass(frozen=True, slots=True)
class Emphasis:
    parts: "Line"
    strong: bool


@dataclass(frozen=True, slots=True)
class Link:
    parts: "Line"
    url: str

    @property
    def shows_url(self) -> bool:
        return self.parts == (Text(self.url),)


Inline = Text | CodeSpan | Formula | Picture | LineBreak | Emphasis | Link
Line = tuple[Inline, ...]
Alignment = Literal["left", "center", "right"]


@dataclass(frozen=True, slots=True)
class Paragraph:
    parts: Line


@dataclass(frozen=True, slots=True)
class CodeBlock:
    text: str
    language: str


@dataclass(frozen=True, slots=True)
class ItemList:
    items: tuple["Document", ...]
    start: int | None
    """The first item's number, or None for bullets."""


@dataclass(frozen=True, slots=True)
class Quote:
    blocks: "Document"


@dataclass(frozen=True, slots=True)
class Table:
    rows: tuple[tuple[Line, ...], ...]
    """The first is the header."""
    alignments: tuple[Alignment, ...]


Block = Paragraph | CodeBlock | ItemList | Quote | Table
Document = tuple[Block, ...]


def walk(nodes: Document | Line) -> Iterator[Block | Inline]:
    """Every node, in reading order."""
    for node in nodes:
        yield node
        match node:
            case Paragraph(parts) | Emphasis(parts) | Link(parts):
                yield from walk(parts)
            case Quote(blocks):
                yield from walk(blocks)
            case ItemList(items):
                for item in items:
                    yield from walk(item)
            case Table(rows):
                for row in rows:
                    for cell in row:
                        yield from walk(cell)


def stands_alone(part: Inline) -> bool:
    return isinstance(part, Picture) or (isinstance(part, Formula) and part.display)


def on_own_lines(parts: Line) -> Iterator[Line]:
    """A paragraph cut around its pictures and displayed formulas, without the blank space beside them."""
    for alone, run in groupby(parts, stands_alone):
        if alone:
            yield from ((part,) for part in run)
        elif line := _trimmed(list(run)):
            yield line


def _trimmed(parts: list[Inline]) -> Line:
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        while parts and isinstance(part := parts[end], Text | LineBreak):
            if isinstance(part, Text) and strip(part.text):
                parts[end] = Text(strip(part.text))
                break
            del parts[end]
    return tuple(parts)
