"""The real `quizgen-bot` process, against the loopback stand-in."""

import asyncio
import os
import signal
import subprocess
import sys

import pytest

from quizgen.bank.saving import save_questions
from quizgen.store import tables
from quizgen_bot.work import Lane, Workers
from tests.samples import sample
from tests.standin.server import StandIn

BOT = [sys.executable, "-m", "quizgen_bot"]


async def test_a_quiz_goes_on_after_kill_9(database, database_url, tmp_path):
    save_questions(tmp_path / "bank", "ours", [sample("numeric"), sample(), sample("truefalse")])
    command = [*BOT, "--no-builtin", "--bank", str(tmp_path / "bank")]

    async def shows(message, text):
        await discord.until(lambda: text in message.text, timeout=60)

    async def quiz_for(user, **options):
        message = (await discord.slash(user, "quiz", **options)).reply
        await shows(message, "Question 1")
        return message

    async with StandIn(command, {"QUIZGEN_DATABASE_URL": database_url}) as discord:
        assert "oauth2/authorize?client_id=" in discord.log()
        assert discord.intents == 1
        ann, bob, cat = discord.user("ann"), discord.user("bob", guild=None), discord.user("cat")
        typed = await quiz_for(ann, kind="numeric", seconds=600)
        chosen = await quiz_for(bob, kind="single", seconds=600)
        timed = await quiz_for(cat, kind="truefalse", seconds=600)
        form = await discord.click(ann, typed, "Answer")
        clicks = await asyncio.gather(discord.click(bob, chosen, "A"), discord.click(bob, chosen, "B"))
        await discord.redeliver(clicks[0])
        await shows(chosen, "Worked solution")

        await discord.kill()
        with database.writing() as connection:  # cat's time runs out while the bot is down
            connection.execute(tables.quizzes.update().filter_by(user_id=int(cat.id)).values(deadline=1))
            connection.execute(
                tables.timers.update().where(tables.timers.c.note.startswith(cat.id)).values(due=1)
            )
        await discord.start_bot()

        await discord.submit(form, {"Your answer": "3/8"})
        await discord.click(bob, chosen, "Next")
        await shows(typed, "Right")
        await shows(chosen, "Quiz finished")
        await shows(timed, "Time is up")
        await discord.until(
            lambda: discord.log().rfind("Warmed up") > discord.log().rfind("oauth2"), timeout=60
        )
        await discord.kill(signal.SIGTERM)
        assert discord.process.returncode == 0
        assert discord.violations == []
        assert "Traceback" not in discord.log(), discord.log()
    with database.reading() as connection:
        assert len(connection.execute(tables.answers.select()).all()) == 3


async def test_a_rejected_token_says_what_to_do():
    with pytest.raises(AssertionError, match=r"(?s)exited with 1.*rejected the token.*Reset Token"):
        async with StandIn([*BOT, "--no-builtin"], {"DISCORD_TOKEN": "wrong"}):
            pass


async def test_a_token_that_is_reset_while_the_bot_runs_says_what_to_do():
    async with StandIn([*BOT, "--no-builtin"]) as discord:
        await discord.hang_up(4004)
        await discord.until(lambda: discord.process.returncode == 1, timeout=60)
        assert "Reset Token" in discord.log()
        assert "Traceback" not in discord.log()


def test_a_missing_token_says_what_to_do():
    run = subprocess.run(BOT, capture_output=True, text=True)
    assert run.returncode == 1
    assert "DISCORD_TOKEN is not set" in run.stderr
    assert "Reset Token" in run.stderr


async def test_a_worker_process_that_dies_is_replaced():
    workers = Workers()
    with pytest.raises(RuntimeError, match="terminated abruptly"):
        await workers.run(Lane.HEAVY, os._exit, 1)
    assert await workers.run(Lane.HEAVY, os.getpid) != os.getpid()
    workers.close()
