"""Turns many requests that arrive together into one piece of work, such as one commit."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

MOST_AT_ONCE = 2_000


class Gatherer(Generic[Key, Item, Outcome]):
    """A lone item goes at once. Those with its key that arrive meanwhile go together next, in order."""

    def __init__(self, work: Callable[[Key, list[Item]], Awaitable[Sequence[Outcome]]]) -> None:
        self._work = work
        self._waiting: dict[Key, list[tuple[Item, asyncio.Future[Outcome]]]] = {}
        self._tasks: dict[Key, asyncio.Task[None]] = {}
        self._latest: dict[Key, asyncio.Future[Outcome]] = {}

    def put(self, key: Key, item: Item) -> asyncio.Future[Outcome]:
        outcome = self._latest[key] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(key, []).append((item, outcome))
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._drain(key))
        return outcome

    async def settle(self, key: Key) -> None:
        """Wait for all that has been put so far."""
        if key in self._latest:
            await asyncio.wait([self._latest[key]])

    async def _drain(self, key: Key) -> None:
        waiting = self._waiting[key]
        try:
            while batch := waiting[:MOST_AT_ONCE]:
                del waiting[:MOST_AT_ONCE]
                await self._do(key, batch)
        finally:
            del self._waiting[key], self._tasks[key], self._latest[key]

    async def _do(self, key: Key, batch: list[tuple[Item, asyncio.Future[Outcome]]]) -> None:
        try:
            outcomes = await self._work(key, [item for item, _ in batch])
        except Exception as error:
            for _, future in batch:
                if not future.done():
                    future.set_exception(error)
        else:
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if not future.done():
                    future.set_result(outcome)
