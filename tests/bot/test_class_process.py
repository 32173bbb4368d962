"""/exam, /mark and /add in the real bot process, with its worker processes, across a kill -9."""

import re

from quizgen.store import tables
from tests.bot.processes import bot_process, rows, shows, told


async def test_a_paper_and_a_draft_outlive_kill_9(database, database_url, tmp_path):
    async with bot_process(tmp_path, database_url) as discord:
        ann = discord.user("ann", manage=True)
        paper = (await discord.slash(ann, "exam", questions=1)).reply
        await shows(discord, paper, "form code")
        typed = {"Kind": "numeric", "Question": "What is $1/4$?", "Choices or answer": "0.25"}
        preview = (await discord.submit(await discord.slash(ann, "add"), typed)).reply
        await shows(discord, preview, "Preview")

        await discord.kill()
        await discord.start_bot()

        await discord.click(ann, preview, "Save")
        await shows(discord, preview, "Saved 1 question")
        code = re.search(r"form code is \*\*(\w+)", paper.text)[1]
        form = await discord.click(ann, paper, "Mark my answers")
        await told(
            discord, await discord.submit(form, {"Form code": code, "Your answers": "1 ?"}), "Score: 0/1"
        )
    assert [row.mode for row in rows(database, tables.answers)] == ["paper"]
