"""Typst markup for a question's text. Its words are always string values, never Typst code."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import assert_never

from quizgen.render.direction import runs_right_to_left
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
    walk,
)
from quizgen.render.markdown import parse
from quizgen.render.maths.typst import LINE_BREAK, formula_to_typst, may_overflow
from quizgen.render.plain import PlainWriter, width_of
from quizgen.render.quoting import quoted

__all__ = ["quoted", "to_typst"]

_EMS_PER_CHARACTER = 0.6
_CELL_PADDING_EMS = 1.2
_SHORT_CELL = 16
"""A cell of this many characters is not worth wrapping."""
_ALWAYS_FITS_EMS = 21
"""A table estimated to be narrower than this is spared measuring, which would double its cost."""
_NEVER_CUT_EMS = 28
"""A wider table may be cut into parts, one below another."""
_SMALL_ROWS, _SMALL_SOURCE = 10, 1000
"""A table within these surely fits on a page, so it is never split."""
_SHORT_FORMULA = 13
_STATEMENT = re.compile(r"\D.*(?:[-+=<>]|\\(?:[lgn]eq?|to|in|times|approx)\b)")
"""Such as y = -1. Arithmetic, which starts with a digit, reads well enough over two lines."""
_OVERLONG_WORD = re.compile(r"[!-~]{36,}")
_OVERLONG_CODE = re.compile(r"[!-~]{44,}")


@lru_cache(maxsize=4096)
def to_typst(text: str) -> str:
    """One line of markup, for a source that starts with the typesetter's PREAMBLE."""
    return _blocks(parse(text))


def _blocks(blocks: Document) -> str:
    written: list[str] = []
    for before, block in pairwise((None, *blocks)):
        match before, block:
            case Table(), Paragraph((Picture(name, alt),)):
                written[-1] = f"#beside([{written[-1]}],{quoted(name)},{quoted(alt)});"
            case _, block if block:
                written.append(_block(block))
    return "#parbreak();".join(written)


def _block(block: Block) -> str:
    match block:
        case Paragraph(parts):
            written = "".join(map(_line, on_own_lines(parts)))
            if not written.isascii() and runs_right_to_left(_words(parts)):
                return f"#block(text(dir:rtl)[{written}]);"
            return written
        case CodeBlock(code):
            return f"#listing({quoted(_breakable(code, _OVERLONG_CODE))});"
        case Quote(blocks):
            return f"#quotation[{_blocks(blocks)}];"
        case ItemList(items, start):
            body = ",".join(f"[{_blocks(item)}]" for item in items)
            return f"#list({body});" if start is None else f"#enum(start:{start},{body});"
        case Table():
            return _table(block)
    assert_never(block)


def _words(parts: Line) -> str:
    return "".join(part.text for part in walk(parts) if isinstance(part, Text))


def _table(table: Table) -> str:
    header, *body = ("".join(f"[{_line(cell)}]," for cell in row) for row in table.rows)
    arguments = f"({','.join(table.alignments)},),({header}),({''.join(body)})"
    columns = list(zip(*table.rows, strict=True))
    ems = sum(_ems(max(width_of(_plain(cell)) for cell in column)) for column in columns)
    if ems < _ALWAYS_FITS_EMS:
        written = f"ruled({len(columns)},{arguments})"
    else:
        written = f"wide-ruled({ems:.0f},({','.join(map(_narrowest, columns))},),{arguments})"
    rows = len(table.rows) * max(1, ems / _NEVER_CUT_EMS)
    small = rows <= _SMALL_ROWS and len(written) < _SMALL_SOURCE and "#pictured" not in written
    return f"#block(breakable:false,{written});" if small else f"#{written};"


def _plain(cell: Line) -> str:
    return PlainWriter().line(cell)


def _ems(characters: int) -> float:
    return characters * _EMS_PER_CHARACTER + _CELL_PADDING_EMS


def _narrowest(column: tuple[Line, ...]) -> str:
    """The width, in ems, that the column can be wrapped to."""
    longest = 4
    for cell in column[1:]:
        if len(text := _plain(cell)) <= _SHORT_CELL:
            longest = max(longest, len(text))
    for cell in column:
        for part in walk(cell):
            if isinstance(part, Text | CodeSpan):
                longest = max([longest, *(min(len(word), 36) for word in part.text.split())])
            elif isinstance(part, Formula | Picture):
                longest = max(longest, 12 if isinstance(part, Picture) else len(_plain((part,))) + 1)
    return f"{_ems(longest):.1f}"


def _breakable(text: str, overlong: re.Pattern[str] = _OVERLONG_WORD) -> str:
    """With zero-width spaces in any word that could run off the page."""
    return overlong.sub(lambda word: "\u200b".join(re.findall(".{1,12}", word[0])), text)


def _formula(latex: str, display: bool) -> str:
    formula, wide = formula_to_typst(latex, display), may_overflow(latex, display)
    if display:
        equation = f"fitted($ {formula} $)" if wide else f"$ {formula} $"
        return f"#derivation({equation});"
    if wide:
        return f"#box(inset:(y:0.2em),fitted(${formula}$));"
    room = "#headroom;" if "display(" in formula or "mat(" in formula else ""
    if len(latex) <= _SHORT_FORMULA and _STATEMENT.match(latex) and LINE_BREAK not in formula:
        return f"#box(${formula}$);{room}"  # or a line could end after any of its signs
    # Typst would stack the lines in one box, instead of letting them run on in the paragraph.
    lines = "#linebreak();".join(f"${line}$" for line in formula.split(LINE_BREAK) if line)
    return lines + room


def _line(parts: Line) -> str:
    return "".join(map(_part, parts))


def _part(part: Inline) -> str:
    match part:
        case Text(text):
            return f"#{quoted(_breakable(text))};"
        case CodeSpan(code):
            return f"#raw({quoted(_breakable(code))});"
        case Formula(latex, display):
            return _formula(latex, display)
        case Picture(name, alt):
            return f"#pictured({quoted(name)},{quoted(alt)});"
        case LineBreak():
            return "#linebreak();"
        case Emphasis(parts, strong):
            return f"#{'strong' if strong else 'emph'}[{_line(parts)}];"
        case Link(parts, url):
            return _line(parts if part.shows_url else (*parts, Text(f" ({url})")))
    assert_never(part)
