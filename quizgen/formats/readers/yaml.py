"""Our own question files."""

import re
from collections.abc import Iterator

from quizgen.bank.documents import parse_document
from quizgen.bank.loading import question_entries
from quizgen.errors import QuizgenError
from quizgen.formats.items import Item
from quizgen.formats.source import Source
from quizgen.questions.fields import Fault

TITLE = "quizgen YAML"

_SIGN = re.compile(r"""\s*(?:- +)?[\[{]?\s*"?(?:kind|prompt)"?:""", re.IGNORECASE)
_START = re.compile(r"""(?:(?:#.*|---)\n)*+\s*(?:[\[{]|- |"?\w+"?:)""")


def confidence(source: Source) -> float:
    if source.suffix in (".yaml", ".yml"):
        return 1
    # Another kind of quiz may quote some YAML in its code.
    return (
        0.97
        if source.count(_SIGN) and _START.match(source.head) and re.search(r'\bkind"?:', source.head)
        else 0
    )


def read(source: Source) -> Iterator[Item]:
    faults: list[Fault] = []
    topic, entries = question_entries(parse_document(source.text, source.name), faults)
    if faults:
        raise QuizgenError(f"{source.name}:{faults[0].line or 1}: {faults[0].cause}")
    for entry in entries:
        yield Item(f"line {entry.line}", [entry], topic.replace("/", " "))
