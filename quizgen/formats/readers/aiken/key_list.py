"""The list of keys that closes a typed exam."""

import re
from collections import Counter

from quizgen.formats.card_choices import letter_positions

_TITLE = re.compile(
    r"\W*(?:answer (?:key|sheet)|(?:correct )?answers|key|solutions)\b"
    r"(?: (?:to|for|and|with) .*)?[*_ ]*(?::|$)\W*",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"(?:^|(?<=[\s,;]))(?:Q|Question )?(\d{1,4})(?:\s?[.):=–-]\s*|\s*(?=[A-H]\b))")
_PART = re.compile(r"\W*(?:part|section|chapter)\b", re.IGNORECASE)
_Keys = list[tuple[str, str]]
"""Question numbers and their keys, in the list's order."""


def split_off_keys(lines: list[str]) -> tuple[list[str], _Keys]:
    """The lines before the list, and its keys."""
    titles = [(index, title) for index, line in enumerate(lines) if (title := _TITLE.match(line))]
    # "Key: B" is one question's key, and not the title of a list.
    titles = [
        (i, title)
        for i, title in titles
        if title.end() == len(lines[i]) or _lettered(lines[i][title.end() :])
    ]
    if len(titles) == 1:
        start, title = titles[0]
        keys = _keys([lines[start][title.end() :], *lines[start + 1 :]])
        return (lines[:start], keys) if keys else (lines, [])
    start = len(lines)
    while start and (not lines[start - 1] or _lettered(lines[start - 1])):
        start -= 1
    keys = _keys(lines[start:])
    return (lines[:start], keys) if len(keys) > 1 and not titles else (lines, [])


def matched(numbers: list[str], keys: _Keys) -> list[str | None]:
    """The key for each question's number. Where numbers repeat, only the same run of numbers is trusted."""
    asked = [number for number in numbers if number]
    if asked == [number for number, _ in keys]:
        in_order = (key for _, key in keys)
        return [next(in_order) if number else None for number in numbers]
    listed = Counter(number for number, _ in keys)
    by_number = {number: key for number, key in keys if listed[number] == 1}
    repeats = len(set(asked)) < len(asked)
    return [None if repeats else by_number.get(number) for number in numbers]


def _keys(lines: list[str]) -> _Keys:
    keys: list[tuple[str, list[str]]] = []
    goes_on = False
    for line in (line.replace("**", "").strip() for line in lines):
        if found := _lettered(line) or _numbered(line, limit=1):
            keys += [(number, [key]) for number, key in found]
            goes_on = True
        elif goes_on := goes_on and bool(line) and not _PART.match(line):
            keys[-1][1].append(line)
    return [(number, "\n".join(key)) for number, key in keys]


def _lettered(line: str) -> _Keys:
    """The keys of a line that holds nothing but numbers and letters."""
    keys = _numbered(line.strip(), limit=0)
    return keys if all(letter_positions(key) for _, key in keys) else []


def _numbered(line: str, limit: int) -> _Keys:
    before, *pieces = _NUMBER.split(line, maxsplit=limit)
    keys = [key.strip(" ,;\t") for key in pieces[1::2]]
    return [] if before else list(zip(pieces[::2], keys, strict=True))
