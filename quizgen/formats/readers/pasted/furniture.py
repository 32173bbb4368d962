"""What a web page adds around its cards: buttons that repeat, and a footer."""

import math
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from quizgen.formats.items import excerpt
from quizgen.formats.readers.pasted.blocks import CHOICE
from quizgen.formats.source import Source

LIST_ITEM = re.compile(r"\s*(?:[-*•–]|\(?(?:\d{1,2}|[a-hA-H])[.)])\s")
SMALL_PRINT = re.compile(
    r"©|\(c\) ?\d{4}|copyright \d{4}|all rights reserved|privacy policy|terms of (?:use|service)", re.I
)
SITE_WORDS = re.compile(
    r"\b(?:flash ?cards?|decks?|sign (?:in|up)|log ?in|subscribe|upgrade|cookies?|about us|contact us|careers"
    r"|help cent(?:er|re)|get the app|study (?:sets?|guides?|smarter|faster)|(?:related|similar|other) sets"
    r"|(?:terms|cards) in this set|also (?:studied|viewed)|faq)\b|^privacy$"
    r"|\(\d+(?: cards\):?|\):)$|\d (?:cards|terms)$",
    re.IGNORECASE,
)
_COUNTING = re.compile(r"\b(?:card|term|question|page) #?\d|\d of \d|\d / \d|\d (?:votes|likes|views)", re.I)
_SLOGAN = re.compile(r"\b(?:your?|we|our|learn|study|smarter|faster|join|free|millions?)\b", re.IGNORECASE)
_MAX_BLOCK_LINES = 30
_EDGE_BLOCKS = 60
_MAX_MENU_BLOCKS = 15


@dataclass
class Card:
    line: int
    front: list[str] = field(default_factory=list)
    back: list[str] = field(default_factory=list)


def remove_furniture(cards: list[Card], source: Source) -> None:
    """Cut what repeats at the end of the cards' sides, and the footer after the last answer."""
    backs = [card.back for card in cards]
    blocks: list[list[str]] = []
    for sides, of_last_card in (([card.front for card in cards], False), (backs, True)):
        # The last answer has the footer after it, so its own block is found from the others'.
        while len(blocks) < 5 and (block := _repeated_ending(sides)):
            blocks.append(block)
            for side in sides:
                _cut_block(side, block, anywhere=of_last_card and side is backs[-1])
            source.note("", f"{excerpt(' / '.join(block))} repeats from card to card and was left out")
    if cards and (start := footer_start(backs[-1], from_a_page=bool(blocks))) is not None:
        source.note("", f"the text from {excerpt(backs[-1][start])} on was taken for a footer and left out")
        del backs[-1][start:]


def footer_start(lines: list[str], from_a_page: bool) -> int | None:
    """Where the last answer ends, if something shows that a footer follows it."""
    filled = [index for index, line in enumerate(lines) if line]
    later = [lines[index] for index in filled[1:]]
    signs = sum(bool(SITE_WORDS.search(line)) for line in later)
    if not (any(map(SMALL_PRINT.search, later)) or signs > 1 or (from_a_page and later)):
        return None
    for previous, index in pairwise(filled):
        line, apart = lines[index], index > previous + 1
        if SMALL_PRINT.search(line) or SITE_WORDS.search(line):
            return index
        if LIST_ITEM.match(line) or lines[previous].endswith(":"):
            continue
        is_sentence = line.endswith((".", "!")) and len(line.split()) > 3
        if _SLOGAN.search(line) or (apart and not is_sentence and not line.endswith(":")):
            return index
    return None


