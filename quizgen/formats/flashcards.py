"""A flashcard becomes a question that can be graded where it leaves no doubt, and stays a card otherwise."""

import re
from collections.abc import Callable
from string import ascii_lowercase

from quizgen.formats.entries import (
    Answer,
    card_entry,
    choice_or_truefalse_entry,
    short_entry,
    truefalse_entry,
    truth_of,
)
from quizgen.formats.items import Entry, Unusable, excerpt, noted

Convert = Callable[[str], str]

# Text from Anki is Markdown already, so a mark may have a backslash before it.
QUESTION_NUMBER = re.compile(r"(?:(?:Q|Question) ?\d{0,5}\\?[.):]|\d{1,5}\\?[.)])\s+(?=\S)", re.IGNORECASE)
GAP = re.compile(r"(?:\\?_){3,}")
TRUE_OR_FALSE = re.compile(r"\(?\b(?:true ?(?:or|/) ?false|T ?(?:or|/) ?F)\b\)?[ :?.,–—-]*", re.IGNORECASE)
SELECT_ALL = re.compile(r"\b(?:select|choose|check|mark|tick) all\b|\ball that apply\b", re.IGNORECASE)
QUESTION_WORD = re.compile(r"(?:what|which|who|whom|whose|when|where|why|how)\b", re.IGNORECASE)

_LABEL = re.compile(r"(?<!\S)(\(?)([A-Ta-t]|[1-9])\\?([.):])(?:\s+|(?<=\))(?=\w))")
_DOUBT = re.compile(r"\s?(?:\(\?+\)|\?+|\((?:not sure|unsure|i think|maybe|probably)\??\))$", re.IGNORECASE)
_ANSWER_LEAD = re.compile(
    r"(?:the )?(?:correct |right )?(?:answers?|ans)(?: is| are|\s?[:=])\s*", re.IGNORECASE
)
_LETTERS = re.compile(r"\(?[a-t]\)?(?:(?:, ?(?:and )?| and | ?[&;+] ?| )\(?[a-t]\)?){0,19}\.?", re.IGNORECASE)
_LEADING_LETTER = re.compile(r"\(?([a-t])(?:\\?[.):,]| [-–—]| (?=because|since))\s*", re.IGNORECASE)
_REASON = re.compile(r"(?:because|since|explanation|rationale)\b", re.IGNORECASE)
_VERDICT = re.compile(r"(\w+)(?:$|\s*\n|[.,:;!]|\s[-–—]|[–—]|\s(?=\(|because\b|since\b))\s*")
_TYPEABLE = re.compile(r"[^\W_][\w'’-]*(?: [\w'’-]+){0,3}")


def flashcard_entry(front: str, back: str, convert: Convert) -> Entry:
    """`convert` turns a piece of either side into Markdown."""
    front, back = front.strip(), back.strip()
    if not front:
        raise Unusable(f"the answer {excerpt(back)} has no question")
    if (number := QUESTION_NUMBER.match(front)) and not re.search(r"\s2\\?[.)]\s", front):
        front = front[number.end() :]
    first_line, newline, rest = back.partition("\n")
    doubt = _DOUBT.search(first_line[-20:])
    key = first_line.removesuffix(doubt[0] if doubt else "") + newline + rest
    key = key[lead.end() :] if (lead := _ANSWER_LEAD.match(key)) else key
    for reading in (_with_choices, _true_or_false, _fill_in):
        if entry := reading(front, key, convert):
            return noted(entry, "its author doubted the answer: check it") if doubt else entry
    return card_entry(convert(front), convert(back))


def split_choices(text: str) -> tuple[str, list[str], bool]:
    """The stem, the choices after it (on one line or several), and whether letters label them."""
    runs: dict[tuple[str, str, str], list[re.Match[str]]] = {}
    for label in _LABEL.finditer(text):
        first = "1" if label[2].isdigit() else "A" if label[2].isupper() else "a"
        style = (label[1], first, label[3])
        run = runs.setdefault(style, [])
        if label[2] == first and len(run) < 2:
            run[:] = [label]
        elif run and ord(label[2]) - ord(first) == len(run):
            run.append(label)
        elif len(run) > 1 and ord(label[2]) - ord(first) <= len(run) + 1:
            return text, [], False  # A label is repeated or missing, so where a choice ends is a guess.
    found = [run for run in runs.values() if len(run) > 1 and run[0].start()]
    if not found:
        return text, [], False
    run = max(found, key=lambda run: run[0].start())
    ends = [label.start() for label in run[1:]] + [len(text)]
    choices = [text[label.end() : end].strip().rstrip(",;\\") for label, end in zip(run, ends, strict=True)]
    return text[: run[0].start()].strip().rstrip("\\"), choices, run[0][2].isalpha()


