"""The command itself."""

import discord
from discord import app_commands

from quizgen.errors import QuizgenError
from quizgen.formats.source import Options
from quizgen.questions.fields import slug

from ...options import TopicOption
from ...reply import Reply
from .destination import feature
from .one_question import FORM_RATE, open_blank_form
from .whole_file import preview_file

__all__ = ["feature"]

_LONGEST_TOPIC = 60
"""It travels in the form's id."""


@feature.command("add", "Add a question, or a file of them, for yourself or for this server", rate=FORM_RATE)
@app_commands.describe(
    file="Flashcards or a question bank: text, CSV, Excel, Anki, Quizlet, Moodle, Canvas and more",
    topic="The topic to file it under: one of mine, or your own",
    swap="The file's flashcards have the answer first",
    format="The file's format, if I took it for another",
    encoding="The file's encoding, such as cp1251, if its letters look wrong",
    separator="What stands between the front and the back of the file's flashcards, if I missed it",
)
async def add_command(
    reply: Reply,
    file: discord.Attachment | None = None,
    topic: TopicOption = None,
    swap: bool = False,
    format: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
) -> None:
    name = slug((topic or "").removeprefix("course:"))[:_LONGEST_TOPIC]
    if file:
        options = Options(
            format=format, encoding=encoding, topic=name or None, swap=swap, separator=separator
        )
        await preview_file(reply, file, options)
    elif swap or format or encoding or separator:
        raise QuizgenError("The options swap, format, encoding and separator go with a file.")
    else:
        await open_blank_form(reply, name)
