"""What stands above or below a list of cards, and is no card."""

import re
from collections.abc import Sequence
from itertools import pairwise

_MAX_ROWS = 10
_ABOUT_THE_LIST = re.compile(
    r"\W*(?:course|class|subject|deck|set|title|name|author|instructor|teacher|source|date|semester|cards"
    r"|(?:exported|created|generated|updated)(?: (?:on|at|by|from))?):?",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    r"(?:grand |sub-?)?(?:totals?|sum)(?: (?:cards|questions|points|marks))?:?", re.IGNORECASE
)
_AMOUNT = re.compile(r"[\d.,]+(?: ?(?:%|cards|questions|points|marks))?", re.IGNORECASE)


def is_total(cells: Sequence[str]) -> bool:
    """Whether a row has only a word such as "Total", and numbers."""
    words = [cell for cell in cells if cell and not _AMOUNT.fullmatch(cell)]
    return len(words) == 1 and bool(_TOTAL.fullmatch(words[0]))


def metadata_rows(fronts: Sequence[tuple[int, str]]) -> int:
    """How many of the first rows, each given with its line, are like "Course, Stat 432" and not cards.

    Such words may be fronts too, so the rows must also stand apart or have colons.
    """
    count = 0
    while count < min(len(fronts) - 1, _MAX_ROWS) and _ABOUT_THE_LIST.fullmatch(fronts[count][1]):
        count += 1
    if not count:
        return 0
    gaps = [after - before for (before, _), (after, _) in pairwise(fronts[: count + 2])]
    stands_apart = len(gaps) > count and gaps[count - 1] > gaps[count]
    return count if stands_apart or all(front.endswith(":") for _, front in fronts[:count]) else 0
