"""/exam: a practice paper and its solutions, as PDFs that only the student sees."""

import secrets
from random import Random
from typing import Literal

from discord import app_commands

from quizgen.exams.blueprint import USUAL_QUESTIONS
from quizgen.exams.record import PaperSize
from quizgen.plurals import counted
from quizgen.render.discord import escape_for_discord
from quizgen.store.servers import default_course
from quizgen.study.papers import keep_paper, shortlist
from quizgen.study.printing import MAX_PAPER_QUESTIONS, Printed, print_paper

from ..feature import Feature
from ..files import most_bytes
from ..options import DESCRIPTIONS, TopicOption, selection_of
from ..rates import Rate
from ..reply import Reply
from ..screen import Document, Screen
from ..work import Lane
from .mark import open_sheet

feature = Feature()

EXAM_RATE = Rate(times=6, seconds=600)


@feature.command("exam", "A practice exam to print, and its worked solutions, as PDFs", rate=EXAM_RATE)
@app_commands.describe(
    topic=DESCRIPTIONS["topic"],
    questions=f"How many questions. Left out: {USUAL_QUESTIONS}",
    paper="The paper size. Left out: A4",
)
async def exam_command(
    reply: Reply,
    topic: TopicOption = None,
    questions: app_commands.Range[int, 1, MAX_PAPER_QUESTIONS] = USUAL_QUESTIONS,
    paper: Literal["A4", "Letter"] = "A4",
) -> None:
    bot, student = reply.bot, reply.student
    bank = await bot.read(bot.library.bank_to_pick_from, student, topic)
    course = await bot.read(default_course, student.server)
    subject = topic or (course and f"course:{course}")
    entries = await bot.workers.run(Lane.CHOOSING, shortlist, bank, selection_of(topic), questions, Random())
    size, seed = PaperSize(paper.lower()), secrets.randbits(53)
    printed = await bot.workers.run(
        Lane.HEAVY, print_paper, entries, subject, questions, size, most_bytes(reply), seed
    )
    code = (await bot.write(keep_paper, student, printed.exam, reply.at)).code
    documents = [
        Document(f"paper-{code}.pdf", printed.paper),
        Document(f"solutions-{code}.pdf", printed.solutions),
    ]
    rows = [[open_sheet.button("Mark my answers", code)]]
    await reply.show(Screen(_covering_note(printed, questions), rows=rows, documents=documents))


def _covering_note(printed: Printed, asked_for: int) -> str:
    cover, (variant,) = printed.exam.cover, printed.exam.variants
    count = len(variant.items)
    lines = [
        f"**{escape_for_discord(cover.subtitle)}**: {counted(count, 'question')}, {cover.minutes} minutes."
    ]
    if printed.left_out:
        lines.append(
            f"I left out {counted(printed.left_out, 'question')} with letters that I cannot print "
            "or images too large to send."
        )
    elif count < asked_for:
        lines.append("That is all I have on this topic.")
    lines.append(
        "Save both files, as Discord does not keep this message. When you are done, "
        f"`/mark` scores your answers. The form code is **{variant.code}**."
    )
    return "\n".join(lines)
