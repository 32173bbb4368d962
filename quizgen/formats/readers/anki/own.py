"""Notes of the type that our own export writes, whose fields say what kind of question each is."""

import html
import re
from collections.abc import Mapping

from quizgen.formats import entries
from quizgen.formats.anki_note_type import FIXED_ORDER, rows_in
from quizgen.formats.entries import Answer
from quizgen.formats.html_text import from_html
from quizgen.formats.items import Entry, Unusable
from quizgen.questions.numbers import Unreadable, read_number

_WINDOW = re.compile(r"(\S+) ± (\S+)")


def own_entry(fields: Mapping[str, str]) -> Entry:
    kind = fields["Kind"].removesuffix(FIXED_ORDER)
    prompt, explanation = from_html(fields["Question"]), from_html(fields["Explanation"])
    if kind == "numeric":
        entry = {"kind": kind, "prompt": prompt, **_number(fields)}
    elif kind == "short":
        texts = [text for _, text in rows_in(fields["Answer"])] or [fields["Answer"]]
        entry = entries.short_entry(prompt, [Answer(_plain(text), 100) for text in texts])
    elif kind == "truefalse":
        entry = entries.truefalse_entry(prompt, _plain(fields["Answer"]))
    elif kind in ("single", "multi", "order"):
        entry = _with_choices(kind, prompt, fields)
    else:
        entry = entries.card_entry(prompt, from_html(fields["Answer"]))
    return entry | {"explanation": explanation, "shuffle": str(kind == fields["Kind"]).lower()}


def _with_choices(kind: str, prompt: str, fields: Mapping[str, str]) -> Entry:
    choices, right, reasons = (
        {letter: from_html(text) for letter, text in rows_in(fields[name])}
        for name in ("Choices", "Answer", "Mistakes")
    )
    if not right or not right.items() <= choices.items():
        raise Unusable("it was edited in Anki, and its answer no longer matches its choices")
    if kind == "order":
        return entries.order_entry(prompt, list(right.values()))
    answers = [Answer(text, 100 * (at in right), reasons.get(at, "")) for at, text in choices.items()]
    return entries.choice_entry(prompt, answers, multi=kind == "multi")


def _number(fields: Mapping[str, str]) -> Entry:
    shown = _plain(fields["Answer"])
    accepted = _WINDOW.fullmatch(_plain(fields["Tolerance"]))
    value, tolerance = accepted.groups() if accepted else (shown, "0")
    mistakes = [{"answer": number, "why": from_html(why)} for number, why in rows_in(fields["Mistakes"])]
    try:
        gap = abs(read_number(shown, percent=True) - read_number(value, percent=True))
        agreed = gap <= read_number(tolerance)
    except Unreadable:
        agreed = False
    if not agreed:
        raise Unusable("it was edited in Anki, and its answer is no longer within its tolerance")
    return {"answer": value, "tolerance": tolerance, "mistakes": mistakes}


def _plain(text: str) -> str:
    return " ".join(html.unescape(re.sub("<[^<>]*>", "", text)).split())
