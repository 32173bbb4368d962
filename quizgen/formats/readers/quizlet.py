"""Quizlet's export, and any list like it: one separator between a card's sides and another between cards."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import median

from quizgen.errors import QuizgenError
from quizgen.formats.flashcards import flashcard_entry
from quizgen.formats.items import Item, Unusable, excerpt, parts_of
from quizgen.formats.source import Source
from quizgen.formats.texts import from_plain

TITLE = "a list of cards such as Quizlet exports"

_MARK = re.compile(r"\t|<[A-Za-z_-]{1,12}>|[^\w\s.?!'\"()\[\]’”“]{2,12}| [-–—=/:→] |: |[|;,~^@#=]")
_EVERYDAY = {",": 0.55, ": ": 0.6, ";": 0.62, "=": 0.5, " = ": 0.6, " - ": 0.66, " – ": 0.66, " — ": 0.66}
"""These also turn up in running text, which makes them weaker evidence."""
_BULLET = re.compile(r"(?:[-*•]|\d{1,4}[.)])\s+")


def confidence(source: Source) -> float:
    if source.options.separator or source.options.card_separator:
        return 0.99
    return _ranked(source)[0][0] if source.text else 0


def read(source: Source) -> Iterator[Item]:
    (best, between_sides, between_cards), *others = _ranked(source)
    if not best:
        raise QuizgenError(
            f"{source.name}: nothing regular parts the cards' sides. Name it with --separator."
        )
    for score, other, cards in others:
        if cards == between_cards and score >= best - 0.05 and other.strip() != between_sides.strip():
            text = f"sides were split at {between_sides!r}; to split at {other!r}, name it with --separator"
            source.note("", text)
            break
    cards = list(_cards(source, between_sides, between_cards))
    questions_second = sum(back.endswith("?") - front.endswith("?") for _, front, back in cards)
    swap = source.options.swap or questions_second * 2 > len(cards)
    if swap and not source.options.swap:
        source.note("", "the second side of most cards is the question, so the sides were swapped")
    for where, front, back in cards:
        if not back:
            yield Item(where, [Unusable(f"{excerpt(front)} has no second side")])
        else:
            yield Item(
                where, parts_of(flashcard_entry, *((back, front) if swap else (front, back)), from_plain)
            )


def _ranked(source: Source) -> list[tuple[float, str, str]]:
    """Pairs of separators (between sides, between cards), the likeliest first."""
    sample = source.text[:30_000].strip("\n")
    marks = [mark for mark, _ in Counter(_MARK.findall(sample)).most_common(8)]
    sides, cards = (
        given and given.replace("\\t", "\t").replace("\\n", "\n")
        for given in (source.options.separator, source.options.card_separator)
    )
    scored = [
        (_fit(sample, between_sides, between_cards) or 0.01 * bool(sides), between_sides, between_cards)
        for between_cards in ([cards] if cards else ["\n", "\n\n", *marks])
        for between_sides in ([sides] if sides else marks)
        if between_sides != between_cards
    ]
    return sorted(scored, key=lambda pair: -pair[0]) or [(0, "", "")]


def _fit(sample: str, between_sides: str, between_cards: str) -> float:
    records = [record for record in sample.split(between_cards) if record.strip()]
    counts = [record.strip().count(between_sides) for record in records]
    fronts = [record.strip().partition(between_sides)[0] for record in records if between_sides in record]
    split, once = (sum(test) / (len(records) or 1) for test in (map(bool, counts), (n == 1 for n in counts)))
    everyday = between_sides in _EVERYDAY
    needed = 0.4 if between_sides == "\t" and between_cards == "\n" else 0.75 if everyday else 0.6
    if split < needed or len(fronts) < (2 if everyday or between_cards != "\n" else 1):
        return 0
    if len(set(fronts)) * 2 <= len(fronts) or (everyday and median(map(len, fronts)) > 80):
        return 0  # Labels such as "Q: ", or prose.
    if between_cards != "\n":
        # Cut anywhere else, a list of lines gives fronts that span lines, or cards with several second sides.
        if sum("\n" in front for front in fronts) * 3 > len(fronts) or (once < 0.7 and not everyday):
            return 0
        if everyday and sum(
            len(re.findall(rf"\n[^\n]*{re.escape(between_sides)}", r.strip())) for r in records
        ):
            split /= 2
    return _EVERYDAY.get(between_sides, 0.72) * split**0.5 + 0.05 * once if split > 0.5 or not everyday else 0


def _cards(source: Source, between_sides: str, between_cards: str) -> Iterator[tuple[str, str, str]]:
    """Quizlet quotes nothing, so a record with no second side is more of the card before it."""
    cards: list[tuple[str, str, list[str]]] = []
    records = source.text.split(between_cards)
    bulleted = sum(bool(_BULLET.match(record)) for record in records) * 2 > sum(map(bool, records))
    line = 1
    for index, record in enumerate(records):
        where = f"line {line}" if "\n" in between_cards else f"card {len(cards) + 1}"
        line += (record + between_cards).count("\n")
        front, found, back = record.partition(between_sides)
        if found and (front.strip() or back.strip()):
            front = _BULLET.sub("", front, count=1) if bulleted and _BULLET.match(front) else front
            cards.append((where, front.strip(), [back.rstrip("\t")]))
            if between_sides in _EVERYDAY and between_sides.strip() in ",;" and between_sides in back:
                source.note(where, f"{between_sides!r} occurs more than once, and the first was taken")
        elif not cards:
            if record.strip():
                source.note(where, f"{excerpt(record)} was taken for a title and left out")
        elif (
            record.strip()
            and between_sides != "\t"
            and between_cards == "\n"
            and _stands_alone(records, index)
        ):
            cards.append((where, record.strip(), []))
        elif not found:
            cards[-1][2].append(record)
            if record.strip():
                source.note(where, "it has no separator, so it was added to the card before it")
    for where, front, backs in cards:
        yield where, front, between_cards.join(backs).strip().removesuffix(between_cards).strip()


def _stands_alone(records: list[str], index: int) -> bool:
    """In a typed list, a line after a blank one is a heading or half a card."""
    return not records[index - 1].strip()
