"""A list cut at the separator between its cards."""

import re

from quizgen.formats.card_choices import split_choices, unlettered_choices

EVERYDAY = {",": 0.55, "? ": 0.58, ": ": 0.6, ";": 0.62, " = ": 0.6, " - ": 0.66, " – ": 0.66, " — ": 0.66}
"""These also turn up in running text, which makes them weaker evidence."""
_MORE_BACK = re.compile(r"\(?[A-Ha-h][.)]\s|(?:explanation|rationale)\b", re.IGNORECASE)
_MAX_FRONT_LINES = 30


def records_of(text: str, between_sides: str, between_cards: str) -> list[str]:
    """A front's line breaks are not quoted, so its lines before the last would pass for records."""
    records = text.split(between_cards)
    if between_cards != "\n" or between_sides in EVERYDAY:
        return records
    whole: list[str] = []
    loose: list[str] = []
    for record in records:
        if between_sides not in record:
            loose.append(record)
            continue
        start = _start_of_front(loose, *record.split(between_sides, 1))
        whole += [*loose[:start], "\n".join([*loose[start:], record])]
        loose = []
    return whole + loose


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
