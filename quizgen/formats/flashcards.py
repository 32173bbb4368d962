"""A flashcard becomes a question that can be graded where it leaves no doubt, and stays a card otherwise."""

import re

from quizgen.formats.card_choices import right_choices, split_choices, unlettered_choices
from quizgen.formats.entries import (
    Answer,
    card_entry,
    choice_or_truefalse_entry,
    short_entry,
    truefalse_entry,
    truth_of,
)
from quizgen.formats.items import Entry, Unusable, excerpt, noted
from quizgen.formats.texts import Convert

# Text from Anki is Markdown already, so a mark may have a backslash before it.
QUESTION_NUMBER = re.compile(r"(?:(?:Q|Question) ?\d{0,5}\\?[.):]|\d{1,5}\\?[.)])\s+(?=\S)", re.IGNORECASE)
GAP = re.compile(r"(?:\\?_){3,}")
TRUE_OR_FALSE = re.compile(r"\(?\b(?:true ?(?:or|/) ?false|T ?(?:or|/) ?F)\b\)?[ :?.,–—-]*", re.IGNORECASE)
SELECT_ALL = re.compile(r"\b(?:select|choose|check|mark|tick) all\b|\ball that apply\b", re.IGNORECASE)
QUESTION_WORD = re.compile(r"(?:what|which|who|whom|whose|when|where|why|how)\b", re.IGNORECASE)
COMMAND = re.compile(
    r"(?:name|list|define|describe|explain|give|state|compare|contrast|steps|interpret|discuss|outline|derive"
    r"|identify|distinguish|summari[sz]e|calculate|prove)\b",
    re.IGNORECASE,
)

_ARRANGE = re.compile(
    r"(?:^|[.:?] )(?:order|rank|sort|arrange|match|put|place)\b"
    r"|\b(?:in|what|which|correct|right) (?:order|sequence)\b(?! to)",
    re.IGNORECASE,
)
_COUNTS = {"two": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4}
_SELECT_SOME = re.compile(rf"\((?:select|choose|pick) ({'|'.join(_COUNTS)})\b", re.IGNORECASE)
_DOUBT = re.compile(r"\s?(?:\(\?+\)|\?+|\((?:not sure|unsure|i think|maybe|probably)\??\))$", re.IGNORECASE)
_ANSWER_LEAD = re.compile(
    r"(?:the )?(?:correct |right )?(?:answers?|ans)(?: is| are|\s?[:=])\s*", re.IGNORECASE
)
_VERDICT = re.compile(r"(\w+)(?:$|\s*\n|[.,:;!]+|\s[-–—]|[–—]|\s(?=\(|because\b|since\b))\s*")
_TYPEABLE = re.compile(r"[^\W_][\w'’-]*(?: [\w'’-]+){0,3}")


def flashcard_entry(front: str, back: str, convert: Convert) -> Entry:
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


def is_sequence(stem: str, positions: list[int]) -> bool:
    """Whether a key such as "B, A, C" orders or matches the choices, and is no set of right ones."""
    is_shuffled = positions != sorted(set(positions)) and len(positions) > 2 and not SELECT_ALL.search(stem)
    return is_shuffled or (len(positions) > 1 and bool(_ARRANGE.search(stem)))


def _with_choices(front: str, back: str, convert: Convert) -> Entry | None:
    stem, choices, lettered = split_choices(front)
    found = right_choices(choices, back, lettered) if choices and all(choices) else None
    if not choices and (unlettered := unlettered_choices(front, back)):
        stem, choices, position = unlettered
        found = [position], ""
    if not found:
        return None
    right, explanation = found
    if is_sequence(stem, right):
        return None
    if (wanted := _SELECT_SOME.search(stem)) and len(right) != _COUNTS[wanted[1].lower()]:
        return None
    answers = [Answer(convert(text), 100 * (position in right)) for position, text in enumerate(choices)]
    multi = len(right) > 1 or bool(SELECT_ALL.search(stem))
    return choice_or_truefalse_entry(convert(stem), answers, convert(explanation), multi)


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
