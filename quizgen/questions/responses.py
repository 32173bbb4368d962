"""Reading typed letters and words. Reading never looks at which choice is right."""

import re
import unicodedata

from quizgen.questions.arithmetic import Unreadable
from quizgen.questions.model import LETTERS, Choice, Kind, Question

TRUE_WORDS = frozenset({"true", "t", "yes", "y"})
FALSE_WORDS = frozenset({"false", "f", "no", "n"})

_BETWEEN_LETTERS = re.compile(r"\b(?:AND|THEN)\b|[\s,;.:&+/|()\[\]>→-]")
_ARTICLE = re.compile(r"^(?:the|an?)\s+(?=[^\W\d_]{2})")
_HYPHEN = re.compile(r"(?<=[^\W\d_])-(?=[^\W\d_])|(?<=\w)-(?=[^\W\d_]{2})|(?<=[^\W\d_]{2})-(?=\w)")
_TYPOGRAPHY = str.maketrans(dict.fromkeys("‐‑–—−", "-") | dict.fromkeys("'‘’\"“”`$\\", ""))


def plain_words(text: str) -> str:
    """`text` without case, spacing, hyphens, quotes, a leading article or a final stop."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(_TYPOGRAPHY).strip()
    words = _HYPHEN.sub("", _ARTICLE.sub("", text.rstrip(".,;? ")))
    return "".join(words.split()) or text


def read_choices(question: Question, response: str) -> list[Choice]:
    """The choices that `response` names, by their letters or by one choice's text, in the order typed."""
    lettered = dict(question.lettered)
    letters = _BETWEEN_LETTERS.sub("", unicodedata.normalize("NFKC", response).upper())
    are_letters = bool(letters) and all(letter in lettered for letter in letters)
    if are_letters and (len(letters) == 1 or question.kind in (Kind.MULTI, Kind.ORDER)):
        chosen = [lettered[letter] for letter in letters]
    else:
        chosen = _named_by_text(question, response)
    fits = {
        Kind.MULTI: bool(chosen),
        Kind.ORDER: len(set(chosen)) == len(chosen) == len(lettered),
    }.get(question.kind, len(chosen) == 1)
    if not fits:
        raise Unreadable(_how_to_answer(question))
    return list(dict.fromkeys(chosen))


def _named_by_text(question: Question, response: str) -> list[Choice]:
    words = plain_words(response)
    if question.kind is Kind.TRUEFALSE:
        words = "true" if words in TRUE_WORDS else "false" if words in FALSE_WORDS else words
    exact = [choice for choice in question.choices if choice.text == response.strip()]
    alike = exact or [choice for choice in question.choices if plain_words(choice.text) == words]
    return alike if len(alike) == 1 else []


def _how_to_answer(question: Question) -> str:
    span = f"from A to {LETTERS[len(question.choices) - 1]}"
    return {
        Kind.TRUEFALSE: "Answer true or false.",
        Kind.MULTI: f"Answer with one or more letters {span}, separated by commas.",
        Kind.ORDER: f"Answer with every letter {span} once, in your order, separated by commas.",
    }.get(question.kind, f"Answer with one letter {span}.")
