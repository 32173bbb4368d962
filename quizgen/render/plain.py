"""Plain text with Unicode maths, for terminals, spreadsheets and alt text."""

import unicodedata
from functools import lru_cache
from typing import assert_never

from quizgen.errors import QuizgenError
from quizgen.render.document import (
    Block,
    CodeBlock,
    CodeSpan,
    Document,
    Emphasis,
    Formula,
    Inline,
    ItemList,
    Line,
    LineBreak,
    Link,
    Paragraph,
    Picture,
    Quote,
    Table,
    Text,
    on_own_lines,
)
from quizgen.render.markdown import parse, printable
from quizgen.render.maths.tokens import FaultyFormula
from quizgen.render.maths.unicode import formula_to_unicode


@lru_cache(maxsize=4096)
def to_plain(text: str) -> str:
    """What cannot be read is shown as typed, so that a faulty question can still be listed."""
    try:
        return PlainWriter().blocks(parse(text)).expandtabs(4)
    except QuizgenError:
        return printable(text).expandtabs(4)


def width_of(text: str) -> int:
    """In a terminal's columns."""
    return sum(
        1 + (unicodedata.east_asian_width(character) in "WF")
        for character in text
        if unicodedata.category(character) not in ("Mn", "Me", "Cf")
    )


def aligned(table: Table) -> list[str]:
    """The table's lines, padded for a fixed-width font."""
    rows = [[PlainWriter().line(cell).replace("\n", " ").expandtabs(1) for cell in row] for row in table.rows]
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    lines = []
    for row in rows:
        cells = []
        for cell, width, alignment in zip(row, widths, table.alignments, strict=True):
            room = width - width_of(cell)
            before = {"left": 0, "center": room // 2, "right": room}[alignment]
            cells.append(f"{' ' * before}{cell}{' ' * (room - before)}")
        lines.append("  ".join(cells).rstrip())
    return lines


class PlainWriter:
    def blocks(self, blocks: Document, between: str = "\n\n") -> str:
        return between.join(map(self.block, blocks))

    def block(self, block: Block) -> str:
        match block:
            case Paragraph(parts):
                return "\n".join(map(self.line, on_own_lines(parts)))
            case CodeBlock(code):
                return code
            case Quote(blocks):
                return "\n".join(f"> {line}" for line in self.blocks(blocks).split("\n"))
            case ItemList(items, start):
                lines = []
                for index, item in enumerate(items):
                    marker = "- " if start is None else f"{start + index}. "
                    lines.append(marker + self.blocks(item, "\n").replace("\n", "\n" + " " * len(marker)))
                return "\n".join(lines)
            case Table():
                return "\n".join(aligned(block))
        assert_never(block)

    def line(self, parts: Line) -> str:
        return "".join(map(self.part, parts))

    def part(self, part: Inline) -> str:
        match part:
            case Text(text) | CodeSpan(text):
                return text
            case Formula(latex):
                try:
                    return formula_to_unicode(latex).text
                except FaultyFormula:
                    return f"${latex}$"
            case Picture(_, alt):
                return f"[Image: {alt}]" if alt else "[Image]"
            case LineBreak():
                return "\n"
            case Emphasis(parts):
                return self.line(parts)
            case Link(parts, url):
                return self.line(parts if part.shows_url else (*parts, Text(f" ({url})")))
        assert_never(part)
