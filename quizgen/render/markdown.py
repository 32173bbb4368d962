"""The one parse of a question's text: Markdown with $LaTeX$, read so that ordinary typing stays as typed."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, cast

from quizgen.errors import QuizgenError
from quizgen.render.document import (
    Alignment,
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
    walk,
)
from quizgen.render.dollars import find_formulas

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_TEXT_LENGTH = 50_000
MAX_NESTING = 16

# Controls, direction overrides, surrogates, and the non-characters that mark a formula's place below.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufdd0-\ufdef\ufeff\ufffe\uffff]"
)
_NEWLINE = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_PLACE = re.compile("\ufdd0([0-9]+)\ufdd1")
_MARKUP = re.compile(r"[\n\\`*_]|\]\(|<[a-z]+:")
# A fence, or a start other than a word, a formula, a table or an image: a list, say, or indented code.
_JOINS_BLOCKS = re.compile("```|~~~|(?:\\A|\n\n)(?![A-Za-z\ufdd0|!])")
_ESCAPABLE = (
    r"\\",
    r"\$",
    r"\*",
    "_",
    "`",
    r"\](?=\()",
    "<(?=http)",
    r"\|",
    r"^(?:[0-9]+[.)](?!\S)|[-+#>~:])",
)


def printable(text: str) -> str:
    """Without the characters that steer a terminal or reorder what a reader sees."""
    return _UNPRINTABLE.sub("", _NEWLINE.sub("\n", text))


@lru_cache(maxsize=4096)
def parse(text: str) -> Document:
    if len(text) > MAX_TEXT_LENGTH:
        raise QuizgenError(f"A text has {len(text):,} characters, and the limit is {MAX_TEXT_LENGTH:,}.")
    return _Reader().read(printable(text).strip())


def image_names(text: str) -> list[str]:
    """What the text's `![alt](name)`s name, in order and once each."""
    if "![" not in text:
        return []
    return list(dict.fromkeys(node.name for node in walk(parse(text)) if isinstance(node, Picture)))


def escape(text: str) -> str:
    """Markdown that renders as this plain text, with backslashes only where it would otherwise not."""
    text = "\n".join(line.strip() for line in printable(text).strip().split("\n"))
    wanted = tuple(_plain_paragraph(lines) for lines in re.split(r"\n{2,}", text) if lines)
    if _reads_as(text, wanted):
        return text
    needed = [pattern for pattern in _ESCAPABLE if re.search(pattern, text, re.MULTILINE)]
    for pattern in tuple(needed):
        fewer = [other for other in needed if other != pattern]
        if fewer and _reads_as(_escaped(text, fewer), wanted):
            needed = fewer
    return _escaped(text, needed)


def _escaped(text: str, patterns: list[str]) -> str:
    """With a backslash before the last character of each match."""
    return re.sub(
        "|".join(patterns) or "(?!)",
        lambda found: f"{found[0][:-1]}\\{found[0][-1]}",
        text,
        flags=re.MULTILINE,
    )


def _reads_as(text: str, wanted: Document) -> bool:
    try:
        return parse(text) == wanted
    except QuizgenError:
        return False


def _plain_paragraph(lines: str) -> Paragraph:
    return Paragraph(tuple(part for line in lines.split("\n") for part in (LineBreak(), Text(line)))[1:])


@cache
def _parser() -> "MarkdownIt":
    from quizgen.render.dialect import build_parser  # Most choices are read without it.

    return build_parser(MAX_NESTING)


