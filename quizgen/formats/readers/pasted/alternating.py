"""Cards with no labels, whose fronts and backs come by turns.

Counting off in twos would let one title, stray line or second paragraph shift every later pair. So each
block gets a score for how much it looks like a front, and the best-scoring way through the whole text wins
(Viterbi). A second pass uses what the first learned about this text's own fronts and backs.
"""

import math
import re
from collections import Counter
from enum import IntEnum
from itertools import pairwise

from quizgen.errors import QuizgenError
from quizgen.formats.card_choices import letter_positions, right_choices, split_choices, unlettered_choices
from quizgen.formats.flashcards import COMMAND, GAP, QUESTION_WORD, TRUE_OR_FALSE
from quizgen.formats.items import excerpt
from quizgen.formats.other_texts import refuse_prose
from quizgen.formats.readers.pasted.blocks import CHOICE, Block, blocks_of, gap_cues, number_cues, runs_on
from quizgen.formats.readers.pasted.furniture import (
    LIST_ITEM,
    Card,
    button_scores,
    remove_furniture,
    site_scores,
)
from quizgen.formats.readers.pasted.odd_cards import ADVICE, mended, refuse_unlettered_choices
from quizgen.formats.source import Source

MAX_BLOCKS = 120_000

_PERHAPS_ASKS = 1.2
_STATEMENT = -0.8
_VERDICT = re.compile(r"(?:true|false|yes|no)\b(?! or)|\(?[a-h](?:[.)]|$)", re.IGNORECASE)
_TASK = re.compile(r"\. (?:Find|Calculate|Compute|Determine|Estimate|Interpret) [^.]{1,200}\.$")
_SYMBOL = re.compile("[a-t]")
_FOLLOWS_ON = re.compile(
    r"[-*•] |(?:Also|However|But|So|Thus|Hence|Therefore|Note|For example|In other words|E\.g|Example)[ ,:.]"
    r"|(?:This|It|They) also "
)


class _Role(IntEnum):
    HEADER = 0
    FRONT = 1
    MORE_FRONT = 2
    BACK = 3
    MORE_BACK = 4
    BUTTON_IN_CARD = 5
    BUTTON = 6
    FOOTER = 7


_R = _Role
_IN_FRONT, _IN_BACK = (_R.FRONT, _R.MORE_FRONT, _R.BUTTON_IN_CARD), (_R.BACK, _R.MORE_BACK, _R.BUTTON)
_COSTS_FROM: dict[_Role, dict[_Role, float]] = {
    _R.HEADER: {_R.HEADER: 0},
    _R.FRONT: {_R.HEADER: 0, **dict.fromkeys(_IN_BACK, 0), **dict.fromkeys(_IN_FRONT, 3.5)},
    _R.MORE_FRONT: {_R.FRONT: 0, _R.MORE_FRONT: 0},
    _R.BACK: dict.fromkeys(_IN_FRONT, 0),
    _R.MORE_BACK: {_R.BACK: 0.5, _R.MORE_BACK: 0},
    _R.BUTTON_IN_CARD: dict.fromkeys(_IN_FRONT, 0),
    _R.BUTTON: {**dict.fromkeys(_IN_BACK, 0), _R.HEADER: 0},
    _R.FOOTER: {**dict.fromkeys(_IN_BACK, 3), _R.FOOTER: 0},
}


