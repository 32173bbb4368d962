"""Real bot processes that are killed, that share a database, and that lose it for a while."""

import asyncio

from quizgen.store import tables
from quizgen.store.tables.live import rounds
from quizgen.store.timers import Timer, set_timer
from tests.bot.processes import PATIENCE, bot_process, live_question, posted, quiz_question, rows, shows, told
from tests.store.outages import interruptible


async def test_every_receipt_is_in_the_standings_after_kill_9(database, database_url, tmp_path):
    async with bot_process(tmp_path, database_url) as discord:
        host, players = discord.user("host"), [discord.user(f"player {n}") for n in range(300)]
        message = await live_question(discord, host)
        clicking = asyncio.create_task(discord.storm(players, message, "ABC", seconds=1))
        await discord.until(lambda: len(discord.messages) > 50, PATIENCE)
        await discord.kill()
        await discord.start_bot()
        receipts = {
            int(click.user.id): click.reply.text[-1]
            for click in await clicking
            if click.kind and "is in" in click.reply.text
        }
        await told(discord, await discord.click(discord.user("latecomer"), message, "A"), "is in")
        assert len(message.history) == 1  # the lobby: no click edited it
        await discord.click(host, message, "Stop")
        podium = await posted(discord, host, "Podium")
    logged = {answer.user_id: answer.response for answer in rows(database, tables.answers)}
    assert receipts
    assert receipts.items() <= logged.items()
    assert f"{len(logged)} players" in podium.text


async def test_two_shards_share_a_database_and_each_fires_only_its_own_timers(
    database, database_url, tmp_path
):
    settings = {"QUIZGEN_SHARD_COUNT": "2", "QUIZGEN_SHARDS": "0"}
    async with bot_process(tmp_path, database_url, **settings) as discord:
        first = discord.process
        await discord.start_bot(env={"QUIZGEN_SHARDS": "1"})
        hosts = [discord.user("ann", guild=0), discord.user("bob", guild=1)]

        async def play(guild, host):
            message = await live_question(discord, host)
            players = [discord.user(f"player {n}", guild=guild) for n in range(40)]
            for click in await discord.storm(players, message, "ABC", seconds=0.2):
                await told(discord, click, "is in")
            await discord.click(host, message, "Stop")
            await posted(discord, host, "40 players")

        await asyncio.gather(*(play(guild, host) for guild, host in enumerate(hosts)))
        quizzes = [await quiz_question(discord, host, seconds=10) for host in hosts]
        await discord.hurry(lambda: all("Time is up" in quiz.text for quiz in quizzes), PATIENCE)
        await discord.until(lambda: not rows(database, tables.timers), PATIENCE)
        assert sum("Time is up" in str(body) for _, _, body in discord.requests) == 2

        await discord.kill(process=first)
        with database.writing() as connection:
            for subject, host in enumerate(hosts):  # no handler has this name, so firing it only removes it
                set_timer(connection, Timer("unknown", subject, int(host.guild), due=1))
        await discord.until(lambda: len(rows(database, tables.timers)) < 2, PATIENCE)
        assert [timer.server_id for timer in rows(database, tables.timers)] == [int(hosts[0].guild)]
        assert discord.violations == []


async def test_users_are_told_while_the_database_is_away_and_then_all_goes_on(
    database, database_url, tmp_path
):
    with interruptible(database_url) as (url, outage):
        async with bot_process(tmp_path, url) as discord:
            ann = discord.user("ann")
            quiz, live = await quiz_question(discord, ann), await live_question(discord, ann)
            with outage():
                for message in (quiz, live):
                    await told(discord, await discord.click(ann, message, "A"), "was not saved")
            await told(discord, await discord.click(ann, quiz, "B"), "Worked solution")
            with database.writing() as connection:  # a commit that has to wait must not pass for done
                connection.execute(rounds.select().with_for_update())
                waiting = await discord.click(ann, live, "B")
                assert "not saved yet" in waiting.reply.text
            await told(discord, waiting, "is in: B")
            await discord.click(ann, live, "Skip")
            await shows(discord, live, "of 1 got it right")
            assert "Traceback" not in discord.log(), discord.log()
    assert [answer.response for answer in rows(database, tables.answers)] == ["B", "B"]
