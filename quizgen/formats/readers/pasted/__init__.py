"""Text pasted from a flashcard site or a document, recognized by its structure."""

from collections.abc import Iterator

from quizgen.formats.flashcards import flashcard_entry
from quizgen.formats.items import Item, Unusable, excerpt, parts_of
from quizgen.formats.readers.pasted.alternating import alternating_cards
from quizgen.formats.readers.pasted.labelled import is_labelled, labelled_cards
from quizgen.formats.source import Source
from quizgen.formats.texts import from_markdown, from_plain
from quizgen.formats.xml_elements import root_name

TITLE = "pasted text"


def confidence(source: Source) -> float:
    if not source.text or root_name(source.text) or source.head.startswith(("{", "[{", "[\n")):
        return 0
    if is_labelled(source.lines[:2000]):
        return 0.86
    lines = source.head.split("\n")
    if len(lines) > 3 and all(line.endswith(".") and line.count(" ") > 3 for line in lines):
        return 0  # Prose.
    # Questions and answers by turns outweigh a comma or a colon that happens to be on most lines.
    return 0.7 if 0.25 < sum(line.endswith("?") for line in lines) / len(lines) <= 0.55 else 0.3


def read(source: Source) -> Iterator[Item]:
    convert = from_markdown if source.suffix == ".md" else from_plain
    for card in labelled_cards(source) if is_labelled(source.lines) else alternating_cards(source):
        front, back = "\n".join(card.front).strip(), "\n".join(card.back).strip()
        where = f"line {card.line}"
        if not back:
            yield Item(where, [Unusable(f"{excerpt(front)} has no answer")])
        else:
            sides = (back, front) if source.options.swap else (front, back)
            yield Item(where, parts_of(flashcard_entry, *sides, convert))
