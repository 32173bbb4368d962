"""Quizlet's export, and any list like it: one separator between a card's sides and another between cards."""

import re
from collections.abc import Iterator

from quizgen.errors import QuizgenError
from quizgen.formats.card_lists import metadata_rows
from quizgen.formats.flashcards import flashcard_entry
from quizgen.formats.items import Item, Unusable, excerpt, parts_of
from quizgen.formats.readers.quizlet.records import records_of
from quizgen.formats.readers.quizlet.separators import ranked, unbolded
from quizgen.formats.source import Source

TITLE = "a list of cards such as Quizlet exports"

_BULLET = re.compile(r"(?:[-*•]|\d{1,4}[.)])\s+")


def confidence(source: Source) -> float:
    if source.options.separator or source.options.card_separator:
        return 0.99
    return ranked(source)[0][0] if source.text else 0


def read(source: Source) -> Iterator[Item]:
    (best, between_sides, between_cards), *others = ranked(source)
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


def _cards(source: Source, between_sides: str, between_cards: str) -> Iterator[tuple[str, str, str]]:
    """Quizlet quotes nothing, so a record with no second side is more of the card before it."""
    cards: list[tuple[str, str, list[str]]] = []
    records = records_of(unbolded(source), between_sides, between_cards)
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
            and not _is_later_paragraph(record, cards[-1][2][0])
        ):
            cards.append((where, record.strip(), []))
        elif not found:
            cards[-1][2].append(record)
            if record.strip():
                source.note(where, "it has no separator, so it was added to the card before it")
    for where, front, backs in cards:
        yield where, front, between_cards.join(backs).strip().removesuffix(between_cards).strip()


def _is_later_paragraph(record: str, back: str) -> bool:
    return record.rstrip().endswith(".") and back.rstrip().endswith((".", ":"))


def _stands_alone(records: list[str], index: int) -> bool:
    """In a typed list, a line after a blank one is a heading or half a card."""
    return not records[index - 1].strip()
