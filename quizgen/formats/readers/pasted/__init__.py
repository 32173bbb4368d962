"""Text pasted from a flashcard site or a document, recognized by its structure."""

import re
from collections.abc import Iterator

from quizgen.formats.card_choices import split_choices
from quizgen.formats.flashcards import flashcard_entry
from quizgen.formats.interruptions import uninterrupted
from quizgen.formats.items import Item, Unusable, excerpt, parts_of
from quizgen.formats.readers.pasted.alternating import alternating_cards
from quizgen.formats.readers.pasted.labelled import is_labelled, labelled_cards
from quizgen.formats.source import Source
from quizgen.formats.xml_elements import root_name

TITLE = "pasted text"

_STATED_SIZE = re.compile(
    r"in this set \((\d{1,5})\)|\b(\d{1,5}) (?:cards|terms)(?: in this set|\)?$)", re.I | re.M
)


def confidence(source: Source) -> float:
    if not source.text or root_name(source.text) or source.head.startswith(("{", "[{", "[\n")):
        return 0
    if is_labelled(source.lines[:2000]):
        return 0.86
    lines = source.head.split("\n")
    # Questions and answers by turns outweigh a comma or a colon that happens to be on most lines.
    asking = sum(line.endswith("?") or ("\t" not in line and split_choices(line)[2]) for line in lines)
    return 0.7 if 0.25 < asking / len(lines) <= 0.55 else 0.3


def read(source: Source) -> Iterator[Item]:
    lines = uninterrupted(source)
    cards = (labelled_cards if is_labelled(lines) else alternating_cards)(lines, source)
    stated = _STATED_SIZE.search("\n".join(source.lines[: cards[0].line - 1])) if cards else None
    if stated and (size := int(stated[1] or stated[2])) != len(cards):
        source.note(
            "", f"the page speaks of {size} cards, but {len(cards)} were found; was all of it copied?"
        )
    for card in cards:
        front, back = "\n".join(card.front).strip(), "\n".join(card.back).strip()
        where = f"line {card.line}"
        if not back:
            yield Item(where, [Unusable(f"{excerpt(front)} has no answer")])
        else:
            sides = (back, front) if source.options.swap else (front, back)
            yield Item(where, parts_of(flashcard_entry, *sides, source.convert))
