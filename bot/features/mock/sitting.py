"""The command, buttons and timer of a mock exam."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from discord import ButtonStyle, app_commands
from sqlalchemy import Connection

from quizgen.errors import QuizgenError
from quizgen.store.library import KeysAreSecret, secrets_in
from quizgen.store.mocks import Mock, latest_mock
from quizgen.store.students import Student
from quizgen.store.timers import Timer, cancel_timer, set_timer
from quizgen.study import mock as rules
from quizgen.study.recording import UnreadableAnswer
from quizgen.study.review.goals import ALL_TOPICS, course_for

from ...answering import answer_buttons, answer_form, form_response
from ...feature import Feature
from ...rates import Rate
from ...reply import TOKEN_SECONDS, Reply, show_later
from ...screen import Document, Menu, Screen
from ...studying import COURSE_CHOICES, COURSE_TITLES, course_of
from ...work import Lane
from . import wording

if TYPE_CHECKING:
    from quizgen.exams.drawing import Plan

    from ...client import QuizBot

log = logging.getLogger(__name__)

feature = Feature()

MOCK_RATE = Rate(times=15, seconds=60)
START_RATE = Rate(times=5, seconds=600)
MAX_PDF_BYTES = 10 << 20
_TIMER = "mock.deadline"
_TIMER_DELAY = 1.0
"""Lets an answer that arrived just in time reach the database before the timer does."""
_MOST_LETTERS = 10
"""More would leave no room for the other buttons."""


@feature.command("mock", "A full exam under one clock. Run it again to go back to it", rate=MOCK_RATE)
@app_commands.describe(
    course="Left out: the one that you review for, or this server's",
    questions="Left out: as many as the course's exam has",
    minutes="For the whole exam. Left out: enough for its questions",
)
@app_commands.choices(course=COURSE_CHOICES)
async def mock_command(
    reply: Reply,
    course: str | None = None,
    questions: app_commands.Range[int, 1, rules.MAX_MOCK_QUESTIONS] | None = None,
    minutes: app_commands.Range[int, 1, rules.MAX_MINUTES] | None = None,
) -> None:
    last = await reply.bot.read(latest_mock, reply.student)
    if last and not last.result_seen:
        await _resume(reply, last)
    else:
        await cover.handler(reply, course or "", questions or 0, minutes or 0)


@feature.action("mock.cover", rate=MOCK_RATE)
async def cover(reply: Reply, course: str, questions: int, minutes: int) -> None:
    """What the exam will be. No clock runs yet. A size of 0 is the course's own."""
    last = await reply.bot.read(latest_mock, reply.student)
    if last and last.running:
        await _resume(reply, last)
        return
    course = next(iter(reply.chosen()), course) or await course_of(reply.bot, reply.student) or ALL_TOPICS
    seed = secrets.randbits(48)
    plan = await _plan(reply, course, questions, minutes, seed)
    # Start gets no seed, which with the bank would give away the keys.
    buttons = [start.button("Start", course, questions, plan.cover.minutes or 0, style=ButtonStyle.success)]
    buttons += [go_to.button("Last result", last.id, 1)] if last else []
    menu = Menu("Another course", cover.id(course, questions, minutes), COURSE_TITLES)
    await reply.show(Screen(panels=[wording.cover_panel(plan)], rows=[buttons, menu]))


@feature.action("mock.start", rate=START_RATE)
async def start(reply: Reply, course: str, questions: int, minutes: int) -> None:
    bot = reply.bot
    if (last := await bot.read(latest_mock, reply.student)) and last.running:
        await _resume(reply, last)
        return
    plan = await _plan(reply, course, questions, minutes, secrets.randbits(48))
    exam = await bot.workers.run(Lane.HEAVY, rules.draw_mock, plan)

    def begin(connection: Connection) -> Mock:
        return _with_timer(connection, rules.start(connection, reply.student, exam, bot.clock()), reply)

    await _show(reply, await bot.write(begin))


@feature.action("mock.go")
async def go_to(reply: Reply, mock_id: int, number: int) -> None:
    await _show(reply, await _move(reply, rules.go_to, mock_id, number))


@feature.action("mock.jump")
async def jump(reply: Reply, mock_id: int) -> None:
    await go_to.handler(reply, mock_id, int(reply.chosen()[0]))


@feature.action("mock.flag")
async def flag(reply: Reply, mock_id: int, number: int, on: int) -> None:
    await _show(reply, await _move(reply, rules.flag, mock_id, number, bool(on)))


@feature.action("mock.respond")
async def respond(reply: Reply, mock_id: int, number: int, response: str) -> None:
    try:
        await _show(reply, await _move(reply, rules.respond, mock_id, number, response))
    except UnreadableAnswer as error:
        screen = await _question(reply.bot, await _move(reply, rules.go_to, mock_id, number))
        notice = await reply.bot.presenter.unreadable(str(error))
        await reply.show(replace(screen, panels=[*screen.panels, notice]))


@feature.action("mock.form")
async def open_form(reply: Reply, mock_id: int, number: int) -> None:
    mock = await reply.bot.read(rules.look_up, reply.student, mock_id)
    if not mock.running or reply.at > mock.deadline:
        await go_to.handler(reply, mock_id, number)
        return
    question = (await reply.bot.read(rules.served_at, mock, number)).question
    parts = answer_form(question, await reply.bot.presenter.question(question))
    await reply.open_form(wording.title(mock, number), submit_form.id(mock_id, number), parts)


