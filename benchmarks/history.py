"""/progress, /leaderboard and /review over a long answer log.

python -m benchmarks.history [ANSWERS]

A real bot process runs against the loopback stand-in, with default settings. The whole log is one server's,
which is the worst case for its leaderboard. QUIZGEN_DATABASE_URL may name an empty PostgreSQL database.
"""

import asyncio
import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import median
from typing import Any

from sqlalchemy import insert, text

from quizgen import load_bank
from quizgen.bank.bank import Bank, Written
from quizgen.store.database import Database
from quizgen.store.served import serve
from quizgen.store.tables import answers
from tests.standin.server import StandIn

STUDENTS = 1000
KEEN_SHARE = 0.02
"""Of the whole log, for one student: more than a hundred answers a day through a term."""
TERM_SECONDS = 120 * 86_400
RUNS = 4
COMMANDS: dict[str, tuple[str, dict[str, str], str]] = {
    "/progress": ("progress", {}, "Concepts known"),
    "/leaderboard": ("leaderboard", {}, "this week"),
    "/leaderboard, all time": ("leaderboard", {"period": "all"}, "all time"),
    "/review": ("review", {}, "Due today"),
    "/review with an exam": ("review", {"exam_date": "in 3 days", "course": "prediction"}, "Due today"),
}


def log_rows(bank: Bank, server: int, users: list[int], count: int) -> Iterator[dict[str, Any]]:
    """In the order of time, so that each student's rows lie scattered, as they would."""
    rng, entries, start = Random(1), list(bank.entries.values()), time.time() - TERM_SECONDS
    previous: dict[tuple[int, str], float] = {}
    given: Counter[int] = Counter()
    for number in range(count):
        user = users[0] if rng.random() < KEEN_SHARE else rng.choice(users[1:])
        entry, at, right = rng.choice(entries), start + TERM_SECONDS * number / count, rng.random() < 0.7
        given[user] += 1
        yield {
            "served_id": given[user],
            "user_id": user,
            "server_id": server,
            "mode": "quiz",
            "response": "A",
            "answered_at": at,
            "previous_at": previous.get((user, entry.id), 0.0),
            "question_id": entry.id,
            "topic": entry.topic,
            "concept": "" if isinstance(entry, Written) else rng.choice(entry.concepts),
            "ranked": True,
            "outcome": "right" if right else "wrong",
            "score": float(right),
            "mistake": "" if right or rng.random() < 0.5 else f"Mistake {rng.randrange(200)}",
        }
        previous[user, entry.id] = at


def fill(url: str, server: int, users: list[int], count: int) -> None:
    """None of the three commands reads a served question, so all students share the same few."""
    bank = load_bank()
    rows, question = log_rows(bank, server, users, count), bank.written[0].question
    with Database(url) as database, database.writing() as connection:
        for number in range(int(2 * KEEN_SHARE * count) + 100):
            serve(connection, question, sitting=1, number=number, server=server, user=None, now=0)
        while batch := list(islice(rows, 20_000)):
            connection.execute(insert(answers), batch)
        if connection.dialect.name == "postgresql":  # as its autovacuum would have done by now
            connection.execute(text("ANALYZE"))


async def seconds_for(discord: StandIn, user: Any, name: str, options: dict[str, str], shows: str) -> float:
    start = time.perf_counter()
    message = (await discord.slash(user, name, **options)).reply
    await discord.until(lambda: shows in message.text, timeout=60)
    return time.perf_counter() - start


async def time_commands(discord: StandIn, students: dict[str, Any]) -> None:
    floor = median(
        [await seconds_for(discord, discord.user(f"new {n}"), "help", {}, "/quiz") for n in range(RUNS)]
    )
    print(f"/help, which reads nothing: {1000 * floor:.0f} ms")
    for who, user in students.items():
        print(f"{who} (their first command makes their review cards from the log)")
        for label, command in COMMANDS.items():
            first, *later = [await seconds_for(discord, user, *command) for _ in range(1 + RUNS)]
            print(
                f"  {label:<24} first {1000 * first:4.0f} ms, then {1000 * median(later):4.0f} ms "
                f"({median(later) / floor:.0f} times /help), at most {1000 * max(later):4.0f} ms"
            )


async def main(count: int = 1_000_000) -> None:
    with tempfile.TemporaryDirectory() as folder:
        url = os.environ.get("QUIZGEN_DATABASE_URL") or f"sqlite:///{folder}/quizgen.db"
        async with StandIn([sys.executable, "-m", "quizgen_bot"], {"QUIZGEN_DATABASE_URL": url}) as discord:
            users = [discord.user(f"student {number}") for number in range(STUDENTS)]
            await discord.kill()
            fill(url, int(users[0].guild or 0), [int(user.id) for user in users], count)
            await discord.start_bot()
            await discord.until(lambda: discord.log().rfind("Warmed up") > discord.log().rfind("oauth2"), 300)
            usual, keen = round(count * (1 - KEEN_SHARE) / STUDENTS), round(count * KEEN_SHARE)
            print(f"{count:,} answers by {STUDENTS:,} students")
            await time_commands(
                discord, {f"About {usual:,} answers": users[1], f"About {keen:,} answers": users[0]}
            )


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
