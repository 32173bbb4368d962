"""/progress: mastery by topic, the mistakes that keep coming back, and a way to practise the weakest."""

import math
from collections import Counter
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from discord import ButtonStyle

from quizgen.bank.syllabus import syllabus
from quizgen.errors import QuizgenError
from quizgen.exams.marking.feedback import legible
from quizgen.render.discord import escape_for_discord
from quizgen.render.mastery import mastery_png
from quizgen.store.review import mistakes_of
from quizgen.study.planning import DEFAULT_QUESTIONS
from quizgen.study.progress import Mastery, mastery_by_topic, plan_weakest

from ..feature import Feature
from ..rates import Rate
from ..reply import Reply
from ..screen import Panel, Picture, Screen, clip
from ..studying import study_of
from ..work import Lane
from . import quiz

if TYPE_CHECKING:
    from ..client import QuizBot

feature = Feature()

PROGRESS_RATE = Rate(times=10, seconds=60)
MOST_TOPICS = 24
_TOPICS_IN_A_PICTURE = 12
"""Discord shrinks a picture that is taller than it is wide."""
_MOST_MISTAKES = 5


@feature.command("progress", "Your mastery by topic, and your most frequent mistakes", rate=PROGRESS_RATE)
async def progress_command(reply: Reply) -> None:
    bot = reply.bot
    study = await study_of(bot, reply.student)
    bank = await bot.bank_for(reply.student)  # with the questions of a running mock, which may not be asked
    topics = await bot.workers.run(Lane.CHOOSING, mastery_by_topic, bank, study.cards, study.course, reply.at)
    if not topics:
        await reply.show(Screen("You have answered nothing here yet. Take a /quiz, then look again."))
        return
    shown = topics[:MOST_TOPICS]
    size = math.ceil(len(shown) / math.ceil(len(shown) / _TOPICS_IN_A_PICTURE))  # 13 are 7 and 6
    panels = [Panel(picture=await _picture(bot, shown[at : at + size])) for at in range(0, len(shown), size)]
    left_out = f"{len(topics) - len(shown)} more topics are not shown. " * (len(topics) > len(shown))
    footer = f"{left_out}Known: right the last time, and recently enough to remember."
    panels[0] = replace(panels[0], title="Your progress, weakest topic first", text=_totals(topics))
    panels[-1] = replace(panels[-1], footer=footer)
    if mistakes := await bot.read(mistakes_of, reply.student):
        panels.append(Panel("Your most frequent mistakes", _mistake_lines(mistakes)))
    button = practise_weakest.button("Practise the weakest", style=ButtonStyle.primary)
    await reply.show(Screen(panels=panels, rows=[[button]]))


@feature.action("progress.practise", rate=quiz.QUIZ_RATE)
async def practise_weakest(reply: Reply) -> None:
    study = await study_of(reply.bot, reply.student)
    known = (study.bank, study.cards, study.course, reply.at)
    plan = await reply.bot.workers.run(Lane.CHOOSING, plan_weakest, *known, DEFAULT_QUESTIONS, Random())
    if not plan:
        raise QuizgenError("There is nothing to practise yet. Take a /quiz first.")
    await quiz.begin(reply, study.bank, plan)


async def _picture(bot: "QuizBot", topics: list[Mastery]) -> Picture:
    rows = [(legible(_title(each)), each.known, each.shaky, each.unseen) for each in topics]
    return Picture(await bot.workers.run(Lane.TYPESETTING, mastery_png, rows), _alt_text(topics))


def _title(row: Mastery) -> str:
    return clip(syllabus().topics.get(row.topic) or syllabus().title(row.topic), 40)


def _totals(topics: list[Mastery]) -> str:
    known, concepts = sum(row.known for row in topics), sum(row.concepts for row in topics)
    right, answers = sum(row.right for row in topics), sum(row.answers for row in topics)
    weakest = topics[0]
    return (
        f"Concepts known: **{known:,} of {concepts:,}**. Answers right: {right:,} of {answers:,}.\n"
        f"{'Weakest' if weakest.shaky else 'Least covered'}: **{escape_for_discord(_title(weakest))}** "
        f"({weakest.right:,} of {weakest.answers:,} right)."
    )


def _alt_text(topics: list[Mastery]) -> str:
    bars = (
        f"{_title(row)}: {row.known} known, {row.shaky} to revise, {row.unseen} not yet met" for row in topics
    )
    return f"Bar chart of concepts. {'. '.join(bars)}."


def _mistake_lines(mistakes: Counter[str]) -> str:
    return "\n".join(
        f"- {escape_for_discord(clip(name, 200))} ({'once' if count == 1 else f'{count:,} times'})"
        for name, count in mistakes.most_common(_MOST_MISTAKES)
    )