class _Reader:
    """Sets the formulas aside, has markdown-it read the rest, and builds the tree from its tokens."""

    def __init__(self) -> None:
        self.formulas: list[tuple[str, Formula]] = []

    def read(self, text: str) -> Document:
        text = self._set_formulas_aside(text)
        if "\n\n" in text and not _JOINS_BLOCKS.search(text):  # Plain paragraphs then skip markdown-it.
            return tuple(block for part in text.split("\n\n") for block in self._read(part.rstrip(" \t")))
        return self._read(text)

    def _read(self, text: str) -> Document:
        if not _MARKUP.search(text):
            return (Paragraph(tuple(self._text(text))),) if text else ()
        if "\n" not in text:  # A choice such as "1." or "> 5" is no list or quote.
            return (Paragraph(self._line(_parser().parseInline(text)[0])),)
        return self._blocks(iter(_parser().parse(text)))

    def _set_formulas_aside(self, text: str) -> str:
        pieces, position = [], 0
        for start, end, formula in find_formulas(text):
            pieces += [text[position:start], f"\ufdd0{len(self.formulas)}\ufdd1"]
            self.formulas.append((text[start:end], formula))
            position = end
        return "".join(pieces) + text[position:]

    def _as_typed(self, text: str) -> str:
        return _PLACE.sub(lambda place: self.formulas[int(place[1])][0], text)

    def _text(self, text: str) -> Iterator[Inline]:
        for index, piece in enumerate(_PLACE.split(text)):
            if piece:
                yield self.formulas[int(piece)][1] if index % 2 else Text(piece)

    def _blocks(self, tokens: Iterator["Token"]) -> Document:
        """The blocks up to the token that closes their container."""
        blocks = []
        for token in tokens:
            if token.nesting < 0:
                break
            _check_depth(token.level)
            blocks.append(self._block(token, tokens))
        return tuple(blocks)

    def _block(self, token: "Token", tokens: Iterator["Token"]) -> Block:
        match token.type:
            case "fence" | "code_block":
                language = re.match(r"[A-Za-z0-9+#-]*", token.info.strip(" {}"))
                code = self._as_typed(token.content).rstrip("\n").expandtabs(4)
                return CodeBlock(code, language[0] if language else "")
            case "blockquote_open":
                return Quote(self._blocks(tokens))
            case "bullet_list_open" | "ordered_list_open":
                items = []
                while next(tokens).nesting > 0:
                    items.append(self._blocks(tokens))
                return ItemList(tuple(items), int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
            case "table_open":
                return self._table(tokens)
        line = self._line(next(tokens))
        next(tokens)
        return Paragraph((Emphasis(line, strong=True),) if token.type == "heading_open" and line else line)

    def _table(self, tokens: Iterator["Token"]) -> Table:
        rows: list[list[Line]] = []
        alignments = []
        while (token := next(tokens)).type != "table_close":
            if token.type == "tr_open":
                rows.append([])
            elif token.type == "th_open":
                style = str(token.attrs.get("style", "left"))
                alignments.append(cast(Alignment, style.removeprefix("text-align:")))
            elif token.type == "inline":
                rows[-1].append(self._line(token))
        return Table(tuple(map(tuple, rows)), tuple(alignments))

    def _line(self, inline: "Token") -> Line:
        return self._parts(iter(inline.children or ()), depth=0)

    def _parts(self, tokens: Iterator["Token"], depth: int) -> Line:
        _check_depth(depth)
        parts: list[Inline] = []
        for token in tokens:
            match token.type:
                case "text" | "text_special":
                    parts += self._text(token.content)
                case "softbreak" | "hardbreak":
                    parts.append(LineBreak())
                case "code_inline":
                    parts.append(CodeSpan(self._as_typed(token.content)))
                case "em_open" | "strong_open":
                    parts.append(Emphasis(self._parts(tokens, depth + 1), strong=token.tag == "strong"))
                case "link_open":
                    parts.append(
                        Link(self._parts(tokens, depth + 1), self._as_typed(str(token.attrs["href"])))
                    )
                case "image":
                    alt = "".join(
                        child.content or " " * (not child.nesting) for child in token.children or ()
                    )
                    parts.append(Picture(self._as_typed(str(token.attrs["src"])), self._as_typed(alt)))
                case _:
                    break
        return tuple(parts)


def _check_depth(depth: int) -> None:
    if depth >= MAX_NESTING:
        raise QuizgenError("A text has lists, quotes or emphasis nested too deeply.")
