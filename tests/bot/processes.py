"""The real `quizgen-bot` on a small bank, and short words for driving it through the stand-in."""

import sys

from quizgen.bank.saving import save_questions
from tests.samples import sample
from tests.standin.server import StandIn

PATIENCE = 60


def bot_process(folder, database_url, **settings):
    """Three questions to choose in, and one to type."""
    singles = [sample(id=f"q{n}", prompt=f"Which trees vote in forest {n}?") for n in range(3)]
    save_questions(folder / "bank", "ours", [*singles, sample("numeric")])
    command = [sys.executable, "-m", "quizgen_bot", "--no-builtin", "--bank", str(folder / "bank")]
    return StandIn(command, {"QUIZGEN_DATABASE_URL": database_url} | settings)


async def shows(discord, message, text):
    await discord.until(lambda: text in message.text, PATIENCE)


async def posted(discord, user, text):
    """The first message in this user's channel that says so."""

    def found():
        return [message for message in discord.public(user) if text in message.text]

    await discord.until(found, PATIENCE)
    return found()[0]


async def told(discord, interaction, text):
    """Whether as the first answer or, after a deferral, as a later one."""
    await discord.until(
        lambda: any(text in each.text for each in [interaction.message, *interaction.followups] if each),
        PATIENCE,
    )


async def live_question(discord, host, **options):
    await discord.slash(host, "live", **{"kind": "single", "seconds": 600} | options)
    message = await posted(discord, host, "Waiting for the host")
    await discord.click(host, message, "Start")
    await shows(discord, message, "Question 1")
    return message


async def quiz_question(discord, user, **options):
    message = (await discord.slash(user, "quiz", **{"kind": "single", "seconds": 600} | options)).reply
    await shows(discord, message, "Question 1")
    return message


def rows(database, table):
    with database.reading() as connection:
        return connection.execute(table.select()).all()