@feature.action("mock.submit")
async def submit_form(reply: Reply, mock_id: int, number: int) -> None:
    await respond.handler(reply, mock_id, number, form_response(reply))


@feature.action("mock.check")
async def check_before_handing_in(reply: Reply, mock_id: int) -> None:
    mock = await _move(reply, rules.expire, mock_id)
    if not mock.running:
        await _show(reply, mock)
        return
    buttons = [
        hand_in.button("Hand in now", mock_id, style=ButtonStyle.danger),
        go_to.button("Keep working", mock_id, mock.number),
    ]
    await reply.show(Screen(panels=[wording.last_look_panel(mock)], rows=[buttons, _jump_menu(mock)]))


@feature.action("mock.hand_in")
async def hand_in(reply: Reply, mock_id: int) -> None:
    await _show(reply, await _move(reply, rules.hand_in, mock_id))


@feature.timer(_TIMER)
async def time_is_up(bot: "QuizBot", timer: Timer) -> None:
    user, token_dies, token = timer.note.split()
    mock = await bot.write(rules.expire, Student(int(user), timer.server), timer.subject, bot.clock())
    # Nobody may be looking, so the result stays unseen, and is there again at the next /mock.
    if not mock.running and not mock.result_seen and bot.clock() < float(token_dies):
        await show_later(bot, token, await _result(bot, mock))


async def _plan(reply: Reply, course: str, questions: int, minutes: int, seed: int) -> "Plan":
    bank = await reply.bot.bank_for(reply.student, personal=False)
    secret = await reply.bot.read(secrets_in, bank, reply.student)
    chosen = (course_for(course), questions or None, minutes or None, seed)
    try:
        return await reply.bot.workers.run(Lane.CHOOSING, rules.plan_mock, bank.without(secret), *chosen)
    except QuizgenError as too_few:
        if secret:
            raise KeysAreSecret from too_few
        raise


async def _resume(reply: Reply, mock: Mock) -> None:
    await _show(reply, await _move(reply, rules.expire, mock.id), wording.RESUMED)


async def _move(reply: Reply, rule: Callable[..., Mock], mock_id: int, *arguments: Any) -> Mock:
    def change(connection: Connection) -> Mock:
        return _with_timer(connection, rule(connection, reply.student, mock_id, reply.at, *arguments), reply)

    return await reply.bot.write(change)


def _with_timer(connection: Connection, mock: Mock, reply: Reply) -> Mock:
    if mock.running:
        note = f"{mock.student.user} {reply.at + TOKEN_SECONDS} {reply.interaction.token}"
        set_timer(connection, Timer(_TIMER, mock.id, mock.student.server, mock.deadline + _TIMER_DELAY, note))
    else:
        cancel_timer(connection, _TIMER, mock.id)
    return mock


async def _show(reply: Reply, mock: Mock, preface: str = "") -> None:
    if mock.running:
        screen = await _question(reply.bot, mock)
        await reply.show(replace(screen, text=f"{preface}\n{screen.text}".strip()))
    else:
        await reply.show(await _result(reply.bot, mock))
        await reply.bot.write(rules.note_result_seen, mock.student, mock.id)


async def _question(bot: "QuizBot", mock: Mock) -> Screen:
    number, line, here = mock.number, mock.sheet[mock.number - 1], (mock.id, mock.number)
    question = (await bot.read(rules.served_at, mock, number)).question
    answers = answer_buttons(question, respond, open_form, *here)
    if len(answers) > _MOST_LETTERS:
        answers = [open_form.button("Answer", *here, style=ButtonStyle.primary)]
    elif line.response and len(answers) > 1:  # the chosen letter stays blue; green would look like a verdict
        answers = [
            each if each.label == line.response else replace(each, style=ButtonStyle.secondary)
            for each in answers
        ]
    moves = [
        go_to.button("Back", mock.id, number - 1, disabled=number == 1),
        go_to.button("Next", mock.id, number + 1, disabled=number == len(mock.sheet)),
        flag.button("Unflag" if line.flagged else "Flag", *here, int(not line.flagged)),
        respond.button("Clear", *here, "", disabled=not line.response),
        check_before_handing_in.button("Hand in", mock.id),
    ]
    panel = await bot.presenter.question(question, wording.title(mock, number))
    return Screen(wording.status(mock, question), [panel], [answers, moves, _jump_menu(mock)])


def _jump_menu(mock: Mock) -> Menu:
    return Menu("Go to a question", jump.id(mock.id), wording.jump_options(mock))


async def _result(bot: "QuizBot", mock: Mock) -> Screen:
    paper = await bot.read(rules.marked_paper, mock)
    again = [[cover.button("New mock exam", "", 0, 0)]]
    screen = Screen(wording.handed_in(mock), [wording.result_panel(mock, paper)], again)
    try:
        pdf = await bot.workers.run(Lane.HEAVY, rules.marked_pdf, mock, paper)
        if len(pdf) > MAX_PDF_BYTES:
            raise QuizgenError("its pictures make it too large for Discord.")
    except QuizgenError as error:
        log.warning("No marked paper for a mock exam: %s", error)
        return replace(screen, text=f"{screen.text}\n{wording.no_pdf(error)}")
    return replace(screen, documents=[Document("mock-exam-marked.pdf", pdf)])
