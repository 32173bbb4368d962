"""The real bot, with default settings, under load from the loopback stand-in for Discord.

    python -m benchmarks.discord_load [storms] [crash] [quizzes] [memory]

The stand-in shares the machine with the bot, and its own lag counts in every latency. The exit status is 1 if
a target is missed.
"""

import asyncio
import gc
import math
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from random import Random
from typing import Any

import psutil

from quizgen.store.database import Database
from quizgen.store.rounds import round_in
from quizgen.study.live.rules import look_up
from quizgen.study.live.standings import standings
from tests.standin.server import StandIn

QUIZZES_AT_ONCE = 100
SECONDS_BETWEEN_CLICKS = (1, 3)
QUIZZES_IN_ALL = 10_000


def report(what: str, found: str, met: bool | None = None) -> bool:
    print(f"{what:<44}{found}{'' if met is None else '  [met]' if met else '  [MISSED]'}", flush=True)
    return met is not False


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(len(values) * share) - 1]


@asynccontextmanager
async def warm_bot() -> AsyncIterator[tuple[Any, str]]:
    """The stand-in, and the address of the bot's database."""
    with tempfile.TemporaryDirectory() as home:
        url = f"sqlite:///{home}/quizgen.db"
        settings = {"QUIZGEN_HOME": home, "QUIZGEN_DATABASE_URL": url}
        async with StandIn([sys.executable, "-m", "quizgen_bot"], settings) as discord:
            await discord.until(lambda: "Warmed up" in discord.log(), timeout=300)
            yield discord, url


async def open_question(discord: Any, host: Any) -> Any:
    message = (await discord.slash(host, "live", kind="single", seconds=600)).reply
    await discord.until(lambda: "Start" in message.labels)
    await discord.click(host, message, "Start")
    await discord.until(lambda: "A" in message.labels, timeout=30)
    return message


async def storm(discord: Any, message: Any, players: int) -> tuple[list[Any], float]:
    """The clicks, and the bot's CPU milliseconds for each."""
    users = [discord.user(f"player {number}") for number in range(players)]
    bot = psutil.Process(discord.process.pid)
    before = sum(bot.cpu_times()[:2])
    gc.disable()  # a pause of the stand-in would be counted against the bot
    clicks = await discord.storm(users, message, "AB")
    gc.enable()
    await asyncio.sleep(0.5)
    return clicks, (sum(bot.cpu_times()[:2]) - before) * 1000 / players


def per_second(clicks: list[Any]) -> float:
    ends = [click.sent + click.latency for click in clicks if click.kind]
    return len(ends) / (max(ends) - clicks[0].sent)


def in_words(clicks: list[Any], cpu: float) -> str:
    waits = [click.latency * 1000 for click in clicks]
    return (
        f"median {percentile(waits, 0.5):.0f} ms, 99% {percentile(waits, 0.99):.0f} ms, "
        f"worst {max(waits):.0f} ms; {per_second(clicks):.0f} a second; {cpu:.2f} ms of CPU each"
    )


async def stop_and_rank(discord: Any, url: str, host: Any, message: Any) -> set[int]:
    """Stop the round, and return who is in its standings."""
    with Database(url) as database:
        with database.reading() as connection:
            round = round_in(connection, int(host.channel))
        assert round
        await discord.click(host, message, "Stop")
        await discord.until(lambda: "Podium" in discord.public(host)[-1].text, timeout=30)
        with database.reading() as connection:
            return {each.user for each in standings(connection, look_up(connection, round.id))}


async def storms() -> bool:
    idle, met = {}, True
    async with StandIn([sys.executable, "-m", "benchmarks.idle_bot"]) as discord:
        message = (await discord.slash(discord.user("host"), "live")).reply
        for players in (500, 2000):
            idle[players], cpu = await storm(discord, message, players)
            report(f"{players} clicks in a second, idle bot", in_words(idle[players], cpu))
    async with warm_bot() as (discord, url):
        for players in (500, 2000):
            host = discord.user("host")
            message = await open_question(discord, host)
            clicks, cpu = await storm(discord, message, players)
            waits = [click.latency for click in clicks]
            in_time = percentile(waits, 0.99) <= 0.5 if players == 500 else max(waits) <= 3
            ratio = per_second(clicks) / per_second(idle[players])
            stored = len(await stop_and_rank(discord, url, host, message))
            met &= report(f"{players} clicks in a second, quizgen", in_words(clicks, cpu), in_time)
            met &= report("  throughput against the idle bot", f"{ratio:.2f}", ratio >= 0.5)
            receipts = len(_with_receipt(clicks))
            met &= report("  answered with the receipt itself", str(receipts), receipts == players)
            met &= report("  in the standings", str(stored), stored == players)
    return met


