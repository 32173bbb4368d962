"""Unlabelled cards that do not keep to the turns of the others."""

import re
from itertools import pairwise

from quizgen.errors import QuizgenError
from quizgen.formats.flashcards import GAP
from quizgen.formats.readers.pasted.blocks import CHOICE
from quizgen.formats.readers.pasted.furniture import Card
from quizgen.formats.source import Source

ADVICE = 'if the pairs are wrong, put "Q:" and "A:" before the sides'

_OFFERS_CHOICES = re.compile(r"\b(?:which|what)(?: \w+)? of (?:the following|these)\b", re.IGNORECASE)
_ENOUGH = 4


def mended(cards: list[Card], source: Source) -> list[Card]:
    """A front with no back may hold its own answer, or be the first paragraph of the next question."""
    kept: list[Card] = []
    for card, following in pairwise([*cards, Card(0)]):
        lines = "\n".join(card.front).strip().split("\n")
        if card.back or any(map(CHOICE.match, lines)) or _asks(lines[-1]):
            kept.append(card)
        elif len(lines) > 1 and lines[0].endswith(("?", ":")):
            kept.append(Card(card.line, lines[:1], lines[1:]))
            source.note(
                f"line {card.line}", f"the lines below the question were taken for its answer; {ADVICE}"
            )
        elif lines[-1].endswith(".") and following.back and any(map(CHOICE.match, following.front)):
            following.line, following.front = card.line, [*lines, "", *following.front]
            source.note(f"line {card.line}", f"taken for the start of the question below; {ADVICE}")
        else:
            kept.append(card)
    return kept


def refuse_unlettered_choices(cards: list[Card], source: Source) -> None:
    """Taken by turns, each question's first choice would pass for its answer, and the others for cards."""
    fronts = ["\n".join(card.front).strip() for card in cards]
    asking = [index for index, front in enumerate(fronts) if any(map(_asks, front.split("\n")))]
    steps = [after - before for before, after in pairwise(asking)]
    offering = [
        step for index, step in zip(asking, steps, strict=False) if _OFFERS_CHOICES.search(fronts[index])
    ]
    # Two choices look alike, where a term and its definition do not.
    others = [cards[index] for index in set(range(len(cards))) - set(asking) if cards[index].back]
    alike = sum(card.front[-1].endswith(".") == card.back[-1].endswith(".") for card in others)
    is_regular = len(steps) >= _ENOUGH and set(steps) <= {2, 3} and alike >= 0.7 * len(others)
    if is_regular or (len(offering) >= _ENOUGH and sum(step > 1 for step in offering) >= 0.8 * len(offering)):
        raise QuizgenError(
            f"{source.name}, line {cards[asking[0]].line}: there seem to be choices with no letters, "
            'so nothing shows the key. Put A), B), ... before the choices and "Answer: B" below them. '
            "If these are flashcards after all, use --format pasted."
        )


def _asks(line: str) -> bool:
    return bool(re.search(r"\?(?: |$)", line) or GAP.search(line))