def site_scores(blocks: list[str]) -> list[float]:
    """How much each block looks like part of a site's header or footer, which takes in those around it."""
    named = [len(text) < 200 and bool(SITE_WORDS.search(text)) and text[-1] not in "?." for text in blocks]
    scores = [
        3 * bool(SMALL_PRINT.search(text)) + 2.5 * sign for text, sign in zip(blocks, named, strict=True)
    ]
    for index, pair in enumerate(pairwise(blocks[:_EDGE_BLOCKS])):
        if " ".join(pair).lower() in ("front back", "term definition", "question answer"):
            scores[index : index + 2] = [2.5, 2.5]  # Column headings.
    reach = min(len(blocks) // 2, _EDGE_BLOCKS)
    top = _signs_near_edge(blocks, scores, range(reach))
    bottom = _signs_near_edge(blocks, scores, range(len(blocks) - 1, len(blocks) - reach - 1, -1))
    edges = [*(range(top[-1]) if len(top) > 1 else ()), *(range(bottom[-1], bottom[0]) if bottom else ())]
    for index in edges:
        if "?" not in blocks[index] and not blocks[index].endswith("."):
            scores[index] = max(scores[index], 1.5)
    return scores


def _signs_near_edge(blocks: list[str], scores: list[float], inwards: range) -> list[int]:
    """Only up to the cards: one that speaks of a deck or a cookie must not take others with it."""
    signs: list[int] = []
    plain = sentences = 0
    for index in inwards:
        if scores[index]:
            signs.append(index)
            plain = sentences = 0
            continue
        plain += 1
        sentences += blocks[index].endswith((".", "?")) or blocks[index].partition("\n")[0].count(" ") > 5
        if plain > _MAX_MENU_BLOCKS or sentences > 1:
            break
    return signs


def button_scores(blocks: list[str]) -> list[float]:
    """Above 0 for a block that repeats too often to be a side, and below for one that may be either."""
    places = defaultdict(list)
    for index, text in enumerate(blocks):
        places[_shape(text) if len(text) < 20 else text].append(index)
    scores = [-math.inf] * len(blocks)
    unique = sum(len(indexes) == 1 for indexes in places.values())
    for indexes in places.values():
        text = blocks[indexes[0]]
        if len(indexes) < 3 or len(text) > 200 or LIST_ITEM.match(text) or CHOICE.match(text):
            continue
        # An answer such as "Increases" repeats too, but not at every card.
        gap, times = Counter(after - before for before, after in pairwise(indexes)).most_common(1)[0]
        regular = gap > 2 and times >= 0.6 * (len(indexes) - 1) and len(indexes) >= 0.3 * unique
        for index in indexes:
            scores[index] = 0.5 if regular or "\n" in text else -math.inf if text[-1] in ".?" else -1
    counter: list[int] = []
    for index, text in enumerate(blocks):
        if text.rstrip(".") == str(len(counter) + 1) and (not counter or index > counter[-1] + 2):
            counter.append(index)
    for index in counter if len(counter) >= max(3, len(blocks) / 8) else ():
        scores[index] = 0.5
    return scores


def _repeated_ending(sides: list[list[str]]) -> list[str]:
    filled = [[line.strip() for line in side if line] for side in sides]
    by_last_line = defaultdict(list)
    for position, lines in enumerate(filled):
        if len(lines) > 1:
            by_last_line[_shape(lines[-1])].append(position)
    for positions in sorted(by_last_line.values(), key=len, reverse=True)[:5]:
        sharing = [filled[position] for position in positions]
        length = 1
        while length < min(_MAX_BLOCK_LINES + 1, *map(len, sharing)) - 1 and (
            len({lines[-length - 1] for lines in sharing}) == 1
        ):
            length += 1
        block = sharing[0][-length:]
        in_a_row = positions[-1] - positions[0] + 1 == len(positions)
        enough = len(set(map(tuple, sharing))) >= (2 if length > 2 else 3)
        regular = in_a_row or len(positions) * 2 >= len(sides) or SITE_WORDS.search(block[-1])
        if enough and regular and _looks_like_buttons(block):
            return block
    return []


def _shape(line: str) -> str:
    """A counter changes from card to card, but its words do not."""
    return re.sub(r"\d+", "0", line) if _COUNTING.search(line) else line


def _looks_like_buttons(block: list[str]) -> bool:
    if block[0][0].islower():
        return False
    if any(
        LIST_ITEM.match(line) or CHOICE.match(line) or len(line) > 80 or line.lower() in ("true", "false")
        for line in block
    ):
        return False
    return not block[-1].endswith((".", "?", ")", "$", "`", "}", ">")) and bool(re.search(r"\w", block[-1]))


def _cut_block(side: list[str], block: list[str], anywhere: bool) -> None:
    filled = [index for index, line in enumerate(side) if line]
    shapes, wanted = [_shape(side[index].strip()) for index in filled], list(map(_shape, block))
    last = len(filled) - len(block)
    for start in range(1, last + 1) if anywhere else [last] * (last > 0):
        if shapes[start : start + len(block)] == wanted:
            del side[filled[start] :]
            return
