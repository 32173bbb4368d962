"""Unlabelled cards that do not keep to the turns of the others."""

import re
from collections import Counter
from itertools import groupby, pairwise
from statistics import median

from quizgen.errors import QuizgenError
from quizgen.formats.card_choices import right_choices, split_choices
from quizgen.formats.flashcards import GAP
from quizgen.formats.readers.pasted.blocks import CHOICE, runs_on
from quizgen.formats.readers.pasted.furniture import Card
from quizgen.formats.source import Source

ADVICE = 'if the pairs are wrong, put "Q:" and "A:" before the sides'

_OFFERS_CHOICES = re.compile(r"\b(?:which|what)(?: \w+)? of (?:the following|these)\b", re.IGNORECASE)
_ENOUGH = 4
_MAX_QUESTION_LINES = 10


def mended(cards: list[Card], source: Source) -> list[Card]:
    """A front with no back may hold its own answer, or be the first paragraph of the next question."""
    kept: list[Card] = []
    for card, following in pairwise([*cards, Card(0)]):
        lines = "\n".join(card.front).strip().split("\n")
        if card.back:
            kept.append(_with_choices_in_front(card))
        elif any(map(CHOICE.match, lines)) or _asks(lines[-1]):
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


def _with_choices_in_front(card: Card) -> Card:
    """Choices that stand apart from their stem pass for its answer, until the key comes after them."""
    filled = [index for index, line in enumerate(card.back) if line]
    if not CHOICE.match(card.back[filled[0]]):
        return card
    for last, end in pairwise(filled):
        if not runs_on(card.back[last], card.back[end]):
            front, back = card.front + card.back[:end], card.back[end:]
            choices = split_choices("\n".join(front))[1]
            return (
                Card(card.line, front, back)
                if choices and right_choices(choices, "\n".join(back), True)
                else card
            )
    return card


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
    offers = len(offering) >= _ENOUGH and sum(step > 1 for step in offering) >= 0.8 * len(offering)
    unasked = len(asking) < 0.6 * len(cards) and alike >= 0.7 * len(others)
    if is_regular or offers or (unasked and (_split_paragraphs(cards, source) or _has_long_stems(cards))):
        first = cards[asking[0] if asking else 0]
        raise QuizgenError(
            f"{source.name}, line {first.line}: there seem to be choices with no letters, "
            'so nothing shows the key. Put A), B), ... before the choices and "Answer: B" below them. '
            "If these are flashcards after all, use --format pasted."
        )


def _split_paragraphs(cards: list[Card], source: Source) -> bool:
    """Whether the text is in paragraphs the size of a question, most of which became several cards."""
    starts = {card.line for card in cards}
    groups = groupby(enumerate(source.lines, 1), key=lambda numbered: bool(numbered[1]))
    paragraphs = [[number for number, _ in group] for filled, group in groups if filled]
    split = sum(
        len(lines) <= _MAX_QUESTION_LINES and len(starts.intersection(lines)) > 1 for lines in paragraphs
    )
    return split > max(2, 0.6 * len(paragraphs))


def _has_long_stems(cards: list[Card]) -> bool:
    """Whether a long line comes at every fourth to sixth, with several cards made of each such run."""
    lengths = [len(line) for card in cards for line in card.front + card.back if line]
    usual = median(lengths or [0])
    stems = [index for index, length in enumerate(lengths) if length > 2 * usual]
    steps = Counter(after - before for before, after in pairwise(stems))
    regular = max(steps[4], steps[5], steps[6])
    return regular >= max(_ENOUGH, 0.8 * steps.total()) and len(cards) >= 1.5 * len(stems)


def _asks(line: str) -> bool:
    return bool(re.search(r"\?(?: |$)", line) or GAP.search(line))
