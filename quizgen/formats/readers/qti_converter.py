"""qtiConverter's text, in which a two-letter code above each question gives its kind."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from quizgen.formats import entries
from quizgen.formats.entries import Answer
from quizgen.formats.items import Entry, Item, Unusable, excerpt, noted, parts_of
from quizgen.formats.source import Source
from quizgen.formats.texts import from_plain

TITLE = "qtiConverter text"

_CODE = re.compile(r"(?:MC|MA|SA|ES|MB|MD|MT|OR|TF|CT|HS|TX|NU)$")
_CODED_QUESTION = re.compile(rf"^{_CODE.pattern}\n(?:image:.*\n|\(\d.*\n)*\d+[.)] ", re.MULTILINE)
_LETTERED = re.compile(r"(\*?)([A-Za-z])[.)]\s+(.*)")
_NAMED = re.compile(r"(\*?)([^:]{1,80}):\s*(.*)")
_Line = tuple[bool, str, str]
"""Whether it is starred, its label, and its text."""


def confidence(source: Source) -> float:
    return 0.96 if _CODED_QUESTION.search(source.head) else 0


def read(source: Source) -> Iterator[Item]:
    for filled, group in groupby(enumerate(source.lines, 1), key=lambda numbered: bool(numbered[1])):
        block = [(number, line.strip()) for number, line in group if not line.startswith("#")]
        if filled and block:
            yield Item(f"line {block[0][0]}", parts_of(_entry, [line for _, line in block]))


def _entry(lines: list[str]) -> Entry | list[Entry | Unusable]:
    code = lines.pop(0) if _CODE.match(lines[0]) else "MC"
    start = next((index for index, line in enumerate(lines) if re.match(r"\d+[.)] ", line)), None)
    if start is None or code in ("HS", "TX", "NU"):
        raise Unusable("it has no numbered question" if start is None else f"{code} questions are not read")
    pattern = _LETTERED if code in ("MC", "MA", "SA", "ES") else _NAMED
    end = next((i for i in range(start + 1, len(lines)) if pattern.match(lines[i])), len(lines))
    pictures = "".join(f"\n\n![]({line[6:].strip()})" for line in lines[:start] if line.startswith("image:"))
    prompt = from_plain("\n".join(lines[start:end]).partition(" ")[2]) + pictures
    given: list[_Line] = []
    for line in lines[end:]:
        if not (found := pattern.match(line)):
            raise Unusable(f"the line {excerpt(line)} has no label")
        given.append((bool(found[1]), found[2], found[3]))
    return _answered(code, prompt, given)


def _answered(code: str, prompt: str, given: list[_Line]) -> Entry | list[Entry | Unusable]:
    labels = list(dict.fromkeys(label for _, label, _ in given))
    match code:
        case "MC" | "MA":
            return _choices(given, None, code == "MA", prompt)
        case "SA":
            return entries.short_entry(prompt, [Answer(text, 100) for _, _, text in given])
        case "TF":
            return entries.truefalse_entry(prompt, given[0][2] if given else "")
        case "MB":
            accepted = [[Answer(text.strip(), 100) for text in texts.split(",")] for _, _, texts in given]
            makers = [partial(entries.short_entry, answers=answers) for answers in accepted]
            return entries.gap_entries(prompt, [(f"[{g[1]}]", m) for g, m in zip(given, makers, strict=True)])
        case "MD":
            gaps = [(f"[{label}]", partial(_choices, given, label, False)) for label in labels]
            return entries.gap_entries(prompt, gaps)
        case "MT":
            rights = {label: from_plain(text) for _, label, text in given if not label.startswith("[")}
            lefts = [(text, label[1:].partition("]")[0]) for _, label, text in given if label.startswith("[")]
            pairs = [(from_plain(text), rights.get(label, "")) for text, label in lefts]
            return entries.matching_entries(prompt, pairs + [("", text) for text in rights.values()])
        case "CT":
            pairs = [
                (from_plain(text), from_plain(label)) for _, label, text in given if label != "distractor"
            ]
            parts = entries.matching_entries(prompt, pairs)
            if "distractor" in labels and isinstance(parts[0], dict):
                noted(parts[0], "what belongs in no category was left out")
            return parts
        case "OR":
            ends = " → ".join(from_plain(text) for _, label, text in given if label.endswith("label"))
            steps = sorted((int(label), from_plain(text)) for _, label, text in given if label.isdecimal())
            return entries.order_entry(f"{prompt}\n\n({ends})" if ends else prompt, [s for _, s in steps])
    return entries.essay_entry(prompt, "")


def _choices(given: list[_Line], gap: str | None, multi: bool, prompt: str) -> Entry:
    answers = [Answer(from_plain(text), 100 * star) for star, label, text in given if gap in (None, label)]
    return entries.choice_entry(prompt, answers, multi=multi)
