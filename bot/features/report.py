"""The Report button under every solution."""

import logging

from discord import TextStyle, ui

from quizgen.store.answers import solved_by
from quizgen.store.banks import is_personal
from quizgen.store.reports import add_report
from quizgen.store.served import Served
from quizgen.store.students import NO_SERVER

from ..feature import Feature
from ..rates import Rate
from ..reply import Reply
from ..screen import Button, Screen
from .mine import own_buttons

log = logging.getLogger(__name__)

feature = Feature()

REPORT_RATE = Rate(times=10, seconds=600)
MAX_REASON = 500


@feature.solution_button
def offer_report(served: Served) -> Button | None:
    return open_report.button("Report", served.id)


@feature.action("report.open", rate=REPORT_RATE)
async def open_report(reply: Reply, served_id: int) -> None:
    question = (await reply.bot.read(solved_by, reply.student, served_id)).question
    if is_personal(question.id):
        text = "This question is in your personal bank, so it is yours to fix."
        await reply.tell(Screen(text, rows=[own_buttons(question.id)]))
        return
    reason: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="reason", style=TextStyle.paragraph, max_length=MAX_REASON
    )
    readers = _readers(reply, question.id)
    label = ui.Label(text="What is wrong with it?", description=f"This goes to {readers}.", component=reason)
    await reply.open_form("Report this question", submit_report.id(served_id), [label])


@feature.action("report.submit")
async def submit_report(reply: Reply, served_id: int) -> None:
    served = await reply.bot.read(solved_by, reply.student, served_id)
    question, reason = served.question, reply.text("reason").strip()[:MAX_REASON]
    if served.server != NO_SERVER:
        await reply.bot.write(add_report, served, reply.student.user, reason, reply.at)
    if question.id in reply.bot.library.common.entries:  # only the operator can correct these
        log.warning("Reported: %s (seed %s, %s): %r", question.id, question.seed, question.kind, reason)
    await reply.tell(f"Thank you. Your report went to {_readers(reply, question.id)}.")


def _readers(reply: Reply, question_id: str) -> str:
    readers = ["this server's staff, with your name"] * (reply.student.server != NO_SERVER)
    if question_id in reply.bot.library.common.entries or not readers:
        readers.append("the bot's operator, unsigned")
    return ", and to ".join(readers)
