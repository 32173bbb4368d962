"""Keeps a round going: shows the room what it has yet to see, and makes each move when it is due.

Every move is committed with the round's timer before it is shown, so a restart can pick up anywhere. Messages
go through the channel, not through an interaction, so a round outlives every token.
"""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache
from sqlalchemy import Connection

from quizgen.store.database import StorageAway
from quizgen.store.library import secrets_in
from quizgen.store.rounds import Round, Stage, find_round
from quizgen.store.students import Student
from quizgen.store.timers import Timer, cancel_timer, set_timer
from quizgen.study.live import rules
from quizgen.study.planning import secrets_last, still_in

from ...failures import DISCORD_FAILURES, explain
from ...reply import TOKEN_SECONDS, Reply
from ...screen import Row, Screen
from . import screens
from .playing import settle_answers

if TYPE_CHECKING:
    from ...client import QuizBot

TIMER = "live.due"
RETRY_SECONDS = 5
PATIENCE_SECONDS = 5 * 60
"""A round that cannot be shown for this long ends."""

Buttons = Callable[["QuizBot", Round, Stage | None], list[Row]]
"""Those for the message of a stage or, for None, of a solution that the round has left behind."""

_SCREENS: dict[Stage, Callable[["QuizBot", Round], Awaitable[Screen]]] = {
    Stage.ASKING: screens.question,
    Stage.SOLUTION: screens.solution,
    Stage.OVER: screens.podium,
}


def schedule(connection: Connection, round: Round, now: float) -> Round:
    if round.stage is Stage.OVER and not round.to_show:
        cancel_timer(connection, TIMER, round.id)
    else:
        due = now + RETRY_SECONDS if round.to_show else round.due
        set_timer(connection, Timer(TIMER, round.id, round.server, due))
    return round


async def move(bot: "QuizBot", rule: Callable[..., Round], *arguments: Any) -> Round:
    return await bot.write(lambda connection: schedule(connection, rule(connection, *arguments), bot.clock()))


async def close(bot: "QuizBot", round: Round, rule: Callable[..., Round], *arguments: Any) -> Round:
    """Make a move that may close a question, after the answers that arrived before it."""
    now = bot.clock()
    await settle_answers(bot, round)
    return await move(bot, rule, round.id, *arguments, now, bot.uptime.steady_since)


class Runner:
    def __init__(self, buttons: Buttons) -> None:
        self._buttons = buttons
        self._running: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # The host's last click is the only way to reach them when the channel is closed to us.
        self._hosts: TTLCache[int, Reply] = TTLCache(1_000, TOKEN_SECONDS - 60)

    async def run_for(self, reply: Reply, round_id: int) -> None:
        """After a host's click has been committed."""
        self._hosts[round_id] = reply
        with suppress(*DISCORD_FAILURES):  # the room need not wait because the host's own token failed
            await reply.acknowledge()
        with suppress(StorageAway):  # their click was saved, and the timer carries on from it
            await self.run(reply.bot, round_id)

    async def run(self, bot: "QuizBot", round_id: int) -> None:
        """Until the round has to wait."""
        async with self._running.setdefault(round_id, asyncio.Lock()):
            round = await bot.read(find_round, round_id)
            if round is None:  # erased with its server
                return
            try:
                while round.to_show or (round.stage is not Stage.OVER and round.due <= bot.clock()):
                    round = await (self._show(bot, round) if round.to_show else self._step(bot, round))
            except StorageAway:
                raise
            except Exception as error:
                await self._stall(bot, round, error)
            if round.stage is Stage.OVER:
                self._hosts.pop(round_id, None)

    async def go_on(self, bot: "QuizBot", round: Round) -> Round:
        """From the lobby or a solution to the next question or, if none is left, to the end."""
        host = Student(round.host or 0, round.server)
        bank = await bot.bank_for(host, personal=False)
        coming = secrets_last(still_in(bank, round.remaining), await bot.read(secrets_in, bank, host))
        question, later = await bot.drawer.draw_first(bank, coming)
        if question:
            asking = await move(bot, rules.ask, round.id, round.number + 1, question, later, bot.clock())
            if later:
                bot.drawer.draw_ahead(bank, later[0])
        else:
            asking = await close(bot, round, rules.finish)
        self.leave_behind(bot, round)
        return asking

    def leave_behind(self, bot: "QuizBot", round: Round) -> None:
        """Take the countdown and the host's buttons off a solution. If that fails, they do no harm."""

        async def tidy(message: int) -> None:
            view = Screen(rows=self._buttons(bot, round, None)).to_edit()["view"]
            with suppress(*DISCORD_FAILURES):
                channel = bot.get_partial_messageable(round.channel)
                await channel.get_partial_message(message).edit(content=None, view=view)

        if round.stage is Stage.SOLUTION and round.message:
            bot.in_background(tidy(round.message))

    async def _step(self, bot: "QuizBot", round: Round) -> Round:
        if round.stage is Stage.SOLUTION:
            return await self.go_on(bot, round)
        return await close(bot, round, rules.expire if round.stage is Stage.ASKING else rules.close_lobby)

    async def _show(self, bot: "QuizBot", round: Round) -> Round:
        stage = round.to_show[0]
        screen = replace(await _SCREENS[stage](bot, round), rows=self._buttons(bot, round, stage))
        in_place = round.message if stage is not Stage.OVER or not round.number else None
        message = await _put(bot, round, screen, in_place)
        return await move(bot, rules.mark_shown, round, message, bot.clock(), bot.uptime.steady_since)

    async def _stall(self, bot: "QuizBot", round: Round, error: Exception) -> None:
        why = explain(error, "A live round")
        waiting_since = max(round.since if round.to_show else round.due, bot.started_at)
        if bot.clock() - waiting_since > PATIENCE_SECONDS:
            await close(bot, round, rules.abandon)
            return
        retry = Timer(TIMER, round.id, round.server, bot.clock() + RETRY_SECONDS)
        await bot.write(set_timer, retry)
        if host := self._hosts.pop(round.id, None):
            with suppress(*DISCORD_FAILURES):
                await host.tell(
                    f"The round is paused, and every answer is safe. {why} "
                    f"I will keep trying for {PATIENCE_SECONDS // 60} minutes."
                )


async def _put(bot: "QuizBot", round: Round, screen: Screen, message: int | None) -> int:
    channel = bot.get_partial_messageable(round.channel)
    if message:
        with suppress(discord.NotFound):  # someone deleted it
            await channel.get_partial_message(message).edit(**screen.to_edit())
            return message
    # Discord posts nothing new for a nonce that it has just seen, so trying again makes no second copy.
    nonce = hashlib.sha256(repr((round.id, round.since, round.to_show)).encode()).hexdigest()[:24]
    return (await channel.send(**screen.to_send(), nonce=nonce)).id
