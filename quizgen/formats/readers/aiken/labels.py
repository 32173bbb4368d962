"""What marks a line of a typed quiz as a question, a choice, a key or feedback."""

import re

from quizgen.formats.flashcards import QUESTION_NUMBER

CHOICE = re.compile(r"\s*(?:\*\*)?\(?([A-Ta-t])(?:\.?\)\s*|[.:]\s+|\.(?![A-Za-z]\.))(?=\S)")
KEY = re.compile(
    r"\s*(?:the )?(?:(?:correct|right) (?:answer|option|choice)s?|answers?|ans|correct|key)"
    r"(?:(?: is| are)?\s?[:=]\s*|(?: is|\.| ?[-–]) (?=\(?[a-h](?:$|[.),])))",
    re.IGNORECASE,
)
FEEDBACK = re.compile(r"\s*(?:(?:feedback|explanation|rationale|solution)(?:\s?:|$)|gfeed\.)\s*", re.I)
KIND = re.compile(
    r"(?:multichoice|truefalse|shortanswer|numerical|essay|description|cloze|order|matching|category)$"
)
QUESTION_HEADING = re.compile(r"question \d{1,5}[.:]?$|\d{1,4}[.)]$", re.IGNORECASE)
TICK = re.compile(r"(?:[(\[](?:correct|right)(?: answer)?[)\]]|<-+ ?correct|[✓✔✅☑]\ufe0f?)$", re.IGNORECASE)


def is_numbered(line: str) -> bool:
    return bool(QUESTION_NUMBER.match(line.lstrip()) or QUESTION_HEADING.match(line))


def number_of(line: str) -> str:
    number = re.match(r"\s*[A-Za-z]{0,8} ?(\d{1,5})", line)
    return number[1] if number and is_numbered(line) else ""
