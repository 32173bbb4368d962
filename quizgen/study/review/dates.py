"""Reads an exam date as people type it. What could mean two days is refused, with both."""

import calendar
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta

from quizgen.errors import QuizgenError
from quizgen.study.review.days import spelt_out

MAX_DAYS_AHEAD = 730
MAX_TYPED_DATE = 100
_JUST_PASSED = timedelta(days=30)
"""A day without a year that is this recent is a slip, not an exam in a year's time."""

_TIME_OF_DAY = re.compile(r"(?:t|\b)\d\d?(?::\d\d){1,2}(?: ?[ap]m|z)?|\b\d\d? ?[ap]m\b")
_SPAN = re.compile(r"(?:in )?(\w{1,5}) (day|week)s?(?: from (?:now|today))?")
_WEEKDAYS, _MONTHS = calendar.day_name[:], calendar.month_name[:]
_FILLERS = {"on", "the", "of", "at", "this", "st", "nd", "rd", "th"}
_DAYS_AHEAD = {"today": 0, "tomorrow": 1, "day after tomorrow": 2}
_COUNTS = {"a": 1} | {
    word: count
    for count, word in enumerate(
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 1
    )
}


def read_exam_date(typed: str, today: date) -> date:
    text = _TIME_OF_DAY.sub(" ", unicodedata.normalize("NFKC", typed).casefold())
    words = [word for word in re.findall(r"[0-9]+|[^\W\d_]+", text) if word not in _FILLERS]
    readable = len(typed) <= MAX_TYPED_DATE and not text.lstrip().startswith("-")
    ordinal = bool(re.search(r"[0-9](st|nd|rd|th)", text))
    days = sorted(set(_readings(words, today, ordinal=ordinal))) if readable else []
    shown = f"'{typed.strip()[:40]}'"
    if not days:
        example = today + timedelta(weeks=2)
        raise QuizgenError(
            f"{shown} is not a date that I can read. Write it like {example.day} {example:%B}, "
            f"{example.isoformat()} or 'in 14 days'."
        )
    coming = [day for day in days if 0 <= (day - today).days <= MAX_DAYS_AHEAD]
    if len(coming) > 1:
        raise QuizgenError(
            f"{shown} could be {' or '.join(map(spelt_out, coming))}. "
            f"Name the month, as in {coming[0].day} {coming[0]:%B}."
        )
    if not coming:
        fault = "has passed" if days[-1] < today else f"is more than {MAX_DAYS_AHEAD} days away"
        raise QuizgenError(f"{spelt_out(days[-1])} {fault}. Give the day of a coming exam.")
    return coming[0]


def _readings(words: list[str], today: date, *, ordinal: bool) -> Iterator[date]:
    phrase = " ".join(words)
    weekdays = [place for word in words if (place := _place_of(word, _WEEKDAYS)) is not None]
    rest = [word for word in words if _place_of(word, _WEEKDAYS) is None]
    if phrase in _DAYS_AHEAD:
        yield today + timedelta(_DAYS_AHEAD[phrase])
    elif ordinal and len(words) == 1 and words[0].isdecimal():
        yield from [day for ahead in range(62) if (day := today + timedelta(ahead)).day == int(words[0])][:1]
    elif span := _SPAN.fullmatch(phrase):
        count = int(span[1]) if span[1].isdecimal() else _COUNTS.get(span[1])
        if count is not None:
            yield today + timedelta(count * (7 if span[2] == "week" else 1))
    elif len(weekdays) == 1 and rest in ([], ["next"]):
        ahead = (weekdays[0] - today.weekday() - 1) % 7 + 1
        yield today + timedelta(ahead)
        if rest and today.weekday() + ahead < 7:  # to some, next Friday is the Friday of next week
            yield today + timedelta(ahead + 7)
    else:
        yield from (day for day in _dated(rest, today) if all(day.weekday() == each for each in weekdays))


def _dated(words: list[str], today: date) -> Iterator[date]:
    for year, month, day in _orders(words):
        years = [today.year, today.year + 1] if year is None else [year + 2000 * (year < 100)]
        for each in years:
            with suppress(ValueError, OverflowError):
                found = date(each, month, day)
                if year is not None or found >= today - _JUST_PASSED:
                    yield found
                    break


def _orders(words: list[str]) -> list[tuple[int | None, int, int]]:
    """Each way to take the words as a year, a month and a day."""
    numbers = [int(word) for word in words if word.isdecimal()]
    months = [_place_of(word, _MONTHS) for word in words if not word.isdecimal()]
    match months, numbers:
        case [int(month)], [day]:
            return [(None, month, day)]
        case [int(month)], [first, second]:
            return [(first, month, second) if first > 31 else (second, month, first)]
        case [], [packed] if packed > 10**7:
            return [(packed // 10_000, packed // 100 % 100, packed % 100)]
        case [], [first, second]:
            return [(None, first, second), (None, second, first)]
        case [], [year, month, day] if year > 31:
            return [(year, month, day)]
        case [], [first, second, year]:
            return [(year, first, second), (year, second, first)]
    return []


def _place_of(word: str, names: Iterable[str]) -> int | None:
    """Of the name that it is, or is short for."""
    places = (place for place, name in enumerate(names) if len(word) >= 3 and name.lower().startswith(word))
    return next(places, None)
