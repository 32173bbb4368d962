"""A list cut at the separator between its cards."""

import re
from itertools import pairwise, takewhile

from quizgen.formats.card_choices import split_choices, unlettered_choices

EVERYDAY = {",": 0.55, "? ": 0.58, ": ": 0.6, ";": 0.62, " = ": 0.6, " - ": 0.66, " – ": 0.66, " — ": 0.66}
"""These also turn up in running text, which makes them weaker evidence."""
_MORE_BACK = re.compile(r"\(?[A-Ha-h][.)]\s|[-•] |(?:explanation|rationale)\b", re.IGNORECASE)
_FIRST_CHOICE = re.compile(r"\(?[Aa][.)]\s")
_MAX_FRONT_LINES = 30


def records_of(text: str, between_sides: str, between_cards: str) -> list[str]:
    """A front's line breaks are not quoted, so its lines before the last would pass for records."""
    records = text.split(between_cards)
    if between_cards != "\n" or between_sides in EVERYDAY:
        return records
    below = [after for record, after in pairwise(records) if between_sides in record]
    is_spaced = below.count("") * 2 > len(below)
    whole: list[str] = []
    loose: list[str] = []
    for record in records:
        if between_sides not in record:
            loose.append(record)
            continue
        if not whole and loose[1:2] == [""] and not loose[0].endswith((".", "?", ":")):
            whole, loose = loose[:2], loose[2:]  # A title.
        start = _start_of_front(loose, *record.split(between_sides, 1))
        if whole and start < len(loose):
            start = max(start, _end_of_back(whole[-1].partition(between_sides)[2], loose, record, is_spaced))
        whole += [*loose[:start], "\n".join([*loose[start:], record])]
        loose = []
    return whole + loose


def _end_of_back(back: str, below: list[str], following: str, is_spaced: bool) -> int:
    """How many of the lines between a back and the next card's choices are more of that back."""
    choices = next((index for index, line in enumerate(below) if _FIRST_CHOICE.match(line)), 0)
    last_of_stem = max((index for index in range(choices) if below[index]), default=0)
    if not choices and split_choices(following)[1]:
        last_of_stem = len(below)
    if not is_spaced:  # Then a blank line can only part an answer's paragraphs.
        return last_of_stem if back.endswith(".") and not below[0] else _rest_of_list(back, below)
    starts = [index for index in range(1, last_of_stem + 1) if not below[index - 1]] or [0]
    return starts[-1] if back.endswith(".") else starts[0]


def _rest_of_list(back: str, below: list[str]) -> int:
    """How many lines go on with the numbered list that the back starts."""
    numbered = (line.startswith((f"{n}. ", f"{n}) ")) for n, line in enumerate([back, *below], 1))
    return max(0, sum(takewhile(bool, numbered)) - 1)


def _start_of_front(above: list[str], last: str, back: str) -> int:
    """Which line begins the front that ends in `last`. Only choices show that the lines above are its own."""
    if not 0 < len(above) <= _MAX_FRONT_LINES:
        return len(above)
    front = "\n".join([*above, last])
    stem, choices, _ = split_choices(front)
    if not choices or "\n" in choices[-1]:
        stem = unlettered[0] if (unlettered := unlettered_choices(front.strip(), back.strip())) else ""
    if not stem:
        return len(above)
    return next((index for index, line in enumerate(above) if line and not _MORE_BACK.match(line)), 0)
