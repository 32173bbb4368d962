"""Reading typed letters and words. Reading never looks at which choice is right."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from itertools import product

from quizgen.questions.arithmetic import Unreadable
from quizgen.questions.model import LETTERS, Choice, Kind, Question
from quizgen.questions.numbers import SUPERSCRIPT, read_number

TRUE_WORDS = frozenset({"true", "t", "yes", "y"})
FALSE_WORDS = frozenset({"false", "f", "no", "n"})

_BETWEEN_LETTERS = re.compile(r"\b(?:AND|THEN)\b|[\s,;.:&+/|()\[\]>→-]")
_ARTICLE = re.compile(r"^(?:the|an?)\s+(?=[^\W\d_]{2})")
_HYPHEN = re.compile(r"(?<=[^\W\d_])-(?=[^\W\d_])|(?<=\w)-(?=[^\W\d_]{2})|(?<=[^\W\d_]{2})-(?=\w)")
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‐‑–—−", "-")
    | dict.fromkeys("'‘’\"“”«»`$\\", "")
    # Marks that writers of the language leave out: naïve, ёлка, and Greek in capitals.
    | dict(zip("ïёάέήίόύώ", "iеαεηιουω", strict=True))
)
_UNDERSCORE = re.compile(r"(?<=[^\W\d_])_(?=[^\W_])")
_EXCLAMATION = re.compile(r"(?<=[^\W\d_]{3})!$")  # n! keeps its mark
_GREEK_SYMBOL = re.compile(r"(?<![^\W\d_])[α-ω](?![^\W\d_])")
_BLANK = re.compile(r"(?:\\?_){3,}")
_END_OF_PHRASE = re.compile(r"[^\w -]")
_LEAD_IN = re.compile(r"^\s*(?:answer|option|choice)s?\b(?: is)?[: ]+(?=\S)", re.IGNORECASE)
_LETTER_AND_TEXT = re.compile(r"\(?([A-Za-z])[.):]? +(.+)")
_RANGE = re.compile(r"\s*([A-Z]) ?- ?([A-Z])\s*")
_NAME_OF_NUMBER = re.compile(
    r"^(?:(?:about|approx\.?|approximately) |[^\W\d][\w ()|^']{0,30}[=≈])", re.IGNORECASE
)
_TIMES = re.compile(r"(?<=[\d)]) ?[xX] ?(?=[\d(.])")
_PERCENT = re.compile(r"per ?cent$", re.IGNORECASE)
_RESTATED = re.compile(r"-?\d*[.,]\d+%? +\([-\d.,/% ]+\)")
_RAISED_POINT = re.compile(r"-?\d+·\d+")


def plain_words(text: str) -> str:
    """`text` without case, spacing, hyphens, quotes, a leading article or a final stop. λ is lambda."""
    text = unicodedata.normalize("NFKC", SUPERSCRIPT.sub(r"^\g<0>", text))
    text = text.casefold().translate(_TYPOGRAPHY).strip()
    words = _ARTICLE.sub("", _EXCLAMATION.sub("", text.rstrip(".,;?。 ")))
    words = _HYPHEN.sub("", _UNDERSCORE.sub("", _GREEK_SYMBOL.sub(_greek_name, words)))
    return "".join(words.split()) or text


@lru_cache(maxsize=256)  # a whole class answers the same few
def accepted_words(prompt: str, answers: tuple[str, ...]) -> frozenset[str]:
    """As plain words. For `data ____ occurs`, also "data leakage", "leakage occurs" and all three."""
    sides = _BLANK.split(prompt)
    if len(sides) != 2:
        return frozenset(map(plain_words, answers))
    before, after = _END_OF_PHRASE.split(sides[0][-30:])[-1], _END_OF_PHRASE.split(sides[1][:30])[0]
    openings = ["", *(before[word.start() :] for word in re.finditer(r"\w+", before))]
    endings = ["", *(after[: word.end()] for word in re.finditer(r"\w+", after))]
    return frozenset(plain_words("".join(parts)) for parts in product(openings, answers, endings))


def bare_number(response: str) -> str:
    """`response` without what students put around a number: `G = 0.375`, `$0.375$`, `37.5 percent`."""
    text = _NAME_OF_NUMBER.sub("", response.strip().strip("`$")).strip()
    if _RESTATED.fullmatch(text):
        raise Unreadable("That could be a product, or one answer twice. Type one number, or add a * sign.")
    if _RAISED_POINT.fullmatch(text):
        raise Unreadable("That dot could be a decimal point or a times sign. Type . or * instead.")
    return _PERCENT.sub("%", _TIMES.sub("*", text))


def same_number(response: str, text: str) -> bool:
    """0.5 may be typed as .50 or 1/2. Digits alone are text: 010 is not 10."""
    with suppress(Unreadable):
        if "." in text or "/" in text:
            return read_number(response) == read_number(text.strip("$"))
    return False


def read_choices(question: Question, response: str) -> list[Choice]:
    """The choices that `response` names, by their letters or their texts, in the order typed."""
    chosen = _named(question, response) or _named(question, _LEAD_IN.sub("", response))
    fits = {
        Kind.MULTI: bool(chosen),
        Kind.ORDER: len(set(chosen)) == len(chosen) == len(question.choices),
    }.get(question.kind, len(chosen) == 1)
    if not fits:
        raise Unreadable(_how_to_answer(question))
    return list(dict.fromkeys(chosen))


def _greek_name(symbol: re.Match[str]) -> str:
    return unicodedata.name(symbol[0]).split()[-1].lower().replace("lamda", "lambda")


def _named(question: Question, response: str) -> list[Choice]:
    lettered, several = dict(question.lettered), question.kind in (Kind.MULTI, Kind.ORDER)
    capitals = unicodedata.normalize("NFKC", response).upper()
    letters = _BETWEEN_LETTERS.sub("", capitals)
    if letters and all(letter in lettered for letter in letters) and (several or len(letters) == 1):
        span = _RANGE.fullmatch(capitals)
        is_a_range = span and ord(span[2]) - ord(span[1]) > 1
        is_a_word = len(letters) > 1 and letters == capitals.strip() and _named_by_text(question, response)
        if question.kind is Kind.MULTI and (is_a_range or is_a_word):  # A-C, or Bad: two readings
            return []
        return [lettered[letter] for letter in letters]
    if chosen := _named_by_text(question, response):
        return chosen
    if both := _LETTER_AND_TEXT.fullmatch(response.strip()):
        chosen = _named_by_text(question, both[2])
        if chosen == [lettered.get(both[1].upper())]:
            return chosen
    parts = response.split(",") if several else []
    named = [_named_by_text(question, part) for part in parts] if len(parts) <= len(lettered) else []
    return [choice for (choice,) in named] if all(named) else []


def _named_by_text(question: Question, response: str) -> list[Choice]:
    words = plain_words(response)
    if question.kind is Kind.TRUEFALSE:
        words = "true" if words in TRUE_WORDS else "false" if words in FALSE_WORDS else words
    alike = [choice for choice in question.choices if choice.text == response.strip()]
    alike = alike or [choice for choice in question.choices if plain_words(choice.text) == words]
    if not alike and not words.isdecimal():  # a bare 1 may mean the first choice, and not 1.0
        alike = [choice for choice in question.choices if same_number(response, choice.text)]
    return alike if len(alike) == 1 else []


def _how_to_answer(question: Question) -> str:
    span = f"from A to {LETTERS[len(question.choices) - 1]}"
    return {
        Kind.TRUEFALSE: "Answer true or false.",
        Kind.MULTI: f"Answer with one or more letters {span}, separated by commas.",
        Kind.ORDER: f"Answer with every letter {span} once, in your order, separated by commas.",
    }.get(question.kind, f"Answer with one letter {span}.")
