"""Asking for a new question, field by field."""

import sys
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import import_module
from itertools import count

import typer

from quizgen.errors import QuizgenError
from quizgen.questions.drafts import right_places
from quizgen.questions.fields import slug
from quizgen.questions.model import LETTERS, MAX_CHOICES, Kind

_KINDS = {
    Kind.SINGLE: "one right choice",
    Kind.MULTI: "select all that apply",
    Kind.TRUEFALSE: "true or false",
    Kind.NUMERIC: "a typed number",
    Kind.SHORT: "a typed word, or a blank to fill in",
    Kind.ORDER: "put items in order",
    Kind.CARD: "an open answer that you mark yourself",
}


@dataclass
class Form:
    kind: Kind | None = None
    prompt: str = ""
    choices: list[str] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)
    tolerance: str = ""
    explanation: str = ""
    topic: str = ""


def fill_in(form: Form) -> None:
    """What the form holds already is offered again, so that correcting one field loses no other."""
    if sys.stdin.isatty():
        with suppress(ImportError):  # a Windows console edits lines by itself
            import_module("readline")  # or an arrow key would type an escape code
    kind = form.kind = form.kind or _ask_kind()
    form.prompt = _ask("Prompt (Markdown, with $LaTeX$)", form.prompt, required=True)
    if kind in (Kind.SINGLE, Kind.MULTI):
        _ask_choices(form)
    elif kind is Kind.ORDER:
        form.answers = _ask_each("The items, in the right order", form.answers, "Item {number}")
    elif kind is Kind.SHORT:
        form.answers = _ask_each("The answers to accept, best first", form.answers, "Answer {number}")
    else:
        label = "Answer (true or false)" if kind is Kind.TRUEFALSE else "Answer"
        form.answers = [_ask(label, "".join(form.answers), required=True)]
    if kind is Kind.NUMERIC:
        form.tolerance = _ask("Tolerance, such as 0.01 or 1% (optional)", form.tolerance)
    form.explanation = _ask("Explanation (optional)", form.explanation)
    form.topic = _ask("Topic", form.topic or "general")


def _ask(label: str, earlier: str, *, required: bool = False) -> str:
    default = earlier or (None if required else "")
    typed = typer.prompt(
        label, default=default, show_default=bool(earlier), err=not sys.stdout.isatty()
    ).strip()
    return "" if earlier and typed == "-" else typed


def _ask_kind() -> Kind:
    for kind, meaning in _KINDS.items():
        typer.echo(f"  {kind:10} {meaning}", err=True)
    while (typed := slug(_ask("Kind", Kind.SINGLE.value)).replace("-", "")) not in _KINDS:
        typer.echo(f"Type one of {', '.join(Kind)}.", err=True)
    return Kind(typed)


def _ask_each(what: str, earlier: list[str], label: str) -> list[str]:
    typer.echo(f"{what}. An empty line ends the list.", err=True)
    items: list[str] = []
    for place in count():
        before = "".join(earlier[place : place + 1])
        item = _ask("  " + label.format(number=len(items) + 1, letter=LETTERS[len(items)]), before)
        items += [item] * bool(item)
        if not (item or before) or len(items) == MAX_CHOICES:
            break
    return items


def _ask_choices(form: Form) -> None:
    label = "Right letter" if form.kind is Kind.SINGLE else "Right letters"
    while True:
        form.choices = _ask_each("The choices", form.choices, "{letter}")
        form.answers = [_ask(label, ", ".join(form.answers), required=True)]
        try:
            right = right_places(form.choices, form.answers)
            break
        except QuizgenError as error:
            typer.echo(str(error), err=True)
    earlier = iter(form.reasons)
    wrong = [LETTERS[place] for place in range(len(form.choices)) if place not in right]
    form.reasons = [_ask(f"Why is {letter} wrong? (optional)", next(earlier, "")) for letter in wrong]
