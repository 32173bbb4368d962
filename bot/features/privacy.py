"""/privacy: what is stored about a user, a copy of it, and its erasure. Also a removed server's data."""

import logging
from typing import TYPE_CHECKING

import discord
from discord import ButtonStyle

from quizgen.store.database import StorageAway
from quizgen.store.drafts import DRAFT_DAYS
from quizgen.store.students import NO_SERVER
from quizgen.store.timers import Timer, finish_timer
from quizgen.store.user_data import data_of
from quizgen.study import privacy

from ..failures import DISCORD_FAILURES
from ..feature import Feature
from ..files import most_bytes, send_documents
from ..rates import Rate
from ..reply import Reply
from ..screen import RED, Panel, Screen
from ..work import Lane

if TYPE_CHECKING:
    from ..client import QuizBot

log = logging.getLogger(__name__)

feature = Feature()

EXPORT_RATE = Rate(times=3, seconds=600)
ERASE_RATE = Rate(times=3, seconds=3600)
QUICK_SCRUB_BYTES = 32 << 20
"""A database up to this size is rewritten at once after an erasure."""

_UNKNOWN_GUILD = 10004
_STATEMENT = f"""**What I store, under your Discord id**
- The questions you were asked, your answers and when you gave them
- Your quizzes, mock exams, papers, review schedule, course and exam date
- Questions you add or offer, your reports, and unsaved drafts (for {DRAFT_DAYS} days)
- Your display name if you answer in a live round, and whether you left the leaderboard

I cannot read your messages.

**Who sees it**
- Members of a server: your place in its standings, unless you opt out under `/leaderboard`
- Its staff: your totals there by topic, with your name, and your offers and reports
- Whoever runs this bot: the database

No server sees another's data, your personal questions, or what you do in a DM with me. \
A server's data is deleted {privacy.GRACE_DAYS} days after I am removed from it."""
_WARNING = """This deletes your answers, points, review schedule, exams, personal questions, offers, \
reports and drafts, **in every server** and in DMs. It cannot be undone, so download your data first if you \
want to keep it.

Questions of yours that a server has accepted stay in its bank, with nothing that links them to you. \
If you left a leaderboard, you will need to leave it again."""


@feature.command("privacy", "See what is stored about you, download it or erase it")
async def privacy_command(reply: Reply) -> None:
    await show_statement.handler(reply)


@feature.action("privacy.show")
async def show_statement(reply: Reply) -> None:
    buttons = [
        export.button("Download my data", style=ButtonStyle.primary),
        ask_to_erase.button("Erase my data", style=ButtonStyle.danger),
    ]
    await reply.show(Screen(panels=[Panel("Your data", _STATEMENT)], rows=[buttons]))


@feature.action("privacy.export", rate=EXPORT_RATE)
async def export(reply: Reply) -> None:
    data = await reply.bot.read(data_of, reply.student)
    files = await reply.bot.workers.run(Lane.HEAVY, privacy.export_files, data, most_bytes(reply))
    text = "This is all that I store about you."
    if reply.student.server != NO_SERVER:
        text = (
            "This is your data from this server and from DMs. "
            "For all servers at once, use `/privacy` in a DM with me."
        )
    await send_documents(reply, text, files)


@feature.action("privacy.ask")
async def ask_to_erase(reply: Reply) -> None:
    buttons = [show_statement.button("Keep it"), erase.button("Erase everything", style=ButtonStyle.danger)]
    await reply.show(Screen(panels=[Panel("Erase all your data?", _WARNING, colour=RED)], rows=[buttons]))


@feature.action("privacy.erase", rate=ERASE_RATE)
async def erase(reply: Reply) -> None:
    bot = reply.bot
    await _scrub(bot, await bot.write(privacy.forget_user, reply.student.user, reply.at), QUICK_SCRUB_BYTES)
    await reply.show(Screen("Your data has been erased."))


@feature.timer(privacy.SCRUB_TIMER)
async def scrub_in_a_lull(bot: "QuizBot", timer: Timer) -> None:
    retry = await bot.write(privacy.put_off_scrub, timer, bot.clock())
    if await bot.read(privacy.may_scrub, timer, bot.clock()):
        await _scrub(bot, retry, None)


@feature.timer(privacy.REMOVAL_TIMER)
async def forget_server(bot: "QuizBot", timer: Timer) -> None:
    """Only if both the gateway and the API say that the bot is out. Either can be wrong by itself."""
    await bot.wait_until_ready()
    if bot.get_guild(timer.server):
        return
    try:
        await bot.fetch_guild(timer.server, with_counts=False)
    except DISCORD_FAILURES as error:
        if isinstance(error, discord.NotFound) and error.code == _UNKNOWN_GUILD:
            await bot.write(privacy.forget_server, timer.server, bot.clock())
            log.info("Deleted the data of server %d, which removed the bot", timer.server)
        else:
            await bot.write(privacy.check_removal_later, timer.server, bot.clock())


async def _scrub(bot: "QuizBot", retry: Timer, most_bytes: int | None) -> None:
    try:
        if await bot.workers.run(Lane.WRITING, bot.database.scrub, most_bytes):
            await bot.write(finish_timer, retry)
    except StorageAway as error:
        log.warning("Erased rows will be cleared out of the database file later: %s", error)
