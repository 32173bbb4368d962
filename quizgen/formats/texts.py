"""Other people's plain text and Markdown as our Markdown."""

import re
from collections.abc import Callable

from quizgen.formats.items import Unusable
from quizgen.render.dollars import find_formulas
from quizgen.render.markdown import MAX_TEXT_LENGTH, escape

Convert = Callable[[str], str]
"""Turns a piece of a file's text into Markdown."""

NOT_KEPT = re.compile(r"\[not kept: ([^\]\n]{0,200})\]")

_PLACE = re.compile("\U0010fff0([0-9]{1,9})\U0010fff1")
_MAY_BE_MARKUP = re.compile(r"[\n\\`*$]|(?<!_)_(?!_)|\]\(|<[a-z]+:")
_FENCED = re.compile(r"^```[^`\n]*\n[^`]*\n```$", re.MULTILINE)
_BULLET = re.compile(r"^([ \t]*)(?:[-*] +(?=[^\d\s])|[•◦▪‣●○] *)", re.MULTILINE)
_NUMBERED = re.compile(r"^[ \t]*((\d{1,3})[.)]) +", re.MULTILINE)
_INDENTED_CODE = re.compile(r"[:{]\n[ \t]+[^\s\U0010fff0]")


class Shelf:
    """Holds pieces of a text out of harm's way, leaving marks that no markup touches and no file can hold."""

    def __init__(self) -> None:
        self._pieces: list[str] = []

    def put(self, piece: str) -> str:
        self._pieces.append(self.restore(piece))
        return f"\U0010fff0{len(self._pieces) - 1}\U0010fff1"

    def restore(self, text: str) -> str:
        pieces = self._pieces
        return _PLACE.sub(lambda at: pieces[int(at[1])] if int(at[1]) < len(pieces) else at[0], text)


def not_kept(name: str) -> str:
    """Shows students, and the import's report, that a sound or file is missing from a text."""
    file_name = re.sub(r"[^\w. -]", "", name.rpartition("/")[2])
    return f"[not kept: {file_name[:60]}]"


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT_LENGTH:
        raise Unusable(f"a text has {len(text):,} characters, and the limit is {MAX_TEXT_LENGTH:,}")


def from_markdown(text: str) -> str:
    return text.strip()


def from_plain(text: str) -> str:
    """Markdown that shows the text as typed, except that formulas, lists and fenced code are set as such."""
    if not _MAY_BE_MARKUP.search(text):
        return text.strip()
    check_length(text)
    shelf = Shelf()
    text = _FENCED.sub(lambda code: shelf.put(code[0]), text)
    pieces, position = [], 0
    for start, end, _ in find_formulas(text):
        pieces += [text[position:start], shelf.put(text[start:end])]
        position = end
    return shelf.restore(escape_around_lists("".join(pieces) + text[position:], shelf))


def escape_around_lists(text: str, shelf: Shelf) -> str:
    if "\n" not in text:
        return escape(text) if _MAY_BE_MARKUP.search(text) else text.strip()
    numbers = [int(number) for _, number in _NUMBERED.findall(text)]
    if len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1)):  # Markdown would renumber others.
        text = _NUMBERED.sub(lambda item: shelf.put(f"{item[1]} "), text)
    if indents := _BULLET.findall(text):
        outer = len(indents[0].expandtabs(4))
        text = _BULLET.sub(lambda item: shelf.put("  " * (len(item[1].expandtabs(4)) > outer) + "- "), text)
    if _INDENTED_CODE.search(text):
        text = re.sub(r"(?<=\n)[ \t]+", lambda indent: shelf.put("\xa0" * len(indent[0].expandtabs(4))), text)
    return re.sub(r"\n{3,}", "\n\n", escape(text))
