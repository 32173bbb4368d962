"""Discord's Markdown, in which a question's words stay as typed and ping nobody."""

import re
from functools import lru_cache

from quizgen.render.document import (
    Block,
    CodeBlock,
    CodeSpan,
    Emphasis,
    Formula,
    Inline,
    Line,
    Picture,
    Table,
    walk,
)
from quizgen.render.markdown import parse, printable
from quizgen.render.maths.tokens import FaultyFormula
from quizgen.render.maths.unicode import formula_to_unicode
from quizgen.render.plain import PlainWriter, aligned, width_of

PHONE_COLUMNS = 34

_INVISIBLE = "\u200b"
_SPECIAL = re.compile(
    r"""(?P<url>https?://[^\s<>`*|\\@\[\]]*[^\s<>`*|\\@\[\].,:;"')])
      | [\\*_~|`] | \[(?=.{0,500}\]\() | <(?=[^\s<>]|$)""",
    re.VERBOSE,
)
_LINE_MARKER = re.compile(r"^( *(?:[0-9]+(?=\.(?: |$))|(?=>|#{1,3} |-#? |\+ )))", re.MULTILINE)
_MENTION = re.compile(r"@(?=everyone|here|[!&]?[0-9])")


@lru_cache(maxsize=4096)
def to_discord(text: str) -> str:
    return _DiscordWriter().blocks(parse(text))


def escape_for_discord(text: str) -> str:
    """For plain text, such as a name or what someone typed."""
    return _LINE_MARKER.sub(r"\1\\", _escaped(printable(text)))


def reads_as_text(text: str) -> bool:
    """False where a picture of the text would serve a phone better."""
    for node in walk(parse(text)):
        match node:
            case Picture():
                return False
            case Table() if max(map(width_of, aligned(node))) > PHONE_COLUMNS:
                return False
            case Formula(latex):
                try:
                    if not formula_to_unicode(latex).reads_well:
                        return False
                except FaultyFormula:
                    continue  # It cannot be drawn either.
    return True


def _escaped(text: str) -> str:
    # Discord would take a backslash in an address for part of it. The angle brackets stop its preview.
    text = _SPECIAL.sub(lambda found: f"<{found[0]}>" if found["url"] else f"\\{found[0]}", text)
    return _unmentioned(text)


def _unmentioned(text: str) -> str:
    return _MENTION.sub(f"@{_INVISIBLE}", text)


def _fenced(code: str, language: str = "") -> str:
    code = re.sub("`(?=`)", f"`{_INVISIBLE}", code)
    return f"```{language}\n{_unmentioned(code)}\n```"


class _DiscordWriter(PlainWriter):
    def block(self, block: Block) -> str:
        match block:
            case CodeBlock(code, language):
                return _fenced(code, language)
            case Table():
                return _fenced("\n".join(aligned(block)))
        return super().block(block)

    def line(self, parts: Line) -> str:
        written, plain = "", ""
        for part in parts:  # Neighbours are escaped together, lest "@" and "$everyone$" make a mention.
            if isinstance(part, CodeSpan | Emphasis):
                written += _escaped(plain) + self._marked(part)
                plain = ""
            else:
                plain += PlainWriter().part(part)
        return _LINE_MARKER.sub(r"\1\\", written + _escaped(plain))

    def _marked(self, part: Inline) -> str:
        if isinstance(part, Emphasis):
            stars = "**" if part.strong else "*"
            return f"{stars}{self.line(part.parts)}{stars}"
        code = _unmentioned(PlainWriter().part(part))
        return f"`` {code.replace('`', f'`{_INVISIBLE}')} ``" if "`" in code else f"`{code}`"
