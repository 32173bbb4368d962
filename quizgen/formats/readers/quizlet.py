"""Quizlet's export, and any list like it: one separator between a card's sides and another between cards."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import median

from quizgen.errors import QuizgenError
from quizgen.formats.card_choices import split_choices, unlettered_choices
from quizgen.formats.card_lists import metadata_rows
from quizgen.formats.flashcards import flashcard_entry
from quizgen.formats.items import Item, Unusable, excerpt, parts_of
from quizgen.formats.source import Source

TITLE = "a list of cards such as Quizlet exports"

_MARK = re.compile(
    r"\t| (?:A|(?:Correct )?[Aa]nswer): |\? (?![-–—]|A: |(?:Correct )?[Aa]nswer: )|<[A-Za-z_-]{1,12}>"
    r"|[^\w\s.?!'\"()\[\]’”“]{2,12}| [-–—=/:→] |: |[|;,~^@#=]"
)
_EVERYDAY = {",": 0.55, "? ": 0.58, ": ": 0.6, ";": 0.62, " = ": 0.6, " - ": 0.66, " – ": 0.66, " — ": 0.66}
"""These also turn up in running text, which makes them weaker evidence."""
_FORMULA = re.compile(r"\$[^\s$][^$\t\n]{0,200}\$(?![\d$])|\\\([^\t\n]{1,200}?\\\)")
_CLAUSE = re.compile(r"(?:[^\s,]+ ){2,}+[^\s,]+, .*\.$")
_BULLET = re.compile(r"(?:[-*•]|\d{1,4}[.)])\s+")
_BOLD_FRONT = re.compile(r"^((?:[-*•] |\d{1,4}[.)] )?)\*\*([^*\n]+)\*\*", re.MULTILINE)
_MORE_BACK = re.compile(r"\(?[A-Ha-h][.)]\s|(?:explanation|rationale)\b", re.IGNORECASE)
_MAX_FRONT_LINES = 30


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
    for score, other, ends in others:
        if ends == between_cards and score >= best - 0.05 and other.strip() != between_sides.strip():
            text = f"sides were split at {between_sides!r}; to split at {other!r}, name it with --separator"
            source.note("", text)
            break
    cards = list(_cards(source, between_sides, between_cards))
    above = metadata_rows([(int(where.split()[1]), front) for where, front, _ in cards])
    for where, front, back in cards[:above]:
        source.note(where, f"{excerpt(f'{front} {back}')} was taken for a title and left out")
    del cards[:above]
    questions_second = sum(back.endswith("?") - front.endswith("?") for _, front, back in cards)
    swap = source.options.swap or questions_second * 2 > len(cards)
    if swap and not source.options.swap:
        source.note("", "the second side of most cards is the question, so the sides were swapped")
    for where, front, back in cards:
        if not back:
            yield Item(where, [Unusable(f"{excerpt(front)} has no second side")])
        else:
            yield Item(
                where, parts_of(flashcard_entry, *((back, front) if swap else (front, back)), source.convert)
            )


def _text(source: Source) -> str:
    """Without the bold on the fronts, which would pass for a separator."""
    return _BOLD_FRONT.sub(r"\1\2", source.text) if source.is_markdown else source.text


def _ranked(source: Source) -> list[tuple[float, str, str]]:
    """Pairs of separators (between sides, between cards), the likeliest first."""
    sample = _FORMULA.sub(lambda maths: re.sub(r"\W", "", maths[0]), _text(source)[:30_000]).strip("\n")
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
    """How well two separators explain the text, from 0 to about 0.8."""
    records = _with_whole_fronts(sample.split(between_cards), between_sides, between_cards)
    records = [record.strip() for record in records if record.strip()]
    split = [record for record in records if between_sides in record]
    fronts = [record.partition(between_sides)[0] for record in split]
    everyday = between_sides in _EVERYDAY or (len(between_sides) == 1 and between_sides not in "\t|")
    needed = 0.4 if between_sides + between_cards == "\t\n" else 0.75 if everyday else 0.6
    if len(split) < max(needed * len(records), 2 if everyday or between_cards != "\n" else 1):
        return 0
    if sum(not front for front in fronts) * 2 >= len(fronts):
        return 0  # A mark that starts its lines, as "##" does.
    if between_sides != "\t" and len(records) == 1 and sample.count(between_sides) > 2:
        return 0  # It parts the cards.
    if everyday and (len(set(fronts)) * 2 <= len(fronts) or median(map(len, fronts)) > 80):
        return 0  # Labels such as "Q: ", or prose.
    if between_sides == "," and sum(bool(_CLAUSE.match(record)) for record in split) * 2 > len(split):
        return 0
    once = sum(record.count(between_sides) == 1 for record in split) / len(records)
    if between_cards != "\n":
        # Cut at some other mark, a text of lines gives sides that span lines, and cards of many sides.
        spanning = sum("\n" in text for text in (split if everyday else fronts))
        if spanning * 3 > len(split) or (once < 0.7 and not everyday):
            return 0
        if between_cards != "\n\n" and between_sides not in records[0]:
            return 0
    return (
        _EVERYDAY.get(between_sides, 0.55 if everyday else 0.72) * (len(split) / len(records)) ** 0.5
        + once / 20
    )


def _cards(source: Source, between_sides: str, between_cards: str) -> Iterator[tuple[str, str, str]]:
    """Quizlet quotes nothing, so a record with no second side is more of the card before it."""
    cards: list[tuple[str, str, list[str]]] = []
    records = _with_whole_fronts(_text(source).split(between_cards), between_sides, between_cards)
    bulleted = sum(bool(_BULLET.match(record)) for record in records) * 2 > sum(map(bool, records))
    line = 1
    for index, record in enumerate(records):
        where = f"line {line}" if "\n" in between_cards else f"card {len(cards) + 1}"
        line += (record + between_cards).count("\n")
        front, found, back = record.partition(between_sides)
        if found and (back.strip() or (cards and front.strip())):
            front = _BULLET.sub("", front, count=1) if bulleted and _BULLET.match(front) else front
            cards.append((where, front.strip() + "?" * (between_sides == "? "), [back.rstrip("\t")]))
            if between_cards == "\n" and "\n" in front.strip():
                source.note(where, "the lines above its choices were taken for the question")
            if " " not in between_sides and between_sides in back.strip():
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


def _with_whole_fronts(records: list[str], between_sides: str, between_cards: str) -> list[str]:
    """A front's line breaks are not quoted either, so its lines before the last look like records."""
    if between_cards != "\n" or between_sides in _EVERYDAY:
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


def _stands_alone(records: list[str], index: int) -> bool:
    """In a typed list, a line after a blank one is a heading or half a card."""
    return not records[index - 1].strip()
