"""The command and its first page."""

import asyncio
from collections import Counter
from typing import TYPE_CHECKING, Any

import discord
from discord import ButtonStyle, app_commands

from quizgen.bank.syllabus import syllabus
from quizgen.store.database import StorageAway
from quizgen.store.reports import reported_in
from quizgen.store.servers import default_course, set_default_course
from quizgen.study import catalogue
from quizgen.study.catalogue import Shelf

from ...paging import found_page, label_of
from ...reply import Reply
from ...screen import MAX_OPTIONS, Menu, Panel, Screen
from .offers import show_offer
from .questions import choose_question, list_shelf, show_question
from .reports import show_report
from .results import download_bank, download_results, show_difficulties
from .staff import BACK, feature, read_here, staff_action

if TYPE_CHECKING:
    from ...client import QuizBot

__all__ = ["feature"]

_NO_COURSE = "*"


async def _suggest(interaction: discord.Interaction["QuizBot"], typed: str) -> list[app_commands.Choice[Any]]:
    bot, server = interaction.client, interaction.guild_id
    if not (server and interaction.permissions.manage_guild):  # autocomplete passes no guard
        return []
    try:
        searching = bot.read(catalogue.search, bot.library.common, server, typed)
        found = await asyncio.wait_for(searching, bot.acknowledge_after)
    except (TimeoutError, StorageAway):
        return []
    return [app_commands.Choice(name=label_of(each), value=each.handle) for each in found[:MAX_OPTIONS]]


@feature.command("manage", "Offers, reports, questions, the default course and results", staff=True)
@app_commands.describe(question="Words from a question to edit, retire or hide, whether ours or built in")
@app_commands.autocomplete(question=_suggest)
async def manage_command(reply: Reply, question: str = "") -> None:
    if not question:
        await show_home.handler(reply)
    elif len(found := await read_here(reply, catalogue.search, question)) == 1:
        await show_question.handler(reply, found[0].handle)
    else:
        await reply.show(found_page(found, choose_question, BACK))


@staff_action("home")
async def show_home(reply: Reply) -> None:
    bot, server = reply.bot, reply.student.server
    shelves = Counter(each.shelf for each in await read_here(reply, catalogue.catalogue))
    offers, reports = shelves[Shelf.OFFERED], len(await bot.read(reported_in, server))
    course = await bot.read(default_course, server)
    lines = [
        f"**Default course:** {syllabus().title(course) if course else 'none, so all topics'}. "
        "It applies when no topic is named, together with this server's own questions.",
        f"**Built-in questions in use:** {shelves[Shelf.COMMON]:,}. "
        "To find one and hide it, type some of its words into `/manage question`.",
        "Add to this server's questions with `/add`.",
    ]
    courses = {name: each.title for name, each in syllabus().courses.items()} | {_NO_COURSE: "All topics"}
    waiting = [
        action.button(f"{label} ({count:,})", 0, style=ButtonStyle.primary, disabled=not count)
        for action, label, count in ((show_offer, "Offers", offers), (show_report, "Reports", reports))
    ]
    lists = [
        list_shelf.button(f"{label} ({shelves[shelf]:,})", shelf, 0, disabled=not shelves[shelf])
        for shelf, label in (
            (Shelf.OURS, "Our questions"),
            (Shelf.RETIRED, "Retired"),
            (Shelf.HIDDEN, "Hidden"),
        )
    ]
    results = [
        show_difficulties.button("What goes wrong"),
        download_results.button("Download results"),
        download_bank.button("Download bank"),
    ]
    menu = Menu("Set the default course", choose_course.id(), courses)
    await reply.show(
        Screen(panels=[Panel("This server", "\n\n".join(lines))], rows=[waiting, lists, results, menu])
    )


@staff_action("course")
async def choose_course(reply: Reply) -> None:
    (course,) = reply.chosen()
    await reply.bot.write(set_default_course, reply.student.server, None if course == _NO_COURSE else course)
    await show_home.handler(reply)
