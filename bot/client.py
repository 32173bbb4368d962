"""The bot: it holds what features share, and installs each feature that it finds."""

import asyncio
import logging
import signal
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from sqlalchemy import Connection

from quizgen.bank.bank import Bank
from quizgen.store.database import Database, StorageAway
from quizgen.store.erasure import servers_with_data
from quizgen.store.library import Library
from quizgen.store.students import Student
from quizgen.store.timers import Shards
from quizgen.study.privacy import note_presence

from .drawing import Drawer
from .feature import find_features
from .presenter import Presenter
from .router import Router
from .timers import Timers
from .uptime import Uptime
from .work import Lane, Workers

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)
ACKNOWLEDGE_AFTER_SECONDS = 1.5
"""Discord allows 3, and the way there and back takes some of them."""


class QuizBot(discord.AutoShardedClient):
    def __init__(
        self,
        database: Database,
        bank: Bank,
        *,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        clock: Callable[[], float] = time.time,
        workers: Workers | None = None,
        acknowledge_after: float = ACKNOWLEDGE_AFTER_SECONDS,
    ) -> None:
        shards: dict[str, Any] = {"shard_count": shard_count, "shard_ids": shard_ids}
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **shards,
        )
        self.database = database
        self.library = Library(bank)
        self.clock = clock
        self.started_at = clock()
        self.uptime = Uptime(clock)
        self.acknowledge_after = acknowledge_after
        self.workers = workers or Workers(will_fit=len(bank.written) < len(bank))
        self.features = find_features()
        self.tree = discord.app_commands.CommandTree(self)
        self.router = Router(self)
        self.presenter = Presenter(self)
        self.drawer = Drawer(self)
        self.timers = Timers(self, Shards(shard_count, shard_ids) if shard_count and shard_ids else None)
        self._background: set[asyncio.Task[Any]] = set()
        self._last_failure: dict[Lane, StorageAway] = {}

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kw: P.kwargs) -> T:
        """Call `query(connection, ...)` off the event loop."""

        def transaction() -> T:
            with self.database.reading() as connection:
                return query(connection, *args, **kw)

        return await self._transact(Lane.READING, transaction)

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kw: P.kwargs
    ) -> T:
        """Call `change(connection, ...)` off the event loop, as one transaction, on disk on return."""

        def transaction() -> T:
            with self.database.writing() as connection:
                return change(connection, *args, **kw)

        return await self._transact(Lane.WRITING, transaction)

    async def bank_for(self, student: Student, *, personal: bool = True) -> Bank:
        return await self.read(self.library.bank_for, student, personal=personal)

    def in_background(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Start work that nobody need wait for. A failure goes to the log."""
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._forget)
        return task

    async def serve(self, token: str) -> None:
        """Run until Ctrl-C or SIGTERM."""
        async with self:
            with suppress(NotImplementedError):  # Windows
                asyncio.get_running_loop().add_signal_handler(
                    signal.SIGTERM, signal.raise_signal, signal.SIGINT
                )
            await self.login(token)
            self.in_background(self.drawer.warm_up())
            await self.connect()

    async def setup_hook(self) -> None:
        if not self.shard_ids or 0 in self.shard_ids:
            await self.tree.sync()
        self.timers.start()
        assert self.application_id
        link = discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)
        log.info("Data is kept in %s", self.database.name)
        log.info("To add the bot to a server, open %s", link)

    async def on_interaction(self, interaction: discord.Interaction["QuizBot"]) -> None:
        await self.router.route(interaction)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.write(note_presence, {guild.id: False}, self.clock())

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.write(note_presence, {guild.id: True}, self.clock())

    async def on_shard_ready(self, shard: int) -> None:
        """Discord tells nobody of a removal while the bot was off. A server in an outage is still listed."""
        assert self.shard_count
        servers = [
            each for each in await self.read(servers_with_data) if (each >> 22) % self.shard_count == shard
        ]
        await self.write(note_presence, {each: bool(self.get_guild(each)) for each in servers}, self.clock())

    async def on_shard_connect(self, shard: int) -> None:
        self.uptime.shard_up(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self.uptime.shard_up(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self.uptime.shard_down(shard)

    async def close(self) -> None:
        self.timers.stop()
        for task in self._background:
            task.cancel()
        await super().close()
        self.workers.close()

    async def _transact(self, lane: Lane, transaction: Callable[[], T]) -> T:
        earlier = self._last_failure.get(lane)

        def in_turn() -> T:
            # If each waited out a lock by itself, the last of a class would hear nothing for minutes.
            if (failure := self._last_failure.get(lane)) is not earlier:
                raise StorageAway(str(failure))
            try:
                return transaction()
            except StorageAway as error:
                self._last_failure[lane] = error
                raise

        try:
            return await self.workers.run(lane, in_turn)
        except StorageAway:
            self.uptime.note_break()
            raise

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._background.discard(task)
        if not task.cancelled() and task.exception():
            log.error("Background work failed", exc_info=task.exception())
