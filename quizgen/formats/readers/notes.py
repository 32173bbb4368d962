"""Study notes: each heading, with the bullets or text below it, becomes a card."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from quizgen.formats.flashcards import flashcard_entry
from quizgen.formats.interruptions import uninterrupted
from quizgen.formats.items import Entry, Item, Unusable, excerpt, parts_of
from quizgen.formats.source import Source
from quizgen.formats.texts import from_markdown, from_plain

TITLE = "notes under headings"

_HEADING_WITHIN = 100
_HASHED = re.compile(r"(#{1,6})\s+(?=\S)")
_BULLET = re.compile(r"\s*(?:[-*+–o]\s+|[•◦▪‣●○·§■❖➢➤►→\uf0b7\uf0a7\uf0d8]\s*)(?=\S)")
_NUMBERED = re.compile(r"\s*(?:(\d{1,3})|[a-z]|[IVX]{1,5}(?=\. ))[.)]\s+")
_TIGHT_DASH = re.compile(r"^\s*-(?=[^\W\d])")
_UNDERLINE = re.compile(r"(?:={3,}|-{3,})$")
_Section = tuple[int, int, str, list[str]]
"""Its line, its heading's level, the heading, and the lines below."""


def confidence(source: Source) -> float:
    sections = [body for _, _, heading, body in _sections(source.lines[:600]) if heading and any(body)]
    bulleted = sum(any(map(_BULLET.match, body)) for body in sections)
    hashed = _has_hashed_headings(source.lines[:600])
    if hashed and (len(sections) > 1 or bulleted or source.suffix == ".md"):
        return 0.78 if source.suffix == ".md" else 0.76
    lines = list(filter(None, _with_plain_bullets(source.lines[:600])))
    if (
        not bulleted
        or bulleted * 2 < len(sections)
        or sum(bool(_BULLET.match(x)) for x in lines) * 3 < len(lines)
    ):
        return 0
    return 0.74 if len(sections) > 1 else 0.4


def read(source: Source) -> Iterator[Item]:
    sections = list(_sections(uninterrupted(source)))
    uses = Counter(heading for _, _, heading, _ in sections)
    is_markdown = source.is_markdown or _has_hashed_headings(source.lines) or bool(_HASHED.match(source.head))
    above: dict[int, str] = {}
    for index, (line, level, heading, body) in enumerate(sections):
        above = {outer: name for outer, name in above.items() if outer < level}
        # "Advantages" says nothing without the heading that it stands under.
        front = f"{above[max(above)]}: {heading}" if above and uses[heading] > 1 else heading
        above[level] = heading
        is_title = index + 1 < len(sections) and sections[index + 1][1] > level
        if not heading:
            source.note(
                f"line {line}", f"the text from {excerpt(' '.join(body))} has no heading and was left out"
            )
        elif any(body):
            yield Item(f"line {line}", parts_of(_card, front, body, is_markdown))
        elif not is_title:
            yield Item(f"line {line}", [Unusable(f"the heading {excerpt(heading)} has nothing below it")])


def _card(heading: str, body: list[str], is_markdown: bool) -> Entry:
    convert = from_markdown if is_markdown else from_plain
    if not is_markdown:
        body = [_BULLET.sub(_as_dash, line, count=1) if _BULLET.match(line) else line for line in body]
    return flashcard_entry(heading, textwrap.dedent("\n".join(body)), convert)


def _as_dash(bullet: re.Match[str]) -> str:
    indent = bullet[0][: len(bullet[0]) - len(bullet[0].lstrip())]
    is_inner = bullet[0].strip() in "o◦○§\uf0a7"  # A word processor's second level.
    return (indent or "  " * is_inner) + "- "


