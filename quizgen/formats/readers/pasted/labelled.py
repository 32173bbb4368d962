"""Cards whose sides have labels: Q and A, "Question 1" and "Answer 1", "Front:" and "Back:"."""

import re
from collections import Counter
from dataclasses import dataclass

from quizgen.formats.card_choices import split_choices
from quizgen.formats.items import excerpt
from quizgen.formats.readers.pasted.furniture import Card, remove_furniture
from quizgen.formats.source import Source

_FRONTS = "question|ques|q|front|term|prompt|problem|exercise|frage|pregunta|pergunta|domanda|vraag|вопрос"
_BACKS = (
    "answer|ans|a|back|definition|def|solution|antwort|réponse|respuesta|resposta|risposta|antwoord|ответ|r"
)
_LABEL = re.compile(
    rf"[#*_ \t]{{0,8}}(?:\d{{1,5}}[.)] )?(?:(?P<front>{_FRONTS})|(?P<back>{_BACKS}))"
    r" ?#?(?P<number>\d{1,5})?(?: (?:of|/) \d+)?[*_]{0,2}"
    r"(?P<mark>$| ?:|[.)](?=\s|$)|(?<=\d)[.)](?=\*\*)| ?[-–—] )[*_]{0,2}\s*",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"[#* ]{0,6}(?P<number>\d{1,5})[.)]\s+")
_COUNTER = re.compile(
    r"(?:[#* ]*(?:flash)?card #?|#)?\d{1,5}[.:]?(?: ?(?:/|of) ?\d+)?\**$|[-=_*]{3,}$", re.IGNORECASE
)
_RULE = re.compile(r"(?:[-=_*]{3,})?$")
_HEADING = re.compile(r"#{2,6} |# (?=[A-Z])")
_CHAPTER = re.compile(
    r"(?:chapter|unit|week|section|module|lecture|lesson|topic) \d{1,3}(?:(?:[:.]| [-–]) [^.?]{1,60})?$", re.I
)
_SYMBOL = re.compile(r"(?:Q[123]|[rR]2?)(?:$| ?[-–—] )")
_ASKS = re.compile(r"\w\?(?: |$)")
_SECOND_CHOICE = re.compile(r"\s*[Bb]([.):]| -)")


@dataclass(frozen=True, slots=True)
class _Label:
    index: int
    is_front: bool
    number: str
    end: int


def is_labelled(lines: list[str]) -> bool:
    """Whether labels, and not mere turns, mark the cards."""
    labels = _labels(lines)
    fronts = sum(label.is_front for label in labels)
    backs = len(labels) - fronts
    if len(labels) == 2 and labels[1].index == labels[0].index + 1 and lines[labels[0].index].isalpha():
        return False  # Column headings.
    if backs * 2 < sum(bool(_ASKS.search(line)) for line in lines) and not any(map(_has_front_label, lines)):
        return False  # Only the odd answer has a label.
    return bool(fronts and backs * 2 >= fronts and len(labels) * 25 >= sum(map(bool, lines)) - 100)


def _has_front_label(line: str) -> bool:
    label = _LABEL.match(line)
    return bool(label and label["front"])


def labelled_cards(lines: list[str], source: Source) -> list[Card]:
    labels = _labels(lines)
    sides = [
        [lines[label.index][label.end :], *lines[label.index + 1 : end]]
        for label, end in zip(labels, [*(label.index for label in labels[1:]), len(lines)], strict=True)
    ]
    while sides[-1] and _RULE.match(sides[-1][-1]):
        sides[-1].pop()
    header = [line for line in lines[: labels[0].index] if line]
    for side, following in zip(sides, labels[1:], strict=False):
        if following.is_front:
            _cut_chapter_title(side, source)
    _cut_counters([header, *sides], [label.is_front for label in labels])
    if header:
        source.note("", f"the text from {excerpt(header[0])} to the first card was left out")
    cards: list[Card] = []
    by_number: dict[str, Card] = {}
    latest = ""
    for label, side in zip(labels, sides, strict=True):
        if label.is_front:
            _drop_section_title(side)
            cards.append(Card(label.index + 1, side))
            by_number[label.number], latest = cards[-1], label.number
            continue
        # Numbered answers may come in a section of their own, after all the questions.
        card = by_number.get(label.number if latest and label.number else latest)
        if card and not card.back:
            card.back = side
        else:
            cards.append(Card(label.index + 1, [], side))
    for card in cards:
        if card.front and lines[card.line - 1].startswith("#"):
            card.front[0] = re.sub(r" #+$", "", card.front[0])
            if card.front[0] and not card.back and not split_choices("\n".join(card.front))[2]:
                card.front, card.back = (
                    card.front[:1],
                    card.front[1:],
                )  # The heading asks, and its text answers.
    remove_furniture(cards, source)
    return cards


def _labels(lines: list[str]) -> list[_Label]:
    found = _without_symbols([(i, label) for i, line in enumerate(lines) if (label := _LABEL.match(line))])
    # One kind of label marks the cards. Another, such as "Term:" within an answer, is part of the text.
    words = [[label[side].lower() for _, label in found if label[side]] for side in ("front", "back")]
    fronts, backs = map(Counter, words)
    front_word = max(fronts, key=lambda word: fronts[word], default="")
    back_word = max(
        backs, key=lambda word: backs[word] * min(len(word), 2), default=""
    )  # "A" is a choice too.
    if not back_word:
        return []
    if fronts.total() * 3 < backs[back_word]:
        return _numbered_fronts(lines, [(i, x) for i, x in found if (x["back"] or "").lower() == back_word])
    labels: list[_Label] = []
    for index, label in found:
        word = (label["front"] or label["back"]).lower()
        if word not in (front_word, back_word) and not (label["front"] and word[0] == front_word[0] == "q"):
            continue
        if word == "a" and not label["number"]:
            answered = not labels or not labels[-1].is_front
            if answered or _is_first_choice(lines, index, label):
                continue
        labels.append(_Label(index, bool(label["front"]), label["number"] or "", label.end()))
    return labels


