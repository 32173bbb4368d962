"""The file being imported, decoded or unzipped once for all the readers that look at it."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePath

from quizgen.archives import Archive, is_zip
from quizgen.errors import QuizgenError
from quizgen.files import MIB, decode
from quizgen.formats.items import Note
from quizgen.formats.texts import Convert, from_markdown, from_plain
from quizgen.sheets import as_seen

MAX_TEXT_BYTES = 32 * MIB
"""XML may be larger, since it holds its pictures."""
MAX_LINES = 1_000_000
HEAD_CHARACTERS = 60_000

_LINE_BREAK = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")
_MARKDOWN_SIGN = re.compile(r"(?:#{1,6} |[-*>|] |\d{1,4}\. )?\*\*\w[^*]*\*\*|#{2,6} \w| *<details")


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    format: str | None = None
    encoding: str | None = None
    topic: str | None = None
    reserved: bool = False
    swap: bool = False
    """Flashcards have the answer first."""
    separator: str | None = None
    card_separator: str | None = None
    folder: Path | None = None
    """Where to look for pictures that the file names but does not hold. None for an upload."""


class Source:
    def __init__(self, data: bytes, name: str, options: Options) -> None:
        self.data = data
        self.name = name
        self.options = options
        self.suffix = PurePath(name).suffix.lower()
        self.notes: list[Note] = []
        self.assumed_cp1252 = False

    def note(self, where: str, text: str) -> None:
        self.notes.append(Note(where, text))

    @cached_property
    def archive(self) -> Archive | None:
        return Archive(self.data, self.name) if is_zip(self.data) else None

    @cached_property
    def text(self) -> str:
        """With plain line breaks. Empty for a zip file."""
        is_xml = re.match(rb"[\s\0\xef\xbb\xbf\xfe\xff]*<", self.data[:100])
        if len(self.data) > MAX_TEXT_BYTES and not (self.archive or is_xml):
            raise QuizgenError(f"{self.name} is larger than {MAX_TEXT_BYTES // MIB} MiB, the limit for text.")
        text = "" if self.archive else self.decoded(self.data, self.name)
        # Text copied from a chat or a README may still have its code fence around it.
        if text.startswith("```") and text.rstrip().endswith("\n```") and text.count("\n```") == 1:
            return "\n" + text.rstrip().removesuffix("```").partition("\n")[2]
        return text

    @cached_property
    def head(self) -> str:
        """Enough of the text to tell its format by, with every line trimmed at its end."""
        return "\n".join(line.rstrip()[:2000] for line in self.text[:HEAD_CHARACTERS].split("\n") if line)

    @cached_property
    def lines(self) -> list[str]:
        if self.text.count("\n") > MAX_LINES:
            raise QuizgenError(f"{self.name} has more than {MAX_LINES:,} lines, which is the limit.")
        return [line.rstrip() for line in self.text.replace("\xa0", " ").split("\n")]

    @cached_property
    def is_markdown(self) -> bool:
        """Text copied from a chat is Markdown, whatever name it is saved under."""
        return self.suffix == ".md" or self.count(_MARKDOWN_SIGN) > 1

    @property
    def convert(self) -> Convert:
        return from_markdown if self.is_markdown else from_plain

    def count(self, pattern: re.Pattern[str]) -> int:
        """How many of the first lines start with the pattern."""
        return sum(bool(pattern.match(line)) for line in self.head.split("\n"))

    def decoded(self, data: bytes, where: str) -> str:
        # An XML declaration is believed only where it names a code page that cannot be told by looking.
        declared = re.match(rb"<\?xml[^>]{0,40}encoding=[\"'](?!utf|iso-8859-1\b)([\w-]+)", data, re.I)
        decoded = decode(data, where, self.options.encoding or (declared[1].decode() if declared else None))
        self.assumed_cp1252 |= decoded.assumed_cp1252
        return as_seen(_LINE_BREAK.sub("\n", decoded.text))
