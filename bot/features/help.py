"""/help, from whatever commands are installed."""

from ..feature import Feature
from ..reply import Reply
from ..screen import Panel, Screen

feature = Feature()

_INTRODUCTION = (
    "Exam practice for statistical learning. Calculations come with fresh numbers each time, and their keys "
    "are checked against a fitted model."
)
_TYPING = (
    "Type a number as `0.375`, `3/8`, `37.5%` or `1 - (1/4)^2 - (3/4)^2`. "
    "An answer that I cannot read costs no attempt."
)


@feature.command("help", "What this bot can do")
async def show_help(reply: Reply) -> None:
    lines: dict[bool, list[str]] = {False: [], True: []}
    for command in reply.bot.router.commands:
        lines[command.guard.staff].append(f"`/{command.name}` {command.description}")
    panels = [Panel("quizgen", "\n\n".join([_INTRODUCTION, "\n".join(lines[False]), _TYPING]))]
    if lines[True]:
        panels.append(Panel("For staff (Manage Server)", "\n".join(lines[True])))
    await reply.show(Screen(panels=panels))
