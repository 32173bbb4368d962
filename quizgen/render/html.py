"""HTML for learning platforms and Anki, with maths left as LaTeX for their MathJax."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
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
from quizgen.render.maths.vocabulary import SHORTHANDS

# MathJax would take these for the start of a formula, unless a tag parts their two characters.
_MATHJAX_OPENER = re.compile(r"\\(?=[(\[]|begin\{)|\$(?=\$)")


def to_html(text: str, image_url: Callable[[str], str]) -> str:
    """`image_url` turns an image's name into its address. A lone paragraph gets no <p>, as suits a choice."""
    return _Writer(image_url).blocks(parse(text))


def _for_mathjax(latex: str) -> str:
    """On one line, with our shorthands spelled out and a bare % kept from starting a comment."""
    defined = re.findall(r"(?:command|\\def|Operator)[*{ ]*(\\[A-Za-z]+)", latex)
    spelled_out = {name: meaning for name, meaning in SHORTHANDS.items() if name not in defined} | {
        "%": r"\%"
    }
    return re.sub(
        r"\\[A-Za-z]+|\\.|%", lambda token: spelled_out.get(token[0], token[0]), latex.replace("\n", " ")
    )


@dataclass(frozen=True, slots=True)
class _Writer:
    image_url: Callable[[str], str]

    def blocks(self, blocks: Document) -> str:
        if len(blocks) == 1 and isinstance(blocks[0], Paragraph):
            return self._line(blocks[0].parts)
        return "".join(map(self._block, blocks))

    def _block(self, block: Block) -> str:
        match block:
            case Paragraph(parts):
                return f"<p>{self._line(parts)}</p>"
            case CodeBlock(code, language):
                attribute = f' class="language-{language}"' if language else ""
                return f"<pre><code{attribute}>{escape(code, quote=False)}</code></pre>"
            case Quote(blocks):
                return f"<blockquote>{self.blocks(blocks)}</blockquote>"
            case ItemList(items, start):
                body = "".join(f"<li>{self.blocks(item)}</li>" for item in items)
                return f"<ul>{body}</ul>" if start is None else f'<ol start="{start}">{body}</ol>'
            case Table(rows):
                head = self._row(block, rows[0], "th")
                body = "".join(self._row(block, row, "td") for row in rows[1:])
                return f"<table><thead>{head}</thead><tbody>{body}</tbody></table>"
        assert_never(block)

    def _row(self, table: Table, row: tuple[Line, ...], tag: str) -> str:
        cells = (
            f'<{tag} style="text-align:{alignment};padding:0.2em 0.6em">{self._line(cell)}</{tag}>'
            for cell, alignment in zip(row, table.alignments, strict=True)
        )
        return f"<tr>{''.join(cells)}</tr>"

    def _line(self, parts: Line) -> str:
        return "".join(map(self._part, parts))

    def _part(self, part: Inline) -> str:
        match part:
            case Text(text):
                return _MATHJAX_OPENER.sub(r"<span>\g<0></span>", escape(text, quote=False))
            case CodeSpan(code):
                return f"<code>{escape(code, quote=False)}</code>"
            case Formula(latex, display):
                latex = escape(_for_mathjax(latex), quote=False)
                return rf"\[{latex}\]" if display else rf"\({latex}\)"
            case Picture(name, alt):
                return f'<img src="{escape(self.image_url(name))}" alt="{escape(alt)}">'
            case LineBreak():
                return "<br>"
            case Emphasis(parts, strong):
                tag = "strong" if strong else "em"
                return f"<{tag}>{self._line(parts)}</{tag}>"
            case Link(parts, url):
                return f'<a href="{escape(url)}">{self._line(parts)}</a>'
        assert_never(part)
