"""The forms in which a question is typed."""

from dataclasses import replace
from typing import Any

import discord
from discord import TextStyle, ui

from quizgen.questions.model import Difficulty, Kind
from quizgen.questions.written import MAX_TOPIC_LENGTH
from quizgen.study.adding.typed import TypedQuestion

from ...drafting import MAX_FIELD
from ...options import KIND_TITLES
from ...reply import Reply
from ...screen import length

_HOW_TO_TYPE = {
    Kind.SINGLE: "One choice a line, with * before the right one",
    Kind.MULTI: "One choice a line, with * before each right one",
    Kind.TRUEFALSE: "Type true or false",
    Kind.NUMERIC: "Such as 3/8, or 0.375 ± 0.01",
    Kind.SHORT: "One accepted answer a line",
    Kind.ORDER: "One step a line, in the right order",
    Kind.CARD: "Type the back of the card",
}
_TEXTS = {
    "prompt": ("Question", "Markdown, with maths between dollar signs", "What does bagging mainly reduce?"),
    "key": (
        "Choices or answer",
        "As the kind says above. After a wrong choice, :: starts the reason why it is wrong",
        "* Variance\nBias :: Each tree keeps its bias",
    ),
    "explanation": ("Explanation", "Shown after the answer", None),
}


def question_form(typed: TypedQuestion) -> list[ui.Item[Any]]:
    kinds = [
        discord.RadioGroupOption(
            label=title, value=kind.value, description=_HOW_TO_TYPE[kind], default=kind is typed.kind
        )
        for kind, title in KIND_TITLES.items()
    ]
    image: ui.Item[Any] = ui.Label(
        text="Image",
        description="It goes below the question as a ![Figure](…) line, which you can edit or delete later",
        component=ui.FileUpload(custom_id="image", required=False),
    )
    kind: ui.Item[Any] = ui.Label(text="Kind", component=ui.RadioGroup(custom_id="kind", options=kinds))
    return [kind, *(_text_field(name, getattr(typed, name)) for name in _TEXTS), image]


def filled_in(reply: Reply, typed: TypedQuestion) -> TypedQuestion:
    texts: dict[str, Any] = {
        name: reply.text(name) for name in _TEXTS if reply.text(name) or _fits(getattr(typed, name))
    }
    return replace(typed, kind=Kind(reply.text("kind") or typed.kind), checked=False, **texts)


def labels_form(typed: TypedQuestion) -> list[ui.Item[Any]]:
    levels = [
        discord.RadioGroupOption(
            label=level.capitalize(), value=level.value, default=level is typed.difficulty
        )
        for level in Difficulty
    ]
    topic: ui.TextInput[Any] = ui.TextInput(
        custom_id="topic", default=typed.topic, required=False, max_length=MAX_TOPIC_LENGTH
    )
    return [
        ui.Label(text="Topic", description="One of mine, such as bagging, or your own", component=topic),
        ui.Label(text="Difficulty", component=ui.RadioGroup(custom_id="difficulty", options=levels)),
    ]


def labelled(reply: Reply, typed: TypedQuestion) -> TypedQuestion:
    difficulty = Difficulty(reply.text("difficulty") or typed.difficulty)
    return replace(typed, topic=reply.text("topic"), difficulty=difficulty, checked=False)


def _text_field(name: str, text: str) -> ui.Item[Any]:
    label, description, example = _TEXTS[name]
    field: ui.TextInput[Any] = ui.TextInput(
        custom_id=name,
        style=TextStyle.paragraph,
        default=text if _fits(text) else None,
        placeholder=example if _fits(text) else "Too long to show here. Leave this empty to keep it.",
        required=name != "explanation" and _fits(text),
        max_length=MAX_FIELD,
    )
    return ui.Label(text=label, description=description, component=field)


def _fits(text: str) -> bool:
    return length(text) <= MAX_FIELD
