"""/quiz: a private, timed quiz in one message. Other features start one of their own with `begin`."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any

from discord import ButtonStyle, app_commands
from sqlalchemy import Connection

from quizgen.bank.bank import Bank
from quizgen.questions.model import Kind
from quizgen.store.answers import Mode, Result, answers_in
from quizgen.store.library import KeysAreSecret, secrets_in
from quizgen.store.quizzes import Phase, Planned, Quiz, Turn
from quizgen.store.students import Student
from quizgen.store.timers import Timer, cancel_timer, set_timer
from quizgen.study import quiz as rules
from quizgen.study.planning import DEFAULT_QUESTIONS, plan_quiz, secrets_last, still_in
from quizgen.study.recording import UnreadableAnswer
from quizgen.study.summary import summary_text
from quizgen.study.wording import INSTRUCTIONS

from ..answering import answer_buttons, answer_form, form_response
from ..failures import DISCORD_FAILURES
from ..feature import Feature
from ..options import DESCRIPTIONS, KindOption, QuestionsOption, SecondsOption, TopicOption, selection_of
from ..rates import Rate
from ..reply import TOKEN_SECONDS, Reply, show_later
from ..screen import Screen, countdown
from ..work import Lane

if TYPE_CHECKING:
    from ..client import QuizBot

feature = Feature()

QUIZ_RATE = Rate(times=20, seconds=60)
_TIMER = "quiz.deadline"
_TIMER_DELAY = 0.5
"""Lets an answer that arrived just in time reach the database before the timer does."""

endings: dict[Mode, Callable[["QuizBot", Student], Awaitable[Screen]]] = {}
"""The text and buttons that another feature adds to the summary of a quiz in its mode."""


@feature.command(
    "quiz", "A timed quiz that only you see, with a worked solution after each answer", rate=QUIZ_RATE
)
@app_commands.describe(**DESCRIPTIONS | {"seconds": f"{DESCRIPTIONS['seconds']}. 0: no clock"})
async def quiz_command(
    reply: Reply,
    topic: TopicOption = None,
    questions: QuestionsOption = DEFAULT_QUESTIONS,
    seconds: SecondsOption | None = None,
    kind: KindOption = None,
) -> None:
    bank = await reply.bot.read(reply.bot.library.bank_to_pick_from, reply.student, topic)
    selection = selection_of(topic, kind)
    plan = await reply.bot.workers.run(Lane.CHOOSING, plan_quiz, bank, selection, questions, Random())
    await begin(reply, bank, plan, seconds)


async def begin(
    reply: Reply,
    bank: Bank,
    plan: tuple[Planned, ...],
    seconds: int | None = None,
    mode: Mode = Mode.QUIZ,
    preface: str = "",
) -> None:
    """Run this plan as a quiz, in a command's reply or in place of the private message that was clicked."""
    await _go_on(reply, bank, await reply.bot.write(rules.start, reply.student, plan, seconds, mode), preface)


@feature.action("quiz.next")
async def next_question(reply: Reply, quiz_id: int, number: int) -> None:
    turn = Turn(reply.student, quiz_id, number)

    def look(connection: Connection) -> tuple[Quiz, Bank, set[str]]:
        bank = reply.bot.library.bank_for(connection, reply.student)
        return rules.look_up(connection, turn), bank, secrets_in(connection, bank, reply.student)

    quiz, bank, secret = await reply.bot.read(look)
    if rules.is_at(quiz, turn, Phase.BETWEEN):
        coming = secrets_last(still_in(bank, quiz.remaining), secret)
        if coming and coming[0].id in secret:
            raise KeysAreSecret
        await _go_on(reply, bank, replace(quiz, remaining=coming))
    else:
        await _move(reply, rules.expire, quiz.turn, reply.at)


@feature.action("quiz.respond")
async def respond(reply: Reply, quiz_id: int, number: int, response: str) -> None:
    turn = Turn(reply.student, quiz_id, number)
    try:
        await _move(reply, rules.respond, turn, response, reply.at)
    except UnreadableAnswer as error:
        screen = await _screen(reply.bot, await reply.bot.read(rules.look_up, turn))
        notice = await reply.bot.presenter.unreadable(str(error))
        await reply.show(replace(screen, panels=[*screen.panels, notice]))


@feature.action("quiz.form")
async def open_form(reply: Reply, quiz_id: int, number: int) -> None:
    turn = Turn(reply.student, quiz_id, number)
    quiz = await reply.bot.read(rules.look_up, turn)
    if quiz.served and rules.is_at(quiz, turn, Phase.ASKING) and not rules.is_late(quiz, reply.at):
        question = quiz.served.question
        parts = answer_form(question, await reply.bot.presenter.question(question))
        await reply.open_form(_title(quiz), submit_form.id(quiz_id, number), parts)
    else:
        await _move(reply, rules.expire, quiz.turn, reply.at)


