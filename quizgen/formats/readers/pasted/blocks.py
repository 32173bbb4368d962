"""Unlabelled text cut into the pieces that may be a side, and what their spacing and numbers tell."""

import math
import re
from dataclasses import dataclass
from functools import partial
from itertools import groupby, pairwise

from quizgen.formats.card_choices import letter_positions, unlettered_choices

CHOICE = re.compile(r"[(\[]?([a-hA-H])(?:[.)\]]{1,2}\s|[.)](?=[A-Z][a-z])| - )")

_RULE = re.compile(r"([-=_*])\1{2,}$")
_NUMBER = re.compile(r"(\d{1,4})[.)]\s")
_ENOUGH = 5
_NARROWEST = 50


@dataclass(frozen=True, slots=True)
class Block:
    line: int
    text: str
    gap: int
    """Blank lines and rules before it."""


def blocks_of(lines: list[str]) -> list[Block]:
    """Paragraphs; or lines, if that is how the sides are parted."""
    paragraphs: list[Block] = []
    gap = 0
    lines = _without_card_headers(["" if _RULE.match(line) else line for line in lines])
    for filled, group in groupby(enumerate(lines, 1), key=lambda numbered: bool(numbered[1])):
        run = list(group)
        if filled:
            paragraphs.append(Block(run[0][0], "\n".join(line for _, line in run), gap))
        gap = len(run)
    # Choices with no letters stay with their stem. A line that repeats one of them shows what they are.
    fronts = {block for block, after in pairwise(paragraphs) if unlettered_choices(block.text, after.text)}
    closed = [block for block in paragraphs if unlettered_choices(*block.text.rpartition("\n")[::2])]
    whole = {block: [block] for block in fronts}
    if len(closed) > max(1, len(paragraphs) / 2):  # In just a few, an answer has come twice by chance.
        whole |= {block: _before_last_line(block) for block in closed}
    several = [block for block in paragraphs if _has_both_sides(block.text) and block not in whole]
    lines_in_them = sum(block.text.count("\n") + 1 for block in several)
    others = len(paragraphs) - len(several)
    by_lines = len(several) >= 2 * (others - len(whole) - len(fronts)) or lines_in_them >= 12 * others
    split = partial(_lines_of, full=_full_line(lines)) if by_lines else _apart_from_key
    return [side for block in paragraphs for side in whole.get(block) or split(block)]


def _without_card_headers(lines: list[str]) -> list[str]:
    """Each card's number, where it comes with the same words every time, becomes a gap between the cards."""
    filled = [index for index, line in enumerate(lines) if line]
    texts = [lines[index] for index in filled]
    places: list[int] = []
    for place, (text, below) in enumerate(pairwise(texts)):
        if text == str(len(places) + 1) and (not places or below == texts[places[0] + 1]):
            places.append(place)
    if len(places) < _ENOUGH:
        return lines
    headers = {filled[place] for number in places for place in (number, number + 1)}
    return ["" if index in headers else line for index, line in enumerate(lines)]


def _full_line(lines: list[str]) -> float:
    """The length from which a line has reached the margin, if the text is wrapped as a PDF's is."""
    full = max(_NARROWEST, 0.8 * max(map(len, lines)))
    wrapped = sum(_wraps(*pair, full) for pair in pairwise(lines))
    return full if wrapped >= max(_ENOUGH, 0.1 * sum(map(bool, lines))) else math.inf


def _wraps(line: str, below: str, full: float) -> bool:
    return len(line) >= full and line[-1] not in ".?!" and below[:1].islower() and not CHOICE.match(below)


def _lines_of(block: Block, full: float) -> list[Block]:
    lines = block.text.split("\n")
    starts = [0, *(n for n, pair in enumerate(pairwise(lines), 1) if not _wraps(*pair, full))]
    return [
        Block(block.line + start, " ".join(lines[start:end]), 0 if start else block.gap)
        for start, end in pairwise([*starts, len(lines)])
    ]


def _apart_from_key(block: Block) -> list[Block]:
    """A paragraph of choices may end in the letter that answers it."""
    choices, _, last = block.text.rpartition("\n")
    if CHOICE.match(last) or not (letter_positions(last) and CHOICE.match(choices.rpartition("\n")[2])):
        return [block]
    return _before_last_line(block)


def _before_last_line(block: Block) -> list[Block]:
    above, _, last = block.text.rpartition("\n")
    return [Block(block.line, above, block.gap), Block(block.line + above.count("\n") + 1, last, 0)]


def _has_both_sides(paragraph: str) -> bool:
    lines = paragraph.split("\n")
    return len(lines) > 1 and not (
        len(lines) > 2 and all(map(CHOICE.match, lines[-2:])) and runs_on(*lines[-2:])
    )


def runs_on(before: str, text: str) -> bool:
    """Whether the text is the next choice after the one before it."""
    previous, choice = CHOICE.match(before.rpartition("\n")[2]), CHOICE.match(text)
    return bool(previous and choice and ord(choice[1]) == ord(previous[1]) + 1)


def gap_cues(blocks: list[Block]) -> list[float]:
    """If about every other gap is wider, the wide ones are between cards."""
    narrow = min((block.gap for block in blocks[1:]), default=0)
    wide = sum(block.gap > narrow for block in blocks[1:])
    if not wide or not 0.15 <= wide / len(blocks) <= 0.6:
        return [0] * len(blocks)
    return [2.5 if block.gap > narrow else -2.5 if index else 1 for index, block in enumerate(blocks)]


def number_cues(blocks: list[Block]) -> list[float]:
    """If numbers run through the whole text, they are on the fronts, and no other block is one."""
    numbered: list[int] = []
    inner = 0
    for index, block in enumerate(blocks):
        number = int(found[1]) if (found := _NUMBER.match(block.text)) else 0
        # A list within an answer may reach the number that the next card has.
        in_list = inner and number == inner + 1 and not block.text.endswith("?")
        is_next = number == len(numbered) + 1 and not in_list
        numbered += [index] * is_next
        inner = 0 if is_next else number
    if len(numbered) < max(5, len(blocks) / 6) or len(numbered) > len(blocks) * 0.6:
        return [0] * len(blocks)
    cues = [-10.0 * (numbered[0] < index < numbered[-1]) for index in range(len(blocks))]
    for index in numbered:
        cues[index] = 10
    return cues