def letter_positions(text: str) -> list[int] | None:
    """Where the letters of "B", "(a), (c)" or "A and C" point, counting from 0."""
    if not _LETTERS.fullmatch(text):
        return None
    return [ascii_lowercase.index(letter) for letter in re.findall(r"\b[a-t]\b", text.lower())]


def same_words(first: str, second: str) -> bool:
    return _words(first) == _words(second)


def _words(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip(".\\ ")


def _with_choices(front: str, back: str, convert: Convert) -> Entry | None:
    stem, choices, lettered = split_choices(front)
    found = _right_choices(choices, back, lettered) if choices and all(choices) else None
    if not found:
        return None
    right, explanation = found
    answers = [Answer(convert(text), 100 * (position in right)) for position, text in enumerate(choices)]
    multi = len(right) > 1 or bool(SELECT_ALL.search(stem))
    return choice_or_truefalse_entry(convert(stem), answers, convert(explanation), multi)


def _right_choices(choices: list[str], back: str, lettered: bool) -> tuple[set[int], str] | None:
    """The choices that the back names, and the rest of the back."""
    first_line, _, rest = back.partition("\n")
    first_line = first_line.rstrip("\\ ")

    def named(text: str) -> list[int]:
        exact = [position for position, choice in enumerate(choices) if choice == text]
        return exact or [position for position, choice in enumerate(choices) if same_words(choice, text)]

    by_text = named(first_line)
    by_letter = letter_positions(first_line) if lettered else None
    more_choices = any(named(line) or _LEADING_LETTER.match(line) for line in rest.split("\n") if line)
    if by_letter is not None and not more_choices:
        agreed = max(by_letter) < len(choices) and by_text in ([], by_letter)
        return (set(by_letter), rest) if agreed else None
    if len(by_text) == 1 and not more_choices:
        return set(by_text), rest
    labels = list(_LABEL.finditer(back))
    if lettered and len(labels) > 1 and not labels[0].start():
        ends = [label.start() for label in labels[1:]] + [len(back)]
        texts = [back[a.end() : end].strip().rstrip(",;") for a, end in zip(labels, ends, strict=True)]
        positions = [ascii_lowercase.find(label[2].lower()) for label in labels]
        if all(named(text) == [position] for text, position in zip(texts, positions, strict=True)):
            return set(positions), ""
    letter = _LEADING_LETTER.match(back) if lettered else None
    position = ascii_lowercase.index(letter[1].lower()) if letter else len(choices)
    if not letter or position >= len(choices) or more_choices:
        return None
    said, choice = back[letter.end() :], choices[position].rstrip(".")
    if _REASON.match(said):
        return {position}, said
    after = re.match(r"\.?$|\.?\s*\n|[.:]\s|\s[-–—]\s|,? (?=because|since)|\s(?=\()", said[len(choice) :])
    if same_words(said[: len(choice)], choice) and after and not _LABEL.search(said, len(choice)):
        return {position}, said[len(choice) + after.end() :].strip()
    return None


def _true_or_false(front: str, back: str, convert: Convert) -> Entry | None:
    verdict = _VERDICT.match(back)
    if not verdict or truth_of(verdict[1]) is None:
        return None
    asked = TRUE_OR_FALSE.search(front)
    if asked and not asked.start():
        front = front[asked.end() :].strip()
    elif asked and asked.end() == len(front) and front[: asked.start()].rstrip().endswith((".", "?", "!")):
        front = front[: asked.start()].strip()
    # Unasked, "False" may be a word's translation or the value of some code.
    statement = len(front.split()) > 3 and not QUESTION_WORD.match(front) and not GAP.search(front)
    if not asked and not (statement and len(verdict[1]) > 1):
        return None
    explanation = back[verdict.end() :]
    if re.search(r"(?:^|[.,;\n] ?)(?:true|false)\s?(?:$|[.,;\n])", explanation, re.IGNORECASE):
        return None  # Several verdicts, for several statements.
    return truefalse_entry(convert(front), verdict[1], convert(explanation)) if front else None


def _fill_in(front: str, back: str, convert: Convert) -> Entry | None:
    back = back.removesuffix(".")
    if len(GAP.findall(front)) != 1 or split_choices(front)[1]:
        return None
    if re.fullmatch(r"-?\d{1,15}(?:\.\d{1,15})?", back):
        return {"kind": "numeric", "prompt": convert(front), "answer": back}
    if not _TYPEABLE.fullmatch(back) or re.search(r"\b(?:or|and)\b", back):
        return None
    return short_entry(convert(front), [Answer(back, 100)])