async def crash() -> bool:
    async with warm_bot() as (discord, url):
        host = discord.user("host")
        message = await open_question(discord, host)
        users = [discord.user(f"player {number}") for number in range(2000)]
        shown = len(discord.messages)
        clicking = asyncio.create_task(discord.storm(users, message, "AB"))
        await discord.until(lambda: len(discord.messages) > shown + 500)
        await discord.kill()
        acknowledged = _with_receipt(await clicking)
        await discord.start_bot()
        lost = acknowledged - await stop_and_rank(discord, url, host, message)
    found = f"{len(acknowledged)} acknowledged, {len(lost)} of them lost"
    return report("kill -9 amid 2000 clicks", found, bool(acknowledged) and not lost)


async def click_until(discord: Any, user: Any, message: Any, label: str, wanted: set[str]) -> float:
    """Seconds from the click until the message has one of these buttons, even if that takes a later edit."""
    click = await discord.click(user, message, label)
    if wanted & set(message.labels):
        return click.latency
    await discord.until(lambda: wanted & set(message.labels), timeout=120)
    return time.monotonic() - click.sent


async def new_quiz(discord: Any, **options: Any) -> tuple[Any, Any]:
    user = discord.user("student")
    message = (await discord.slash(user, "quiz", **options)).reply
    await discord.until(lambda: "Skip" in message.labels, timeout=120)
    return user, message


async def quizzes() -> bool:
    """Each student has the default quiz, and clicks far faster than anyone can read."""
    waits: list[float] = []

    async def study(discord: Any, rng: Random) -> None:
        await asyncio.sleep(rng.uniform(0, 10))
        user, message = await new_quiz(discord)
        for _ in range(9):
            await asyncio.sleep(rng.uniform(*SECONDS_BETWEEN_CLICKS))
            await click_until(discord, user, message, "A" if "A" in message.labels else "Skip", {"Next"})
            await asyncio.sleep(rng.uniform(*SECONDS_BETWEEN_CLICKS))
            waits.append(1000 * await click_until(discord, user, message, "Next", {"Skip"}))

    async with warm_bot() as (discord, _):
        processes = _processes(discord)
        before = [sum(each.cpu_times()[:2]) for each in processes]
        await asyncio.gather(*(study(discord, Random(seed)) for seed in range(QUIZZES_AT_ONCE)))
        used = [sum(each.cpu_times()[:2]) - was for each, was in zip(processes, before, strict=True)]
    median, slow = percentile(waits, 0.5), percentile(waits, 0.99)
    report("CPU for a question, by process", ", ".join(f"{1000 * s / len(waits):.1f} ms" for s in used))
    found = f"median {median:.0f} ms, 99% {slow:.0f} ms"
    return report(f"Next, with {QUIZZES_AT_ONCE} quizzes running", found, median <= 100 and slow <= 500)


async def memory() -> bool:
    """One question a quiz. A third are finished, a third left on the solution, and a third left open."""

    async def study(discord: Any, numbers: range) -> None:
        for number in numbers:
            user, message = await new_quiz(discord, questions=1)
            if number % 3:
                await click_until(discord, user, message, "A" if "A" in message.labels else "Skip", {"Next"})
            if number % 3 == 2:
                await discord.click(user, message, "Next")

    async with warm_bot() as (discord, _):
        before, sizes = _megabytes(discord), []
        for _ in range(10):
            await asyncio.gather(*(study(discord, range(QUIZZES_IN_ALL // 100)) for _ in range(10)))
            sizes.append([process.memory_info().rss / 1e6 for process in _processes(discord)])
        report("Memory of all processes", f"{before:.0f} MB warm, {_megabytes(discord):.0f} MB at the end")
        warnings = [line for line in discord.log().splitlines() if " WARNING " in line or " ERROR " in line]
    for number, history in enumerate(zip(*sizes, strict=True)):
        found = " ".join(f"{size:.0f}" for size in history)
        report(f"  resident MB by {QUIZZES_IN_ALL // 10} quizzes, process {number}", found)
    report("  warnings in the log", "\n".join([str(len(warnings)), *warnings[:5]]))
    growth = sum(sizes[-1]) / sum(sizes[4]) - 1  # caches of a fixed size fill during the first half
    return report("  growth over the second half", f"{growth:.1%}", growth <= 0.02)


def _with_receipt(clicks: list[Any]) -> set[int]:
    return {int(click.user.id) for click in clicks if click.kind and "is in" in click.reply.text}


def _processes(discord: Any) -> list[psutil.Process]:
    bot = psutil.Process(discord.process.pid)
    return [bot, *bot.children(recursive=True)]


def _megabytes(discord: Any) -> float:
    """Pages that processes share are counted once, where the system says which those are."""
    sizes = [process.memory_full_info() for process in _processes(discord)]
    return sum(getattr(size, "pss", size.rss) for size in sizes) / 1e6


def main() -> None:
    subjects = {subject.__name__: subject for subject in (storms, crash, quizzes, memory)}
    if unknown := set(sys.argv[1:]) - subjects.keys():
        sys.exit(f"There is no {', '.join(sorted(unknown))}. Choose from {', '.join(subjects)}.")
    met = [asyncio.run(subjects[name]()) for name in sys.argv[1:] or subjects]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
