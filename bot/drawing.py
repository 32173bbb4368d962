"""Draws questions off the event loop, and ahead of time where it can."""

import asyncio
import logging
from typing import TYPE_CHECKING

from cachetools import LRUCache

from quizgen.bank.bank import Bank, Entry, Written
from quizgen.errors import QuizgenError
from quizgen.questions.model import Question
from quizgen.store.quizzes import Planned

from .presenter import warm_up_typesetting
from .work import Lane

if TYPE_CHECKING:
    from .client import QuizBot

log = logging.getLogger(__name__)

MOST_DRAWN_AHEAD = 500
_AHEAD_AT_ONCE = 2
"""The rest wait outside the workers' queues, so that what a student is waiting for goes first."""


class Drawer:
    def __init__(self, bot: "QuizBot") -> None:
        self._bot = bot
        self._ahead: LRUCache[Planned, asyncio.Task[Question]] = LRUCache(MOST_DRAWN_AHEAD)
        self._queued: set[Planned] = set()
        self._spare_turns = asyncio.Semaphore(_AHEAD_AT_ONCE)

    async def draw(self, bank: Bank, planned: Planned) -> Question:
        """The question, with its picture ready: showing it takes no more time."""
        task = self._ahead.pop(planned, None)
        if task and planned not in self._queued:
            return await task
        self._queued.discard(planned)
        if task:
            task.cancel()
        return await self._draw(bank.entries[planned.id], planned)

    async def draw_first(
        self, bank: Bank, plan: tuple[Planned, ...]
    ) -> tuple[Question | None, tuple[Planned, ...]]:
        """The first that can be drawn, and the plan after it. A seed that failed would only fail again."""
        for done, planned in enumerate(plan, 1):
            try:
                return await self.draw(bank, planned), plan[done:]
            except QuizgenError:
                log.exception("Left out %s with seed %d", planned.id, planned.seed)
        return None, ()

    def draw_ahead(self, bank: Bank, planned: Planned) -> None:
        entry = bank.entries[planned.id]
        if planned not in self._ahead:
            self._queued.add(planned)
            task = self._bot.in_background(self._draw_in_turn(entry, planned))
            if not isinstance(entry, Written):  # staff may edit a written question before its turn
                self._ahead[planned] = task

    async def warm_up(self) -> None:
        """Have the workers import and run everything once, in small jobs that users' work can get between."""
        run = self._bot.workers.run
        entries = self._bot.library.common.entries.values()
        generators = [entry for entry in entries if not isinstance(entry, Written)]
        await run(Lane.TYPESETTING, warm_up_typesetting)
        for lane in (Lane.DRAWING, Lane.HEAVY):
            for generator in generators:
                try:
                    await run(lane, generator.draw, 0)
                except QuizgenError:
                    log.exception("Generator %s failed", generator.id)
        await run(Lane.HEAVY, warm_up_typesetting)
        log.info("Warmed up")

    async def _draw_in_turn(self, entry: Entry, planned: Planned) -> Question:
        async with self._spare_turns:
            self._queued.discard(planned)
            return await self._draw(entry, planned)

    async def _draw(self, entry: Entry, planned: Planned) -> Question:
        if isinstance(entry, Written):
            question = planned.draw(entry)  # only a shuffle
        else:
            question = await self._bot.workers.run(Lane.DRAWING, planned.draw, entry)
        await self._bot.presenter.question(question)
        return question
