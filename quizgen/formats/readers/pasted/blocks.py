"""Unlabelled text cut into the pieces that may be a side, and what their spacing and numbers tell."""

import re
from dataclasses import dataclass
from itertools import groupby

from quizgen.formats.card_choices import letter_positions

CHOICE = re.compile(r"[(\[]?([a-hA-H])(?:[.)\]]{1,2}\s|[.)](?=[A-Z][a-z])| - )")

_RULE = re.compile(r"([-=_*])\1{2,}$")
_NUMBER = re.compile(r"(\d{1,4})[.)]\s")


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
    lines = ["" if _RULE.match(line) else line for line in lines]
    for filled, group in groupby(enumerate(lines, 1), key=lambda numbered: bool(numbered[1])):
        run = list(group)
        if filled:
            paragraphs.append(Block(run[0][0], "\n".join(line for _, line in run), gap))
        gap = len(run)
    several = [block for block in paragraphs if _has_both_sides(block.text)]
    lines_in_them = sum(block.text.count("\n") + 1 for block in several)
    if len(several) * 3 < len(paragraphs) * 2 and lines_in_them < 12 * (len(paragraphs) - len(several)):
        return [side for block in paragraphs for side in _apart_from_key(block)]
    return [
        Block(block.line + offset, line, 0 if offset else block.gap)
        for block in paragraphs
        for offset, line in enumerate(block.text.split("\n"))
    ]


def _apart_from_key(block: Block) -> list[Block]:
    """A paragraph of choices may end in the letter that answers it."""
    choices, _, last = block.text.rpartition("\n")
    if CHOICE.match(last) or not (letter_positions(last) and CHOICE.match(choices.rpartition("\n")[2])):
        return [block]
    return [Block(block.line, choices, block.gap), Block(block.line + choices.count("\n") + 1, last, 0)]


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
