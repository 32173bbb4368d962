"""How a question is answered in Discord, in every mode: a button for each choice, or a form.

Only letters travel, never a choice's id or text. What comes back is what `Question.grade` reads.
"""

from typing import Any

import discord
from discord import ButtonStyle, ui

from quizgen.questions.model import Kind, Question
from quizgen.render.discord import escape_for_discord
from quizgen.study.wording import INSTRUCTIONS

from .feature import Action
from .reply import Reply
from .screen import Button, Panel, clip

MAX_TYPED = 200
_MOST_CHECKBOXES = 10
_FIELD = "answer"
_EXAMPLES = {
    Kind.NUMERIC: "Such as 0.5, 1/2 or 1 - 0.5",
    Kind.MULTI: "Letters, with commas",
    Kind.ORDER: "Letters, with commas",
}


def answer_buttons(
    question: Question, respond: Action, open_form: Action, *arguments: int | str
) -> list[Button]:
    """Letters for `respond(reply, *arguments, letter)`, or Answer for `open_form(reply, *arguments)`."""
    if question.kind in (Kind.SINGLE, Kind.TRUEFALSE):
        return [
            respond.button(letter, *arguments, letter, style=ButtonStyle.primary)
            for letter, _ in question.lettered
        ]
    return [open_form.button("Answer", *arguments, style=ButtonStyle.primary)]


def answer_form(question: Question, shown: Panel) -> list[ui.Item[Any]]:
    """The parts for `Reply.open_form`. They repeat the question, as a form covers it on a phone."""
    field: ui.Item[Any]
    if question.kind is Kind.MULTI and len(question.choices) <= _MOST_CHECKBOXES:
        options = [discord.CheckboxGroupOption(label=letter, value=letter) for letter, _ in question.lettered]
        field = ui.CheckboxGroup(custom_id=_FIELD, options=options, min_values=1, max_values=len(options))
    else:
        field = ui.TextInput(custom_id=_FIELD, max_length=MAX_TYPED, placeholder=_EXAMPLES.get(question.kind))
    described = escape_for_discord(shown.picture.alt) if shown.picture else ""
    reminder = "\n\n".join(filter(None, [shown.text, described]))
    return [
        ui.TextDisplay(clip(reminder, 4000)),
        ui.Label(text="Your answer", description=INSTRUCTIONS[question.kind], component=field),
    ]


def form_response(reply: Reply) -> str:
    return reply.text(_FIELD) or ", ".join(sorted(reply.chosen(_FIELD)))
