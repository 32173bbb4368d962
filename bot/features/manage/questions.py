"""Finding a question, and editing, retiring or hiding it."""

import secrets

from discord import ButtonStyle
from sqlalchemy import Connection

from quizgen.bank.bank import Written
from quizgen.store import banks
from quizgen.store.banks import Status, server_bank
from quizgen.store.quizzes import Planned
from quizgen.study import catalogue
from quizgen.study.catalogue import Listing, Shelf
from quizgen.study.offers import with_its_file

from ...paging import list_page
from ...reply import Reply
from ...screen import Button, Screen
from ...viewing import question_with_key
from ..add.one_question import edit_stored
from .staff import BACK, read_here, staff_action

STANDING = {
    Shelf.OURS: "This server's own question, in use.",
    Shelf.RETIRED: "Retired: nobody is asked it.",
    Shelf.OFFERED: "Waiting for approval, under Offers.",
    Shelf.COMMON: "A built-in question, in use. To change it, hide it and add your own.",
    Shelf.HIDDEN: "A built-in question, hidden in this server.",
}
_SWITCHES = {Shelf.OURS: "Retire", Shelf.RETIRED: "Restore", Shelf.COMMON: "Hide", Shelf.HIDDEN: "Unhide"}


def edit_buttons(listing: Listing) -> list[Button]:
    if listing.shelf in (Shelf.COMMON, Shelf.HIDDEN):
        return []
    return [edit_stored.button("Edit", listing.id, style=ButtonStyle.primary)]


def switch_of(listing: Listing) -> tuple[str, int] | None:
    """The label of the button that takes it out of use or puts it back, and whether it will be in use."""
    if listing.shelf not in _SWITCHES:
        return None
    return _SWITCHES[listing.shelf], int(listing.shelf in (Shelf.RETIRED, Shelf.HIDDEN))


@staff_action("list")
async def list_shelf(reply: Reply, shelf: Shelf, start: int) -> None:
    listings = [each for each in await read_here(reply, catalogue.catalogue) if each.shelf is shelf]
    if not listings:
        await reply.show(Screen("There are none left.", rows=[[BACK]]))
        return

    def turn(label: str, to: int) -> Button:
        return list_shelf.button(label, shelf, to)

    await reply.show(list_page(listings, start, choose_question, turn, BACK))


@staff_action("choose")
async def choose_question(reply: Reply) -> None:
    await show_question.handler(reply, reply.chosen()[0])


@staff_action("question")
async def show_question(reply: Reply, handle: str) -> None:
    bot = reply.bot
    listing, entry = await read_here(reply, catalogue.look_up, handle)
    if isinstance(entry, Written):
        panels = await question_with_key(bot, entry.question, "Question")
    else:
        example = await bot.drawer.draw(bot.library.common, Planned(entry.id, secrets.randbits(31)))
        panels = await question_with_key(bot, example, "One draw of this calculation")
    buttons = edit_buttons(listing)
    if switch := switch_of(listing):
        buttons.append(set_in_use.button(switch[0], handle, switch[1]))
        status = Status.RETIRED if switch[1] else Status.APPROVED
        if len(ids := await bot.read(with_its_file, reply.student.server, listing.id, status)) > 1:
            buttons.append(
                set_file_in_use.button(f"{switch[0]} all {len(ids):,} of its file", handle, switch[1])
            )
    await reply.show(Screen(STANDING[listing.shelf], panels, [[*buttons, BACK]]))


@staff_action("use")
async def set_in_use(reply: Reply, handle: str, in_use: int) -> None:
    await switch_question(reply, handle, in_use)
    await show_question.handler(reply, handle)


@staff_action("use-file")
async def set_file_in_use(reply: Reply, question_id: str, in_use: int) -> None:
    old, new = (Status.RETIRED, Status.APPROVED) if in_use else (Status.APPROVED, Status.RETIRED)

    def move(connection: Connection, server: int) -> None:
        banks.move(
            connection, server_bank(server), with_its_file(connection, server, question_id, old), old, new
        )

    await reply.bot.write(move, reply.student.server)
    await show_question.handler(reply, question_id)


async def switch_question(reply: Reply, handle: str, in_use: int) -> None:
    bot = reply.bot
    await bot.write(catalogue.set_in_use, bot.library.common, reply.student.server, handle, bool(in_use))
