"""/mine: finding, editing and deleting the questions of one's personal bank."""

from discord import ButtonStyle, app_commands

from quizgen.store import banks
from quizgen.store.banks import Status, personal_bank
from quizgen.study.adding.saving import question_to_change
from quizgen.study.catalogue import search_personal

from ..feature import Feature
from ..paging import found_page, list_page
from ..rates import Rate
from ..reply import Reply
from ..screen import Button, Screen
from ..viewing import question_with_key
from .add.destination import author_of
from .add.one_question import edit_stored

feature = Feature()

MINE_RATE = Rate(times=20, seconds=60)


@feature.command("mine", "List, edit or delete the questions in your personal bank", rate=MINE_RATE)
@app_commands.describe(question="Words from a question or its topic. Left out: all of them")
async def mine_command(reply: Reply, question: str = "") -> None:
    if not question:
        await show_list.handler(reply, 0)
        return
    found = await reply.bot.read(search_personal, reply.student.user, question)
    await reply.show(found_page(found, choose, show_list.button("All my questions", 0)))


@feature.action("mine.list")
async def show_list(reply: Reply, start: int) -> None:
    if listings := await reply.bot.read(search_personal, reply.student.user, ""):
        await reply.show(list_page(listings, start, choose, show_list.button))
    else:
        await reply.show(Screen("Your personal bank is empty. `/add` takes a question, or a file of them."))


@feature.action("mine.choose")
async def choose(reply: Reply) -> None:
    question = (await reply.bot.read(question_to_change, author_of(reply), reply.chosen()[0])).question
    buttons = [*own_buttons(question.id), show_list.button("Back", 0)]
    await reply.show(
        Screen(panels=await question_with_key(reply.bot, question, "Your question"), rows=[buttons])
    )


@feature.action("mine.delete")
async def delete(reply: Reply, question_id: str) -> None:
    await reply.bot.write(banks.remove, personal_bank(reply.student.user), [question_id], Status.APPROVED)
    rest = show_list.button("All my questions", 0)
    await reply.show(Screen("Deleted from your personal bank.", rows=[[rest]]))


def own_buttons(question_id: str) -> list[Button]:
    return [
        edit_stored.button("Edit", question_id, style=ButtonStyle.primary),
        delete.button("Delete", question_id, style=ButtonStyle.danger),
    ]
