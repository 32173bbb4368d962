"""A list of statements, each with its verdict on the same line: "Trees need scaling. False"."""

import re
from collections.abc import Iterator

from quizgen.formats.flashcards import QUESTION_NUMBER, TRUE_OR_FALSE, flashcard_entry
from quizgen.formats.items import Entry, Item, Unusable, excerpt, parts_of
from quizgen.formats.source import Source

TITLE = "a list of true or false statements"

_VERDICT = re.compile(
    r"(?<=\S[.!?])(?: [-–—=])? {1,9}[(\[]?(?:(?i:answer): )?"
    r"(?P<verdict>(?i:true|false)|[TF](?=[)\].]?$))[)\]]?(?P<reason>$|[.,:;!].*| [-–—(].*)"
)


def confidence(source: Source) -> float:
    lines = [line for _, line in _unwrapped(source.head.split("\n"))]
    # After a question, the verdict is just a card's back.
    verdicts = filter(None, (_VERDICT.search(line) for line in lines if "\t" not in line))
    judged = sum(found.string[found.start() - 1] != "?" for found in verdicts)
    return 0.8 if judged > max(1, 0.6 * len(lines)) else 0


def read(source: Source) -> Iterator[Item]:
    for number, line in _unwrapped(source.lines):
        where = f"line {number}"
        if found := _VERDICT.search(line):
            yield Item(where, parts_of(_entry, line[: found.start()], found, source))
        elif QUESTION_NUMBER.match(line) or line.endswith((".", "?")):
            yield Item(where, [Unusable(f"{excerpt(line)} is not followed by True or False")])
        else:
            source.note(where, f"{excerpt(line)} was taken for a heading and left out")


def _entry(statement: str, found: re.Match[str], source: Source) -> Entry:
    statement = statement[number.end() :] if (number := QUESTION_NUMBER.match(statement)) else statement
    statement = re.sub(r"^[-*•] ", "", statement)
    asked = statement if TRUE_OR_FALSE.search(statement) else f"True or false: {statement}"
    entry = flashcard_entry(asked, found["verdict"] + found["reason"], source.convert)
    if entry["kind"] != "truefalse":
        raise Unusable(f"{excerpt(statement)} has no single verdict")
    return entry


def _unwrapped(lines: list[str]) -> Iterator[tuple[int, str]]:
    """The filled lines with their numbers. One that starts in lower case goes on with an unfinished one."""
    joined: list[tuple[int, list[str]]] = []
    before = ""
    for number, line in enumerate(map(str.strip, lines), 1):
        if before and line[:1].islower() and before[-1] not in ".!?" and not _VERDICT.search(before):
            joined[-1][1].append(line)
        elif line:
            joined.append((number, [line]))
        before = line
    return ((number, " ".join(pieces)) for number, pieces in joined)
