"""Moodle's embedded answers, such as {1:MULTICHOICE:=right~wrong#feedback}."""

import html
import re
from collections.abc import Callable
from functools import partial

from quizgen.formats import entries
from quizgen.formats.entries import Answer, NumberAnswer
from quizgen.formats.items import Entry, Unusable, excerpt

_GAP = re.compile(r"\{\d{0,4}:([A-Z_]{2,20}):((?:\\.|[^\\}]){0,5000}+)\}", re.DOTALL)
_WEIGHT = re.compile(r"=|%(-?\d{1,3}(?:[.,]\d*)?)%")


def cloze_entries(raw: str, convert: Callable[[str], str], explanation: str) -> list[Entry | Unusable]:
    gaps: list[tuple[str, Callable[[str], Entry]]] = []

    def mark(gap: re.Match[str]) -> str:
        gaps.append((entries.gap_mark(len(gaps)), partial(_gap_entry, gap[1], gap[2], convert, explanation)))
        return gaps[-1][0]

    text = convert(_GAP.sub(mark, raw))
    return entries.gap_entries(text, gaps)


def _gap_entry(kind: str, body: str, convert: Callable[[str], str], explanation: str, prompt: str) -> Entry:
    answers = []
    for alternative in filter(None, map(str.strip, re.split(r"(?<!\\)~", body))):
        given = _WEIGHT.match(alternative)
        weight = 0.0 if not given else float(given[1].replace(",", ".")) if given[1] else 100.0
        pieces = re.split(r"(?<![\\&])#", alternative[given.end() if given else 0 :], maxsplit=1)
        text, feedback = (re.sub(r'\\([}#~/"])', r"\1", piece).strip() for piece in [*pieces, ""][:2])
        answers.append(Answer(text, weight, convert(feedback)))
    if kind.startswith(("MULTICHOICE", "MC", "MULTIRESPONSE", "MR")):
        choices = [Answer(convert(answer.text), answer.weight, answer.feedback) for answer in answers]
        return entries.choice_entry(prompt, choices, explanation, kind.startswith(("MULTIRESPONSE", "MR")))
    if kind.startswith(("SHORTANSWER", "SA", "MW")):
        accepted = [Answer(html.unescape(answer.text), answer.weight, answer.feedback) for answer in answers]
        return entries.wildcard_entry(prompt, accepted, explanation)
    if kind in ("NUMERICAL", "NM"):
        return entries.numeric_entry(prompt, [_number(a) for a in answers if a.text != "*"], explanation)
    raise Unusable(f"a gap of the kind {excerpt(kind)} has no counterpart here")


def _number(answer: Answer) -> NumberAnswer:
    number, _, margin = answer.text.partition(":")
    value = entries.number_of(number)
    return NumberAnswer(value, entries.tolerance_of(margin or "0", value), answer.weight, answer.feedback)
