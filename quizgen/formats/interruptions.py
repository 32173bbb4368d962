"""What breaks into copied text at any place: advertisements, and the running lines of a document's pages."""

import re
from collections import Counter
from itertools import pairwise

from quizgen.formats.items import excerpt
from quizgen.formats.source import Source

_ADVERT = re.compile(
    r"(?:advertisements?|sponsored(?: content| links?)?|(?:only )?[$£€][\d.,]+ ?/ ?(?:year|month))$"
    r"|.{0,40}\b(?:remove ads|ad[- ]free|free trial|expert[- ](?:written|verified))\b[^.?\t]{0,40}$",
    re.IGNORECASE,
)
_PAGE_NUMBER = re.compile(
    r"(?:[^\t?]{1,80}(?: [-–|·] | {2}))?page (\d{1,4})(?: ?(?:of|/) ?\d{1,4})?$", re.IGNORECASE
)
_SELECT_GROUP = re.compile(r"Select [a-z]{1,10} (\d{1,5})$")
_MAX_RUNNING_LINES = 3


def uninterrupted(source: Source) -> list[str]:
    """The lines, with those that interrupt made blank so that the others keep their numbers."""
    lines = list(source.lines)
    filled = [index for index, line in enumerate(lines) if line]
    texts = [lines[index].strip() for index in filled]
    for what, find in (("an advertisement", _adverts), ("a page's margin", _margins), ("a banner", _banners)):
        for place in find(texts):
            source.note(
                f"line {filled[place] + 1}", f"{_named(texts[place])} was taken for {what} and left out"
            )
            lines[filled[place]] = ""
    return lines


def _with_companions(texts: list[str], places: list[int]) -> list[int]:
    """The places, and those next to them that hold the same text every time."""
    found = list(places)
    for direction in (-1, 1):
        for step in range(direction, direction * (_MAX_RUNNING_LINES + 1), direction):
            beside = [place + step for place in places if 0 <= place + step < len(texts)]
            if len(beside) < 2 or len({texts[place] for place in beside}) > 1:
                break
            found += beside
    return sorted(set(found))


def _named(text: str) -> str:
    """Without its number, so that the report has one line for all the pages."""
    return excerpt(re.sub(r"(?i)(?<=page )\d+", "…", text))


def _adverts(texts: list[str]) -> list[int]:
    """A card may be about advertising, but then it comes once, and has another side after it."""
    uses = Counter(texts)
    return [
        place
        for place, text in enumerate(texts)
        if (uses[text] > 1 or (place == len(texts) - 1 and text.endswith("!"))) and _ADVERT.match(text)
    ]


def _banners(texts: list[str]) -> list[int]:
    """Sites group a learner's cards: "Still learning (12)", a cheer, and "Select these 12"."""
    return [
        place
        for last, text in enumerate(texts)
        if (size := _SELECT_GROUP.match(text)) and last > 1 and texts[last - 2].endswith(f"({size[1]})")
        for place in range(last - 2, last + 1)
    ]


def _margins(texts: list[str]) -> list[int]:
    numbers = {place: int(page[1]) for place, text in enumerate(texts) if (page := _PAGE_NUMBER.match(text))}
    in_order = all(after == before + 1 for before, after in pairwise(numbers.values()))
    if len(numbers) < 2 or not in_order or len(numbers) * 5 > len(texts):
        return []
    # By chance, the same label or key may stand beside every page break. A running title is longer.
    uses = Counter(texts)
    return [
        place
        for place in _with_companions(texts, list(numbers))
        if place in numbers or (len(texts[place]) > 10 and uses[texts[place]] <= len(numbers) + 1)
    ]
