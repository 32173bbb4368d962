"""Discord is slow, fails, expires tokens, loses messages or withholds permissions. Nothing is lost."""

import asyncio

import pytest

from quizgen.store import tables
from tests.bot.processes import PATIENCE, bot_process, live_question, quiz_question, rows, shows, told
from tests.standin.model import ATTACH, BASIC, EMBED, VIEW


@pytest.fixture
def database_url(tmp_path):
    """These faults are Discord's, so one kind of database is enough."""
    return f"sqlite:///{tmp_path / 'quizgen.db'}"


@pytest.fixture
async def discord(tmp_path, database_url):
    async with bot_process(tmp_path, database_url) as standin:
        yield standin
        assert "Traceback" not in standin.log(), standin.log()


@pytest.fixture
def ann(discord):
    return discord.user("ann")


async def test_a_quiz_goes_on_through_failures_and_with_no_permissions(discord, database, ann):
    discord.bot_permissions = 0
    message = await quiz_question(discord, ann)
    discord.fail("/callback", after_acting=True)  # discord.py sends it again, and is told that it is a repeat
    await discord.click(ann, message, "A")
    await discord.until(lambda: discord.violations, PATIENCE)

    discord.delay = 3.1  # the next question is stored, but reaches Discord too late to be shown
    assert not (await discord.click(ann, message, "Next")).kind
    await discord.until(lambda: "did not take" in discord.log(), PATIENCE)
    discord.delay = 0
    assert [(quiz.number, quiz.deadline) for quiz in rows(database, tables.quizzes)] == [(2, None)]
    discord.age_tokens(3600)
    await discord.click(ann, message, "Next")
    await shows(discord, message, "Question 2")

    click = asyncio.create_task(discord.click(ann, message, "B"))
    await asyncio.sleep(0)
    discord.delete(message)
    await told(discord, await click, "Worked solution")
    assert [answer.response for answer in rows(database, tables.answers)] == ["A", "B"]


async def test_a_round_outlives_its_tokens_and_its_messages(discord, ann):
    def has_posted(text):
        return any(text in message.text for message in discord.public(ann))

    first = await live_question(discord, ann, questions=2, seconds=10)
    discord.delete(first)
    discord.age_tokens(3600)
    discord.fail("/messages")
    await discord.hurry(lambda: has_posted("Worked solution"), PATIENCE)
    discord.fail("/messages", after_acting=True)
    await discord.hurry(lambda: has_posted("Podium"), PATIENCE)
    assert len(discord.public(ann)) == 3
    assert {code for code, _ in discord.violations} == {10008}


async def test_an_answer_whose_receipt_is_lost_still_counts(discord, ann):
    message = await live_question(discord, ann)
    discord.fail("/callback", times=2)
    assert not (await discord.click(ann, message, "A")).kind
    await told(discord, await discord.click(ann, message, "B"), "the one that counts: A")


async def test_a_round_names_missing_permissions_and_waits_for_them(discord, database, ann):
    discord.bot_permissions = BASIC & ~ATTACH & ~EMBED
    await told(discord, await discord.slash(ann, "live"), "this channel: Embed Links, Attach Files.")
    discord.bot_permissions = BASIC
    message = await live_question(discord, ann)
    await told(discord, await discord.click(ann, message, "A"), "is in")
    discord.bot_permissions = BASIC & ~VIEW
    await told(discord, await discord.click(ann, message, "Skip"), "paused, and every answer is safe. I need")
    assert len(rows(database, tables.answers)) == 1
    discord.bot_permissions = BASIC
    await discord.hurry(lambda: "of 1 got it right" in message.text, PATIENCE)


async def test_an_option_that_discord_did_not_keep_in_range_is_refused(discord, ann):
    await told(discord, await discord.slash(ann, "quiz", questions=10**6), "questions takes 1 to 100")
    await told(discord, await discord.slash(ann, "live", seconds=0), "seconds takes 1 to 3,600")
