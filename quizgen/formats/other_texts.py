"""Texts that hold no questions, which the looser readers would cut into cards all the same."""

import re
from itertools import groupby

from quizgen.errors import QuizgenError
from quizgen.formats.flashcards import COMMAND, GAP, TRUE_OR_FALSE
from quizgen.formats.source import Source

_ENOUGH_LINES = 5
_ENOUGH_CARDS = 5
_MAX_ANSWER_PARAGRAPHS = 8
_WRAPPED_FROM = 55
_FENCED = re.compile(r"^ *```[^`]*```", re.MULTILINE)
_TIMESTAMP = re.compile(r".{0,45}\d\d:\d\d:\d\d.{10}")
_CODE = re.compile(
    r"\s*(?:[{}\])]+[;,]?$|//|/\*|# ?(?:include|define|if|ifn?def|endif)\b|(?:from [\w.]+ )?import [\w.]"
    r"|(?:def|class|function) \w+[(:]|return\b|[\w.\[\]-]+(?: (?:=|<-|:=) (?:[\[{(\"']|[\w.]+\()|==\d))"
    r"|\s+[^\s*•-].*[;:(,)]$|.*(?:[{]|\);|\*/)$"
)
_CAPTION = re.compile(r"(?:#{2,6} |\d{1,4}[.)] |.{1,200} [-–—|] )?[A-Z][\w'-]*(?: [\w'-]+){0,11}$")
_JUDGED = re.compile(r"(?:true|false)\b", re.IGNORECASE)
_ASKS = re.compile(r"\?[^.?]*\.?$")
_SENTENCE_END = re.compile(r"[.!;][\"”')]?$")


def refuse_logs_and_code(source: Source) -> None:
    lines = [line for line in _FENCED.sub("", source.head).split("\n") if line]
    if source.head.startswith("#!/"):
        raise _refusal(source, "a script")
    # Cards about code ask something, or have a tab between their sides.
    of_cards = sum(line.endswith("?") or "\t" in line.strip() for line in lines)
    if len(lines) < _ENOUGH_LINES or of_cards * 10 > len(lines):
        return
    if sum(bool(_TIMESTAMP.match(line)) for line in lines) > 0.6 * len(lines):
        raise _refusal(source, "a log")
    captions = sum(bool(_CAPTION.match(line)) for line in lines)  # As on the fronts of cards about code.
    if captions * 6 < len(lines) and sum(bool(_CODE.match(line)) for line in lines) > 0.35 * len(lines):
        raise _refusal(source, "source code or settings")


def refuse_prose(source: Source) -> None:
    """For cards that only take turns, fronts must keep coming between the paragraphs."""
    paragraphs: list[list[str]] = []
    goes_on = False
    for line in source.head.split("\n"):
        if not goes_on or line.lstrip()[:1].isupper():
            paragraphs.append([])
        paragraphs[-1].append(line)
        goes_on = len(line) >= _WRAPPED_FROM and not line.endswith((".", "?", "!"))
    others = [lines for lines in paragraphs if not _may_be_front(lines)]
    statements = sum(bool(_SENTENCE_END.search(lines[-1])) for lines in others)
    fronts = len(paragraphs) - len(others) + sum(bool(_JUDGED.match(lines[0])) for lines in others)
    # A title and a few headings do not make a deck of an essay, but a deck's answers may be long.
    runs = [len(list(run)) for is_front, run in groupby(paragraphs, _may_be_front) if not is_front]
    is_regular = len(runs) >= _ENOUGH_CARDS and max(runs) <= _MAX_ANSWER_PARAGRAPHS
    if statements > max(3, 2.5 * fronts) and not is_regular:
        raise _refusal(source, "running text")


def _may_be_front(lines: list[str]) -> bool:
    text = " ".join(lines)
    if _ASKS.search(text) or GAP.search(text) or COMMAND.match(text) or TRUE_OR_FALSE.search(text):
        return True
    return len(lines) == 1 and not (_SENTENCE_END.search(text) and text.count(" ") > 3)


def _refusal(source: Source, what: str) -> QuizgenError:
    return QuizgenError(
        f"{source.name} looks like {what}, not questions or flashcards. "
        "If it does hold cards, use --format pasted, or name their --separator."
    )