@feature.action("quiz.submit")
async def submit_form(reply: Reply, quiz_id: int, number: int) -> None:
    await respond.handler(reply, quiz_id, number, form_response(reply))


@feature.action("quiz.turn")
async def turn_card(reply: Reply, quiz_id: int, number: int) -> None:
    await _move(reply, rules.turn_card, Turn(reply.student, quiz_id, number), reply.at)


@feature.action("quiz.skip")
async def skip(reply: Reply, quiz_id: int, number: int) -> None:
    await _move(reply, rules.skip, Turn(reply.student, quiz_id, number), reply.at)


@feature.action("quiz.stop")
async def stop(reply: Reply, quiz_id: int, number: int) -> None:
    await _move(reply, rules.finish, Turn(reply.student, quiz_id, number), reply.at)


@feature.timer(_TIMER)
async def time_is_up(bot: "QuizBot", timer: Timer) -> None:
    user, number, token = timer.note.split()
    turn = Turn(Student(int(user), timer.server), timer.subject, int(number))
    quiz = await bot.write(rules.expire, turn, bot.clock())
    if rules.is_at(quiz, turn, Phase.BETWEEN) and quiz.answer and quiz.answer.result is Result.LATE:
        await show_later(bot, token, await _screen(bot, quiz))


async def _go_on(reply: Reply, bank: Bank, quiz: Quiz, preface: str = "") -> None:
    bot = reply.bot
    question, later = await bot.drawer.draw_first(bank, quiz.remaining)
    if question is None:
        await _move(reply, rules.finish, quiz.turn, reply.at)
        return
    try:
        await _move(reply, rules.ask, quiz.turn, question, later, bot.clock(), preface=preface)
    except DISCORD_FAILURES:
        await bot.write(rules.lift_clock, replace(quiz.turn, number=quiz.number + 1))
        raise
    if later:
        bot.drawer.draw_ahead(bank, later[0])


async def _move(reply: Reply, rule: Callable[..., Quiz], *arguments: Any, preface: str = "") -> None:
    """Make a move, commit it together with its timer, and only then show where the quiz stands."""

    def change(connection: Connection) -> Quiz:
        quiz = rule(connection, *arguments)
        # Beyond the token's life the message cannot be edited, and the next click finds the time up.
        if quiz.deadline and quiz.deadline + _TIMER_DELAY < reply.at + TOKEN_SECONDS:
            note = f"{quiz.student.user} {quiz.number} {reply.interaction.token}"
            set_timer(
                connection, Timer(_TIMER, quiz.id, quiz.student.server, quiz.deadline + _TIMER_DELAY, note)
            )
        else:
            cancel_timer(connection, _TIMER, quiz.id)
        return quiz

    screen = await _screen(reply.bot, await reply.bot.write(change))
    await reply.show(replace(screen, text=f"{preface}\n{screen.text}".strip()))


async def _screen(bot: "QuizBot", quiz: Quiz) -> Screen:
    if quiz.phase is Phase.FINISHED or not quiz.served:
        summary = summary_text(await bot.read(answers_in, quiz.id))
        ending = await endings[quiz.mode](bot, quiz.student) if quiz.mode in endings else Screen()
        return replace(ending, panels=[await bot.presenter.markdown(summary, title="Quiz finished")])
    question, here = quiz.served.question, (quiz.id, quiz.number)
    asked = await bot.presenter.question(question, _title(quiz))
    stop_button = stop.button("Stop", *here)
    if quiz.phase is Phase.ASKING:
        if question.kind is Kind.CARD:
            buttons = [turn_card.button("Show answer", *here, style=ButtonStyle.primary)]
        else:
            buttons = answer_buttons(question, respond, open_form, *here)
        clock = f" Time runs out {countdown(quiz.deadline)}." if quiz.deadline else ""
        return Screen(
            INSTRUCTIONS[question.kind] + clock, [asked], [buttons, [skip.button("Skip", *here), stop_button]]
        )
    panels = [asked, await bot.presenter.solution(question, quiz.answer)]
    if quiz.phase is Phase.TURNED:
        knew = respond.button("I knew it", *here, "right", style=ButtonStyle.success)
        missed = respond.button("I missed it", *here, "wrong", style=ButtonStyle.danger)
        return Screen("Did you know it?", panels, [[knew, missed, stop_button]])
    buttons = [next_question.button("Next", *here, style=ButtonStyle.primary)]
    buttons += bot.presenter.solution_buttons(quiz.served)
    return Screen(panels=panels, rows=[[*buttons, stop_button] if quiz.remaining else buttons])


def _title(quiz: Quiz) -> str:
    return f"Question {quiz.number} of {quiz.length}"
