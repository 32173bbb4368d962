"""/review: spaced repetition of everything that a student has answered, paced to their exam."""

from random import Random
from typing import TYPE_CHECKING

from discord import ButtonStyle, app_commands

from quizgen.bank.bank import Bank
from quizgen.store.answers import Mode
from quizgen.store.students import Student
from quizgen.study.planning import DEFAULT_QUESTIONS
from quizgen.study.review.agenda import Agenda, agenda_for, plan_of, plan_review
from quizgen.study.review.days import Calendar
from quizgen.study.review.goals import set_goal
from quizgen.study.review.wording import agenda_text

from ..feature import Feature
from ..options import QuestionsOption
from ..rates import Rate
from ..reply import Reply
from ..screen import Screen, countdown
from ..studying import COURSE_CHOICES, study_of
from ..work import Lane
from . import quiz

if TYPE_CHECKING:
    from ..client import QuizBot

feature = Feature()

REVIEW_RATE = Rate(times=20, seconds=60)
_NO_CLOCK = 0


@feature.command("review", "Repeat what you are about to forget, paced to your exam", rate=REVIEW_RATE)
@app_commands.describe(
    exam_date="Such as 14 May, Friday or in 3 days. It is remembered; 'none' takes it away",
    course="The course to review. It is remembered. Left out: this server's",
    questions="At most this many at a time",
)
@app_commands.choices(course=COURSE_CHOICES)
async def review_command(
    reply: Reply,
    exam_date: str | None = None,
    course: str | None = None,
    questions: QuestionsOption = DEFAULT_QUESTIONS,
) -> None:
    if exam_date or course:
        await reply.bot.write(set_goal, reply.student, course, exam_date, Calendar(reply.at))
    await review_due.handler(reply, questions)


@feature.action("review.due", rate=REVIEW_RATE)
async def review_due(reply: Reply, count: int) -> None:
    bank, agenda = await _agenda(reply.bot, reply.student)
    if plan := plan_review(agenda, count, Random()):
        await quiz.begin(reply, bank, plan, _NO_CLOCK, Mode.REVIEW, agenda_text(agenda, countdown))
    else:
        await reply.show(_overview(agenda))


@feature.action("review.ahead", rate=REVIEW_RATE)
async def work_ahead(reply: Reply) -> None:
    bank, agenda = await _agenda(reply.bot, reply.student)
    if plan := plan_of(agenda.ahead[:DEFAULT_QUESTIONS], Random()):
        await quiz.begin(reply, bank, plan, _NO_CLOCK, Mode.REVIEW)
    else:
        await reply.show(_overview(agenda))


async def _ending(bot: "QuizBot", student: Student) -> Screen:
    return _overview((await _agenda(bot, student))[1])


quiz.endings[Mode.REVIEW] = _ending


async def _agenda(bot: "QuizBot", student: Student) -> tuple[Bank, Agenda]:
    study = await study_of(bot, student)
    known = (study.bank, study.cards, study.goal, Calendar(bot.clock()), study.default_course)
    return study.bank, await bot.workers.run(Lane.CHOOSING, agenda_for, student, *known)


def _overview(agenda: Agenda) -> Screen:
    text = agenda_text(agenda, countdown)
    if agenda.due:
        return Screen(text, rows=[[review_due.button("Go on", DEFAULT_QUESTIONS, style=ButtonStyle.primary)]])
    return Screen(text, rows=[[work_ahead.button("Work ahead")]] if agenda.ahead else [])