def _sections(lines: list[str]) -> Iterator[_Section]:
    if lines[:1] == ["---"] and "---" in lines[1:40]:  # Front matter.
        end = lines.index("---", 1) + 1
        lines = [""] * end + lines[end:]
    lines = _without_outline_bullets(_with_plain_bullets(lines))
    filled = [index for index, line in enumerate(lines) if line]
    following = {index: lines[after] for index, after in pairwise(filled)}
    hashed = _has_hashed_headings(lines)
    section: _Section | None = None
    in_fence = False
    for index, line in enumerate(lines):
        in_fence ^= line.lstrip().startswith("```")
        if not in_fence and _UNDERLINE.match(line):
            continue
        after_blank = not index or not lines[index - 1]
        if section and _is_next_number(lines[section[0] - 1], line):
            after_blank = True  # Numbered headings need no gap between them.
        level = 0 if in_fence else _level(line, following.get(index, ""), after_blank, hashed)
        if (
            level == 7
            and section
            and not any(section[3])
            and (section[0] > filled[0] + 1 or "?" in section[2])
        ):
            level = 0  # A short line below a heading that is no title is its text.
        if level or (line and not section):
            if section:
                yield section
            heading = (
                line.lstrip("#").removesuffix(" " + "#" * level).strip().rstrip(":").strip("*_ ").rstrip(":")
                if level
                else ""
            )
            heading = heading[number.end() :] if (number := _NUMBERED.match(heading)) else heading
            section = (index + 1, level or 9, heading, [] if level else [line])
        elif section:
            section[3].append(line)
    if section:
        yield section


def _is_next_number(heading: str, line: str) -> bool:
    before, after = (found and found[1] for found in map(_NUMBERED.match, (heading, line)))
    return bool(before and after and int(after) == int(before) + 1)


def _with_plain_bullets(lines: list[str]) -> list[str]:
    """Points may have a dash with no space after it, or only the indent that copying left of a bullet."""
    filled = list(filter(None, lines))
    if sum(bool(_TIGHT_DASH.match(line)) for line in filled) * 3 > len(filled):  # One alone may be a minus.
        return [_TIGHT_DASH.sub(r"\g<0> ", line) for line in lines]
    points = [line for line in filled if line[0].isspace()]
    headings = sum(not line[0].isspace() and below[0].isspace() for line, below in pairwise(filled))
    if headings < max(3, 0.7 * (len(filled) - len(points))) or _has_hashed_headings(lines):
        return lines
    if any(_BULLET.match(line) or _NUMBERED.match(line) for line in points):
        return lines
    return [re.sub(r"^\s+", r"\g<0>- ", line) for line in lines]


def _has_hashed_headings(lines: list[str]) -> bool:
    """If the first comes late, it is rather a comment in some code."""
    places = [index for index, line in enumerate(lines) if _HASHED.match(line)]
    return len(places) > 1 and places[0] < _HEADING_WITHIN


def _without_outline_bullets(lines: list[str]) -> list[str]:
    """In an outline the headings are bullets too, with their points indented below them."""
    outer = [line for line in lines if line[:1].strip()]
    with_points = sum(
        bool(_BULLET.match(line) and line[0].strip() and _BULLET.match(below) and below[0].isspace())
        for line, below in pairwise(filter(None, lines))
    )
    if with_points < max(2, 0.7 * len(outer)):
        return lines
    return [
        _BULLET.sub("", line, count=1) if line[:1].strip() and _BULLET.match(line) else line for line in lines
    ]


def _level(line: str, following: str, after_blank: bool, hashed: bool) -> int:
    """0 for a line that is no heading. Unmarked, a heading is a line that bullets follow."""
    if marked := _HASHED.match(line):
        return len(marked[1])
    if hashed or not line or line[0].isspace() or len(line) > 150:
        return 0
    if _BULLET.match(line):
        return 0
    if _UNDERLINE.match(following):
        return 7 if following[0] == "=" else 8
    if not after_blank and (line[0].islower() or line.endswith(".")):
        return 0  # A bullet's second line.
    if _NUMBERED.match(line):
        return 8 if after_blank and _BULLET.match(following) else 0
    if _BULLET.match(following) or re.match(r"\s*[1a][.)]\s", following):
        return 8
    return 7 if after_blank and len(line) < 60 and line[-1] not in ".!,;" else 0
