"""Fires the stored timers of this process's shards."""

import logging
import time
from typing import TYPE_CHECKING

from discord.ext import tasks

from quizgen.store.database import StorageAway
from quizgen.store.timers import Shards, Timer, due_timers, finish_timer

if TYPE_CHECKING:
    from .client import QuizBot

log = logging.getLogger(__name__)

TICK_SECONDS = 0.25
_MOST_AT_ONCE = 200
_LONGEST_SILENCE_SECONDS = 10
"""Past it, the machine was asleep or the database hung. Only the wall clock sees sleep."""


class Timers:
    """Nothing is kept in memory, so a restart or a spell without the database needs no special care."""

    def __init__(self, bot: "QuizBot", shards: Shards | None) -> None:
        self._bot, self._shards = bot, shards
        self._handlers = {name: handler for each in bot.features for name, handler in each.timers.items()}
        self._firing: set[tuple[str, int]] = set()
        self._away = False
        self._last_tick = time.time()
        self._ticker = tasks.loop(seconds=TICK_SECONDS)(self._tick)

    def start(self) -> None:
        self._ticker.start()

    def stop(self) -> None:
        self._ticker.cancel()

    async def _tick(self) -> None:
        firing = set(self._firing)  # as it is now: one that ends during the read may still be in the result
        try:
            due = await self._bot.read(due_timers, self._bot.clock(), self._shards, _MOST_AT_ONCE)
        except Exception as error:
            if not self._away:
                log.warning("Timers are waiting for the database: %s", error)
            self._away = True
            return
        self._away = False
        if time.time() - self._last_tick > _LONGEST_SILENCE_SECONDS:
            self._bot.uptime.note_break()
            self._ticker.restart()  # or discord.py would make up every tick that it missed
        self._last_tick = time.time()
        for timer in due:
            if (timer.name, timer.subject) not in firing:
                self._firing.add((timer.name, timer.subject))
                self._bot.in_background(self._fire(timer))

    async def _fire(self, timer: Timer) -> None:
        try:
            await self._run_handler(timer)
            await self._bot.write(finish_timer, timer)
        except StorageAway as error:
            log.warning("Timer %s will be tried again: %s", timer.name, error)
        finally:
            self._firing.discard((timer.name, timer.subject))

    async def _run_handler(self, timer: Timer) -> None:
        try:
            await self._handlers[timer.name](self._bot, timer)
        except StorageAway:
            raise
        except Exception:
            log.exception("Timer %s failed", timer.name)