def _without_symbols(found: list[tuple[int, re.Match[str]]]) -> list[tuple[int, re.Match[str]]]:
    """A quartile or a correlation is a label only among others that are written like it."""
    alike = Counter(_style(label) for _, label in found)
    backs = sum(bool(label["back"]) and not _SYMBOL.match(label.string) for _, label in found)
    numbers = [label["number"] for _, label in found if label["front"]]
    counts_cards = numbers == ["1", "2", "3"][: max(backs, 2)]
    return [
        (index, label)
        for index, label in found
        if not _SYMBOL.match(label.string) or alike[_style(label)] > 3 or (counts_cards and label["front"])
    ]


def _style(label: re.Match[str]) -> tuple[str, bool, str]:
    return (label["front"] or label["back"]).lower(), bool(label["number"]), label["mark"].strip()


def _is_first_choice(lines: list[str], index: int, label: re.Match[str]) -> bool:
    following = next((line for line in lines[index + 1 : index + 4] if line), "")
    second = _SECOND_CHOICE.match(following)
    return label.end() < len(lines[index]) and bool(
        (second and second[1].strip() == label["mark"].strip())
        or re.search(rf"\sB{re.escape(label['mark'])}\s", lines[index])
    )


def _numbered_fronts(lines: list[str], backs: list[tuple[int, re.Match[str]]]) -> list[_Label]:
    """Where only answers have a label, a question starts at the next number, or else at its paragraph."""
    labels: list[_Label] = []
    after, expected = -1, 0
    for index, back in backs:
        if back["back"].lower() in ("a", "r") and (
            back["mark"] != ":" or _is_first_choice(lines, index, back)
        ):
            continue
        between = range(after + 1, index)
        numbers = [(i, number) for i in between if (number := _NUMBERED.match(lines[i]))]
        wanted = [(i, number) for i, number in numbers if int(number["number"]) == expected + 1]
        filled = [i for i in between if lines[i]]
        if not filled:
            continue
        paragraphs = [i for i in filled if not i or not lines[i - 1]]
        # Code, a table or choices may stand between a question and its answer.
        asking = [i for i in filled if _ASKS.search(lines[i])]
        paragraph = max(
            (i for i in paragraphs if not asking or i <= asking[-1]), default=(asking or filled)[-1]
        )
        start, number = (
            wanted[-1] if wanted else next(((i, n) for i, n in numbers if i >= paragraph), (0, None))
        )
        if number:
            expected = int(number["number"])
            # A question that lacks its answer must not become the end of the answer before it.
            for i, earlier in numbers if not wanted else ():
                if i < start and int(earlier["number"]) == expected - 1 and lines[i].endswith("?"):
                    labels.append(_Label(i, True, "", earlier.end()))
            for i, later in numbers if wanted else ():
                if i > start and int(later["number"]) == expected + 1 and not lines[i - 1]:
                    labels.append(_Label(start, True, "", number.end()))
                    start, number, expected = i, later, expected + 1
        labels.append(_Label(start if number else paragraph, True, "", number.end() if number else 0))
        labels.append(_Label(index, False, "", back.end()))
        after = index
    return labels


def _cut_counters(pieces: list[list[str]], next_is_front: list[bool]) -> None:
    """A card's number, or a rule, stands before its label and so at the end of the piece before."""
    before_fronts = [piece for piece, is_front in zip(pieces, next_is_front, strict=False) if is_front]
    for piece in before_fronts[1:]:
        _cut_headings(piece)
    for _ in ("a number", "a rule"):
        for piece in pieces:
            while piece and not piece[-1]:
                piece.pop()
        last = [piece[-1].strip() if piece else "" for piece in before_fronts]
        # An answer may be a number too. Then it is all that its side holds, and is out of sequence.
        counted = [
            piece
            for piece, line, before in zip(before_fronts, last, ["", *last], strict=False)
            if _COUNTER.match(line) and (piece is pieces[0] or any(piece[:-1]) or _follows(before, line))
        ]
        sure = sum(piece is pieces[0] or any(piece[:-1]) for piece in counted)
        for piece in counted if sure * 2 >= len(before_fronts) else ():
            piece.pop()


def _cut_headings(piece: list[str]) -> None:
    """A heading with nothing below it belongs to the cards that follow."""
    end = len(piece)
    while end > 1 and (_RULE.match(piece[end - 1]) or _HEADING.match(piece[end - 1])):
        end -= 1
    if any(piece[:end]):
        del piece[end:]


def _cut_chapter_title(side: list[str], source: Source) -> None:
    filled = [index for index, line in enumerate(side) if line]
    if len(filled) > 1 and not side[filled[-1] - 1] and _CHAPTER.match(side[filled[-1]]):
        source.note("", f"{excerpt(side[filled[-1]])} was taken for a heading and left out")
        del side[filled[-1] :]


def _follows(before: str, counter: str) -> bool:
    numbers = [re.search(r"\d{1,5}", text) for text in (before, counter)]
    return bool(numbers[0] and numbers[1] and int(numbers[0][0]) + 1 == int(numbers[1][0]))


def _drop_section_title(front: list[str]) -> None:
    """The "Answers" that follows the last question when the answers have a section of their own."""
    if len(front) > 1 and re.fullmatch(r"\W*(?:answers|answer key|solutions)\W*", front[-1], re.IGNORECASE):
        front.pop()
