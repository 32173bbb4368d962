"""Keys that are marked on the choices themselves: a tick, "(correct)", a star at the end, or bold."""

import re

from quizgen.formats.readers.aiken.labels import CHOICE, TICK
from quizgen.formats.readers.aiken.parsing import TypedQuestion

_STAR = re.compile(r"(?<!\*)\*$")
_BOLD = re.compile(r"^\*\*(?=.*\*\*$)|\*\*$")


def mark_of(lines: list[str]) -> re.Pattern[str] | None:
    """The mark that this text uses. A star or bold may be content, so most questions must have it."""
    choices = [(choice[1], line) for line in lines if (choice := CHOICE.match(line))]
    questions = sum(letter in "Aa" for letter, _ in choices)
    for mark, share in ((TICK, 0), (_STAR, 0.8), (_BOLD, 0.8)):
        marked = sum(bool(mark.search(line)) for _, line in choices)
        if marked and share * questions <= marked <= 0.6 * len(choices) and (marked > 1 or mark is TICK):
            return mark
    return None


def take_marks(question: TypedQuestion, mark: re.Pattern[str]) -> str:
    """The letters of the marked choices, which lose their marks so as not to give the key away."""
    marked = zip(question.labels, question.choices, strict=True)
    letters = ", ".join(label.upper() for label, choice in marked if mark.search(choice))
    question.choices = [mark.sub("", choice).strip() for choice in question.choices]
    return letters
