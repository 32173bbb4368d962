"""Anki's basic and cloze notes as entries, for packages and text exports alike."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from quizgen.formats import entries
from quizgen.formats.entries import BLANK
from quizgen.formats.flashcards import flashcard_entry
from quizgen.formats.html_text import from_html
from quizgen.formats.items import Entry, Unusable, parts_of
from quizgen.formats.texts import from_markdown, not_kept

MAX_CLOZE_DEPTH = 8

_OPENER = re.compile(r"\{\{c(\d{1,4}(?:,\d{1,4})*)::")
_TOKEN = re.compile(rf"{_OPENER.pattern}|\}}\}}|\\[()\[\]]")
_SOUND = re.compile(r"\[sound:([^\[\]]*)\]")


@dataclass
class _Deletion:
    numbers: set[int]
    in_maths: bool
    parts: list["str | _Deletion"] = field(default_factory=list)
    hint: str = ""


def has_cloze(text: str) -> bool:
    return bool(_OPENER.search(text))


def basic_entry(front: str, back: str, swap: bool) -> Entry:
    front, back = (field_markdown(side) for side in ((back, front) if swap else (front, back)))
    return flashcard_entry(front, back, from_markdown)


def cloze_entries(text: str, extra: str) -> list[Entry | Unusable]:
    """One question for each cloze number, as Anki makes one card."""
    if "image-occlusion:" in text:
        raise Unusable("an image occlusion, which needs Anki to draw its masks")
    whole = _parsed(text)
    numbers = sorted({number for deletion in _deletions(whole) for number in deletion.numbers})
    entries.check_parts(len(numbers))
    parts = [part for number in numbers for part in parts_of(_cloze_entry, whole, number, extra)]
    return parts or [Unusable("its cloze deletion is never closed with }}")]


def _cloze_entry(whole: _Deletion, number: int, extra: str) -> Entry:
    hidden = [deletion for deletion in _deletions(whole) if number in deletion.numbers]
    answers = [rf"\({_shown(gap, None)}\)" if gap.in_maths else _shown(gap, None) for gap in hidden]
    front, back = field_markdown(_shown(whole, number)), "; ".join(map(field_markdown, answers))
    if not re.search(r"[^\W_]", front):
        raise Unusable("its cloze deletion hides the whole text, so nothing is asked")
    entry = flashcard_entry(front, back, from_markdown)
    if entry["kind"] not in ("short", "numeric"):
        entry = entries.card_entry(front, back)
    return entry | {"explanation": field_markdown(extra)}


def _parsed(text: str) -> _Deletion:
    open_ones = [_Deletion(set(), in_maths=False)]
    position, in_maths = 0, False
    for token in _TOKEN.finditer(text):
        if token[0].startswith("\\"):
            in_maths = token[0][1] in "(["
            continue
        since = text[position : token.start()]
        if token[1]:
            if len(open_ones) > MAX_CLOZE_DEPTH:
                raise Unusable(f"its cloze deletions nest more than {MAX_CLOZE_DEPTH} deep, the limit")
            open_ones[-1].parts.append(since)
            open_ones.append(_Deletion(set(map(int, token[1].split(","))), in_maths))
            position = token.end()
        elif len(open_ones) > 1:
            # In {{c1::x^{2}}} the first brace is the formula's own.
            owed = since.count("{") - since.count("}")
            end = token.start() + (owed if 0 < owed < 9 and text.startswith("}" * owed, token.end()) else 0)
            if token.start() < position:
                continue
            deletion = open_ones.pop()
            last, _, deletion.hint = text[position:end].partition("::")
            deletion.parts.append(last)
            open_ones[-1].parts.append(deletion)
            position = end + 2
    open_ones[0].parts.append(text[position:])
    return open_ones[0] if len(open_ones) == 1 else _Deletion(set(), in_maths=False)


def _deletions(whole: _Deletion) -> Iterator[_Deletion]:
    for part in whole.parts:
        if isinstance(part, _Deletion):
            yield part
            yield from _deletions(part)


def _shown(deletion: _Deletion, hidden: int | None) -> str:
    if hidden not in deletion.numbers:
        return "".join(part if isinstance(part, str) else _shown(part, hidden) for part in deletion.parts)
    if deletion.in_maths:
        return r"\boxed{\;?\;}"
    return f"{BLANK} ({deletion.hint})" if deletion.hint else BLANK


def field_markdown(text: str) -> str:
    return from_html(_SOUND.sub(lambda sound: html.escape(not_kept(sound[1])), text))
