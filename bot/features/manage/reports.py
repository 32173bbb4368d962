"""Reading and resolving students' reports."""

import math

from discord import ButtonStyle
from sqlalchemy import Connection

from quizgen.errors import QuizgenError
from quizgen.plurals import counted
from quizgen.store.reports import Report, reported_in, reports_of, resolve_reports
from quizgen.store.served import Served, served_by_id
from quizgen.study import catalogue
from quizgen.study.catalogue import handle_of

from ...reply import Reply
from ...screen import RED, Panel, Screen
from ...viewing import question_with_key, quoted
from .questions import STANDING, edit_buttons, switch_of, switch_question
from .staff import BACK, read_here, staff_action


@staff_action("report")
async def show_report(reply: Reply, place: int) -> None:
    found = await reply.bot.read(_reported_at, reply.student.server, place)
    if found is None:
        await reply.show(Screen("No report is open.", rows=[[BACK]]))
        return
    place, total, served, reports = found
    handle = handle_of(served.question.id)
    seen_until = math.ceil(reports[0].at * 1000)
    buttons = [resolve.button("Resolve", handle, seen_until, place, style=ButtonStyle.success)]
    try:
        listing, _ = await read_here(reply, catalogue.look_up, handle)
    except QuizgenError:
        standing = "The question has left the bank since."
    else:
        standing = STANDING[listing.shelf]
        buttons += edit_buttons(listing)
        if switch := switch_of(listing):
            buttons.append(set_in_use.button(switch[0], handle, switch[1], place))
    buttons += [show_report.button("Next", place + 1, disabled=total == 1), BACK]
    reasons = "\n".join(f"<@{each.user}>: {quoted(each.reason)}" for each in reports)
    panels = await question_with_key(reply.bot, served.question, "As it was asked")
    panels.append(Panel(counted(len(reports), "report"), reasons, colour=RED))
    await reply.show(Screen(f"Reported question {place + 1:,} of {total:,}. {standing}", panels, [buttons]))


@staff_action("resolve")
async def resolve(reply: Reply, handle: str, milliseconds: int, place: int) -> None:
    def clear(connection: Connection, server: int) -> None:
        for question_id in reported_in(connection, server):
            if handle_of(question_id) == handle:
                resolve_reports(connection, server, question_id, milliseconds / 1000)

    await reply.bot.write(clear, reply.student.server)
    await show_report.handler(reply, place)


@staff_action("report-use")
async def set_in_use(reply: Reply, handle: str, in_use: int, place: int) -> None:
    await switch_question(reply, handle, in_use)
    await show_report.handler(reply, place)


def _reported_at(
    connection: Connection, server: int, place: int
) -> tuple[int, int, Served, list[Report]] | None:
    ids = reported_in(connection, server)
    place = place if place < len(ids) else 0
    reports = reports_of(connection, server, ids[place]) if ids else []
    served = served_by_id(connection, reports[0].served_id) if reports else None
    return (place, len(ids), served, reports) if served else None