def alternating_cards(lines: list[str], source: Source) -> list[Card]:
    if not source.options.format:
        refuse_prose(source)
    blocks = blocks_of(lines)
    if len(blocks) > MAX_BLOCKS:
        raise QuizgenError(f"{source.name} has more than {MAX_BLOCKS:,} paragraphs, which is the limit.")
    texts = [block.text for block in blocks]
    cues = _cues(texts)
    others = list(map(_other_scores, texts, ["", *texts], site_scores(texts), button_scores(texts)))
    traits = [_traits(block) for block in blocks]
    scores = [cue + gap for cue, gap in zip(cues, gap_cues(blocks), strict=True)]
    for other, cue in zip(others, number_cues(blocks), strict=True):
        other[_R.FRONT] += cue
    for index in _later_paragraphs(texts, cues):
        others[index][_R.FRONT] -= 4 if "".join(texts[index + 1 : index + 2]).endswith(".") else 2.5
        others[index][_R.MORE_BACK] += 1
    roles = _best_roles(scores, others)
    for _ in range(2 if len(blocks) >= 12 else 0):
        learned = _learned(traits, roles)
        roles = _best_roles([score + more for score, more in zip(scores, learned, strict=True)], others)
    if _has_definitions_first(roles, cues):
        roles = [_R.FRONT, _R.BACK] * (len(roles) // 2)
    cards = _cards(blocks, roles, source)
    if cards and sum(abs(cue) >= 1 for cue in cues) * 5 < len(cards):
        source.note("", f"little but their order tells fronts from backs; {ADVICE}")
    remove_furniture(cards, source)
    if not source.options.format:
        refuse_unlettered_choices(cards, source)
    return mended(cards, source)


def _cues(texts: list[str]) -> list[float]:
    """Each block's own cue, corrected by the block before it."""
    cues = list(map(_cue, texts))
    for index, (before, text) in enumerate(pairwise(texts), 1):
        if unlettered_choices(before, text):
            cues[index - 1 : index + 1] = [4, -2.5]
        elif CHOICE.match(before) and _is_key_of(before, text):
            cues[index - 1 : index + 1] = [0, -2.5]
        elif before.endswith("?") and cues[index] == _PERHAPS_ASKS and QUESTION_WORD.match(text):
            cues[index] = 0  # "When the rows are few" answers the question above.
        elif _SYMBOL.fullmatch(text) and not (CHOICE.match(before) or cues[index - 1] >= 1):
            cues[index] = 0.2  # With nothing asked before it, n or r is a term and no choice's letter.
    return cues


def _is_key_of(paragraph: str, text: str) -> bool:
    choices = split_choices(f"Stem\n{paragraph}")[1]
    return bool(choices and right_choices(choices, text, lettered=True))


def _cue(text: str) -> float:
    """Above 0 for what looks like a question in any text, and below for an answer."""
    first = text.partition("\n")[0]
    bare = re.sub(r"^\d{1,4}[.)]\s+", "", first)
    if TRUE_OR_FALSE.match(bare) or GAP.search(text):
        return 3
    if _VERDICT.match(first) or letter_positions(first):
        return -2.5
    if first.endswith("?") or text.endswith("?"):
        return 4
    if len(text) < 5000 and (split := split_choices(text))[1] and split[2]:
        return 4
    if (QUESTION_WORD.match(bare) and not bare.endswith(".")) or COMMAND.match(bare) or _TASK.search(text):
        return _PERHAPS_ASKS
    if _FOLLOWS_ON.match(text):
        return -2
    return _STATEMENT if text.endswith(".") or LIST_ITEM.match(text) else 0.2


def _later_paragraphs(texts: list[str], cues: list[float]) -> list[int]:
    """Sentences that follow a sentence, and that no key follows. Unless all is sentences, they go on."""
    states = [cue < 0 and text.endswith(".") for text, cue in zip(texts, cues, strict=True)]
    if sum(states) > 0.88 * len(texts):
        return []
    is_keyed = [bool(_VERDICT.match(text) or CHOICE.match(text)) for text in [*texts[1:], ""]]
    return [
        index
        for index in range(1, len(texts))
        if states[index - 1] and states[index] and not is_keyed[index] and texts[index].count(" ") > 3
    ]


def _has_definitions_first(roles: list[_Role], cues: list[float]) -> bool:
    """Read as terms first, such a list leaves a sentence over at its start and a term at its end."""
    return (
        len(roles) > 4
        and roles[:-1] == [_R.HEADER, *[_R.FRONT, _R.BACK] * (len(roles) // 2 - 1)]
        and cues[0] == _STATEMENT
        and max(cues[1::2]) < 4
    )


def _other_scores(text: str, before: str, site: float, button: float) -> dict[_Role, float]:
    """What each role gains or loses, apart from the block's likeness to a front."""
    if _VERDICT.match(text):
        button = -math.inf
    next_choice = runs_on(before, text)
    first_choice = bool(CHOICE.match(text)) and text.lstrip("([")[0] in "aA"
    listed = bool(LIST_ITEM.match(text)) and (before.endswith(":") or bool(LIST_ITEM.match(before)))
    return {
        _R.HEADER: site - 1,
        _R.FRONT: -site - 5 * (button > 0) - 3 * next_choice,
        _R.MORE_FRONT: 3.5 if next_choice else 1.5 if first_choice else -4,
        _R.BACK: -site - 1.5 * (button > 0),
        _R.MORE_BACK: -site + (0 if listed or before.endswith(":") else _cost_of_more(text)),
        _R.BUTTON_IN_CARD: button,
        _R.BUTTON: button,
        _R.FOOTER: 1.5 * site - 1,
    }


def _cost_of_more(text: str) -> float:
    if _FOLLOWS_ON.match(text) and not text.endswith("?"):
        return -0.5
    return -1.5 if text.endswith(".") else -2.5


def _traits(block: Block) -> list[str]:
    text = block.text
    return [
        f"ends {text[-1] if text[-1] in '.?:!' else ''}",
        f"length {min(len(text[:500].split()).bit_length(), 5)}",
        f"starts {'digit' if text[0].isdigit() else text[0].isupper()} {text[0].isascii()}",
        f"word {text.split(maxsplit=1)[0].lower()}",
    ]


def _learned(traits: list[list[str]], roles: list[_Role]) -> list[float]:
    """Half the log odds that a block with these traits is a front (naive Bayes), leaving its own out."""
    counts = {
        side: Counter(trait for own, role in zip(traits, roles, strict=True) if role is side for trait in own)
        for side in (_R.FRONT, _R.BACK)
    }
    scores = []
    for own, role in zip(traits, roles, strict=True):
        front, back = ([counts[side][trait] - (role is side) + 2 for trait in own] for side in counts)
        scores.append(max(-3, min(3, math.log(math.prod(front) / math.prod(back)) / 2)))
    return scores


def _best_roles(scores: list[float], others: list[dict[_Role, float]]) -> list[_Role]:
    best = [0.0] + [-math.inf] * (len(_Role) - 1)
    came_from: list[list[_Role]] = []
    for score, other in zip(scores, others, strict=True):
        score = 0 if max(other[_R.BUTTON], other[_R.HEADER]) > 0 else score
        asks = max(score, 0)
        goes_on = min(asks, 1) + (min(score, 0) / 2 if other[_R.MORE_FRONT] < 0 else 0)
        likeness = (-asks / 2, score, goes_on, -score, -asks - min(score, 0) / 2, 0, 0, -asks / 2)
        steps = [max((best[old] - cost, old) for old, cost in _COSTS_FROM[role].items()) for role in _Role]
        best = [total + likeness[role] + other[role] for role, (total, _) in zip(_Role, steps, strict=True)]
        came_from.append([old for _, old in steps])
    role = max(_Role, key=lambda role: best[role] - (99 if role is _R.HEADER else 3.5 * (role in _IN_FRONT)))
    roles = []
    for step in reversed(came_from):
        roles.append(role)
        role = step[role]
    return roles[::-1]


def _cards(blocks: list[Block], roles: list[_Role], source: Source) -> list[Card]:
    cards: list[Card] = []
    left_out: dict[str, list[Block]] = {}
    for block, role in zip(blocks, roles, strict=True):
        lines = [""] * bool(block.gap) + block.text.split("\n")
        if role is _R.FRONT:
            cards.append(Card(block.line, lines))
        elif role is _R.MORE_FRONT:
            cards[-1].front += lines
        elif role in (_R.BACK, _R.MORE_BACK):
            cards[-1].back += lines
            if role is _R.MORE_BACK and block.gap:
                source.note(f"line {block.line}", f"taken for more of the answer above; {ADVICE}")
        else:
            kinds = {_R.HEADER: "a title or header", _R.FOOTER: "a footer"}
            left_out.setdefault(kinds.get(role, "a button or counter that repeats"), []).append(block)
    for what, (first, *others) in left_out.items():
        text = excerpt(first.text) + (
            f", with {len(others)} more up to line {others[-1].line}," if others else ""
        )
        source.note(f"line {first.line}", f"{text} was taken for {what} and left out")
    return cards
