"""What stands above a list of cards that has no header."""

import re
from collections.abc import Sequence
from itertools import pairwise

_MAX_ROWS = 10
_ABOUT_THE_LIST = re.compile(
    r"\W*(?:course|class|subject|deck|set|title|name|author|instructor|teacher|source|date|semester|cards"
    r"|(?:exported|created|generated|updated)(?: (?:on|at|by|from))?):?",
    re.IGNORECASE,
)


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
