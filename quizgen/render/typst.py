"""Typst markup for a question's text. Its words are always string values, never Typst code."""

from functools import lru_cache
from typing import assert_never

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
)
from quizgen.render.markdown import parse
from quizgen.render.maths.typst import formula_to_typst
from quizgen.render.quoting import quoted

__all__ = ["quoted", "to_typst"]


@lru_cache(maxsize=4096)
def to_typst(text: str) -> str:
    """Markup for a document that starts with the typesetter's PREAMBLE."""
    return _blocks(parse(text))


def _blocks(blocks: Document) -> str:
    return "#parbreak();".join(map(_block, blocks))


def _block(block: Block) -> str:
    match block:
        case Paragraph(parts):
            return _line(parts)
        case CodeBlock(code, language):
            return f"#listing({quoted(code)},{quoted(language)});"
        case Quote(blocks):
            return f"#quotation[{_blocks(blocks)}];"
        case ItemList(items, start):
            body = ",".join(f"[{_blocks(item)}]" for item in items)
            return f"#list({body});" if start is None else f"#enum(start:{start},{body});"
        case Table(rows, alignments):
            header, *body = ("".join(f"[{_line(cell)}]," for cell in row) for row in rows)
            return f"#ruled(({','.join(alignments)},),({header}),{''.join(body)});"
    assert_never(block)


def _line(parts: Line) -> str:
    return "".join(map(_part, parts))


def _part(part: Inline) -> str:
    match part:
        case Text(text):
            return f"#{quoted(text)};"
        case CodeSpan(code):
            return f"#raw({quoted(code)});"
        case Formula(latex, display):
            formula = formula_to_typst(latex)
            return f"#displayed($ {formula} $);" if display else f"${formula}$"
        case Picture(name, alt):
            return f"#pictured({quoted(name)},{quoted(alt)});"
        case LineBreak():
            return "#linebreak();"
        case Emphasis(parts, strong):
            return f"#{'strong' if strong else 'emph'}[{_line(parts)}];"
        case Link(parts, url):
            return _line(parts if part.shows_url else (*parts, Text(f" ({url})")))
    assert_never(part)
