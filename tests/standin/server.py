"""A loopback Discord (gateway and REST) that drives a real bot process as a black box.

    async with StandIn([sys.executable, "-m", "quizgen_bot"]) as discord:  # the bot gets a fake token
        ann = discord.user("ann")  # manage=True: Manage Server; guild=None: DM
        quiz = (await discord.slash(ann, "quiz", kind="numeric")).reply
        form = await discord.click(ann, quiz, "Answer")  # by label or custom_id
        await discord.kill()
        await discord.start_bot()
        await discord.submit(form, {"Your answer": "1.96"})  # by label or custom_id
        assert not discord.violations, discord.log()

A verb returns at the acknowledgement or after 3 s; wait for later edits with `until`. Not modelled: per-route
rate limits, user installs, entity selects, message events, RESUME, TLS. Needs POSIX.
"""

import asyncio
import contextlib
import os
import re
import shutil
import signal
import socket
import struct
import tempfile
import time
from collections.abc import Callable, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Self

from aiohttp import web

from tests.standin.actions import Actions
from tests.standin.model import (
    TOKEN,
    allow,
)
from tests.standin.rest import Rest

REDIRECT = Path(__file__).with_name("redirect.py")


class StandIn(Actions, Rest):
    def __init__(
        self, command: Sequence[str], env: dict[str, str] | None = None, cwd: str | None = None
    ) -> None:
        super().__init__()
        self.command, self.env, self.cwd = list(command), env or {}, cwd
        self.processes: list[asyncio.subprocess.Process] = []
        self._ahead = 0.0

    @property
    def process(self) -> asyncio.subprocess.Process:
        """The one started last."""
        return self.processes[-1]

    async def __aenter__(self) -> Self:
        self._dir = Path(tempfile.mkdtemp(prefix="standin-"))
        listener = socket.create_server(("127.0.0.1", 0))
        self.host = f"127.0.0.1:{listener.getsockname()[1]}"
        (self._dir / "sitecustomize.py").write_text(REDIRECT.read_text().replace("HOST", self.host))
        (self._dir / "clock").write_bytes(struct.pack("d", 0))
        app = web.Application(client_max_size=128 << 20)
        app.add_routes([web.get("/", self._gateway), web.route("*", "/{path:.+}", self._rest)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.SockSite(self._runner, listener, backlog=4096).start()
        try:
            await self.start_bot()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        for process in self.processes:
            await self.kill(process=process)
        await self._runner.cleanup()
        shutil.rmtree(self._dir)

    async def start_bot(self, timeout: float = 60, env: dict[str, str] | None = None) -> None:
        """Launch a bot; return once it has identified and some command is registered.

        For a second shard beside the first, call it again with that shard's settings in `env`.
        """
        head = Path(self.cwd or ".", shutil.which(self.command[0]) or self.command[0]).read_bytes()[:256]
        words = self.command + (head.split(b"\n")[0].decode().split() if head.startswith(b"#!") else [])
        allow(
            not any(re.fullmatch(r"-[a-zA-Z]*[IES][a-zA-Z]*", w) for w in words),
            "-I, -E, -S skip the redirect",
        )
        env = (
            {k: v for k, v in os.environ.items() if "proxy" not in k.lower()}
            | {"DISCORD_TOKEN": TOKEN}
            | self.env
            | (env or {})
        )
        env["PYTHONPATH"] = os.pathsep.join(filter(None, [str(self._dir), env.get("PYTHONPATH")]))
        connected = list(self._shards.values())
        with (self._dir / "bot.log").open("ab") as log:
            bot = await asyncio.create_subprocess_exec(
                *self.command,
                env=env | {"PYTHONUNBUFFERED": "1"},
                cwd=self.cwd,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.processes.append(bot)

        def is_up() -> object:
            return self.commands and any(
                ws is not old for ws, old in zip_longest(self._shards.values(), connected)
            )

        await self.until(lambda: is_up() or bot.returncode is not None, timeout)
        assert bot.returncode is None, (
            f"the bot exited with {bot.returncode}: {self.violations}\n{self.log()}"
        )

    async def kill(
        self, sig: int = signal.SIGKILL, process: asyncio.subprocess.Process | None = None
    ) -> None:
        """Signal a bot's own process group by its pid and wait; messages and tokens live on."""
        process = process or self.process
        if process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, sig)
            await asyncio.wait_for(process.wait(), 30)

    def log(self) -> str:
        return (self._dir / "bot.log").read_text(errors="replace")

    async def hurry(self, test: Callable[[], object], timeout: float = 5) -> None:
        """As `until`, while the bots' wall clock runs fast. A leap would look to them like an outage."""

        def passed() -> object:
            self._ahead += 0.2
            with (self._dir / "clock").open("r+b") as file:
                file.write(struct.pack("d", self._ahead))
            return test()

        await self.until(passed, timeout)

    async def until(self, test: Callable[[], object], timeout: float = 5) -> None:
        end = time.monotonic() + timeout
        while not test():
            assert time.monotonic() < end, (
                f"timed out; violations {self.violations[-5:]}\n{self.log()[-3000:]}"
            )
            await asyncio.sleep(0.01)
