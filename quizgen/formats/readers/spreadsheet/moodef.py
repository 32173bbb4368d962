"""The sheets of the R package moodef, in which the shape of a row's answers implies its kind."""

import re
from functools import partial

from quizgen.formats import entries
from quizgen.formats.entries import Answer, NumberAnswer
from quizgen.formats.items import Entry, Unusable
from quizgen.formats.texts import from_plain
from quizgen.sheets import Row

_PAIR = "<|>"


def is_header(header: Row) -> bool:
    return {"type", "question", "answer", "a1"} <= {
        re.sub(r"[\W_]", "", cell.lower()) for cell in header.cells
    }


def entry(prompt: str, kind: str, first: str, others: list[str]) -> Entry | list[Entry | Unusable]:
    if not first:
        return entries.essay_entry(prompt, "")
    cells = [first, *filter(None, others)]
    sides = [cell.partition(_PAIR) for cell in cells]
    texts = [from_plain(cell) for cell in cells]
    if gaps := sorted(set(re.findall(r"\[\[(\d{1,2})\]\]", prompt))):
        return entries.gap_entries(prompt, [(f"[[{n}]]", partial(_choice, texts, int(n) - 1)) for n in gaps])
    if kind.lower() in ("h", "v") or kind.lower().startswith("order"):
        return entries.order_entry(prompt, texts)
    if kind.lower() != "multichoice" and all(entries.is_number(left) for left, _, _ in sides):
        numbers = [NumberAnswer(entries.number_of(a), entries.number_of(b or "0")) for a, _, b in sides]
        return entries.numeric_entry(prompt, numbers)
    if _PAIR in first:
        return entries.matching_entries(prompt, [(from_plain(a), from_plain(b)) for a, _, b in sides])
    if len(cells) > 1 and not kind.lower().startswith("short"):
        return _choice(texts, 0, prompt)
    if first.lower() in ("true", "false"):
        return entries.truefalse_entry(prompt, first)
    return entries.short_entry(prompt, [Answer(cell, 100) for cell in cells])


def _choice(texts: list[str], right: int, prompt: str) -> Entry:
    return entries.choice_entry(prompt, [Answer(text, 100 * (n == right)) for n, text in enumerate(texts)])
