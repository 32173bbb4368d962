"""Tell formulas from prices and code, before Markdown can read a formula's bars and stars as its own."""

import re
from collections.abc import Iterator

from quizgen.render.document import Formula

_LANDMARK = re.compile(
    r"""^[ >]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})
      | (?P<ticks>`+)
      | (?P<opener>\$\$?|\\[(\[]|\\begin\{(?P<environment>(?:equation|align|gather|eqnarray|multline)\*?)\})
      | \\.""",
    re.VERBOSE | re.MULTILINE,
)
_CLOSERS = {"$$": "$$", r"\(": r"\)", r"\[": r"\]"}
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
# Up to the next dollar sign, but over those of \text{if $x$ is odd}.
_UP_TO_DOLLAR = re.compile(r"(?:\\(?:text[a-z]{0,6}|[mh]box)\{[^{}]*+\}|\\.|[^$\\`])++(?=\$)", re.DOTALL)
_LOOKS_LIKE_MATHS = re.compile(r"\\[A-Za-z]|[A-Za-z)}][\^_][\w{\\]|^ *[A-Za-z] *(?:$|[=<>(+])")


def find_formulas(text: str) -> Iterator[tuple[int, int, Formula]]:
    """Each formula, after the positions where it starts and ends with its delimiters."""
    position = paragraph_end = 0
    unclosed: set[str] = set()  # Remembered so that a text full of openers is searched once.
    while mark := _LANDMARK.search(text, position):
        position = mark.end()
        if position > paragraph_end:
            blank = _BLANK_LINE.search(text, position)
            paragraph_end = blank.start() if blank else len(text)
            unclosed = {opener for opener in unclosed if not opener.startswith("`")}
        if mark["fence"]:
            fence = re.compile(rf"\n[ >]*{mark['fence']}+ *$", re.MULTILINE).search(text, position)
            position = fence.end() if fence else len(text)
        elif mark[0] in unclosed:
            continue
        elif mark["ticks"]:
            if ticks := re.compile(f"(?<!`){mark[0]}(?!`)").search(text, position, paragraph_end):
                position = ticks.end()
            else:
                unclosed.add(mark[0])
        elif mark[0] == "$":
            surely_maths = text.startswith("\\", position)
            inside = _UP_TO_DOLLAR.match(text, position, len(text) if surely_maths else paragraph_end)
            if inside and _is_formula(inside):
                position = inside.end() + 1
                yield mark.start(), position, Formula(inside[0].strip(" \n"), display=False)
        elif mark["opener"]:
            closer = _CLOSERS.get(mark[0], rf"\end{{{mark['environment']}}}")
            end = text.find(closer, position)
            if end < 0:
                unclosed.add(mark[0])
            elif text[position:end].strip():
                latex = text[mark.start() : end] + closer if mark["environment"] else text[position:end]
                position = end + len(closer)
                yield mark.start(), position, Formula(latex.strip(" \n"), display=mark[0] != r"\(")


def _is_formula(inside: re.Match[str]) -> bool:
    latex = inside[0]
    before = inside.string[max(inside.start() - 2, 0) : inside.start() - 1]
    after = inside.string[inside.end() + 1 : inside.end() + 2]
    padded = latex[0].isspace() or latex[-1].isspace()
    if latex[0].isdigit() and latex[-1].isspace():  # $5 for each x_i, and $x$
        return "\\" in latex and not after.strip(" \n.,;:?)")
    if padded or after.isdigit() or (before.isalnum() and after.isalnum()):  # 5 $ or 6 $; $5-$6; df$x+df$y
        return bool(_LOOKS_LIKE_MATHS.search(latex)) and not (before.isalnum() and after.isalpha())
    return not (before.isdigit() and latex[-1].isdigit() and not _LOOKS_LIKE_MATHS.search(latex))  # 5$-6$
