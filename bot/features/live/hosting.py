"""The /live command, and the buttons of the host. Staff may press those too."""

from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

import discord
from discord import ButtonStyle, app_commands
from sqlalchemy import Connection

from quizgen.bank.syllabus import syllabus
from quizgen.errors import QuizgenError
from quizgen.questions.model import Kind
from quizgen.store.rounds import Round, Stage, round_in
from quizgen.store.timers import Timer
from quizgen.study.live import rules
from quizgen.study.planning import DEFAULT_QUESTIONS, MAX_SECONDS, plan_quiz

from ...answering import answer_buttons
from ...options import DESCRIPTIONS, QuestionsOption, ScoredKindOption, TopicOption, selection_of
from ...rates import Rate
from ...reply import Reply
from ...screen import Row, Screen
from ...work import Lane
from . import screens
from .playing import feature, open_form, respond, show_result
from .running import TIMER, Runner, close, move, schedule

if TYPE_CHECKING:
    from ...client import QuizBot

LIVE_RATE = Rate(times=10, seconds=60)


@feature.command("live", "A timed round for everyone in this channel", server_only=True, rate=LIVE_RATE)
@app_commands.describe(**DESCRIPTIONS)
async def live_command(
    reply: Reply,
    topic: TopicOption = None,
    questions: QuestionsOption = DEFAULT_QUESTIONS,
    seconds: app_commands.Range[int, 1, MAX_SECONDS] | None = None,
    kind: ScoredKindOption = None,
) -> None:
    bot, channel = reply.bot, reply.interaction.channel_id
    assert channel
    _check_permissions(reply.interaction)
    if kind is Kind.CARD:
        raise QuizgenError("Flash cards are marked by whoever answers them, so a live round has none.")
    bank = await bot.read(bot.library.bank_to_pick_from, reply.student, topic, personal=False)
    selection = selection_of(topic, kind, cards=False)
    plan = await bot.workers.run(Lane.CHOOSING, plan_quiz, bank, selection, questions, Random())

    def open_lobby(connection: Connection) -> Round | None:
        round = rules.open_lobby(connection, reply.student, channel, plan, seconds or None, bot.clock())
        return round and schedule(connection, round, bot.clock())

    round = await bot.write(open_lobby)
    if round is None:
        await _say_channel_is_taken(reply, await bot.read(round_in, channel))
        return
    subject = ", ".join(syllabus().title(name.removeprefix("course:")) for name in selection.topics)
    try:
        message = await reply.post(
            replace(screens.lobby(round, subject), rows=_buttons(bot, round, Stage.LOBBY))
        )
    except Exception:
        await close(bot, round, rules.abandon)
        raise
    await move(bot, rules.mark_shown, round, message, bot.clock(), bot.uptime.steady_since)
    bot.drawer.draw_ahead(bank, plan[0])


@feature.action("live.next")
async def next_question(reply: Reply, round_id: int, number: int) -> None:
    round = await _hosted(reply, round_id)
    if round.number == number and round.stage in (Stage.LOBBY, Stage.SOLUTION):
        _check_permissions(reply.interaction)
        await _runner.go_on(reply.bot, round)
    await _runner.run_for(reply, round_id)


@feature.action("live.skip")
async def skip(reply: Reply, round_id: int, number: int) -> None:
    await close(reply.bot, await _hosted(reply, round_id), rules.skip, number)
    await _runner.run_for(reply, round_id)


@feature.action("live.stop")
async def stop(reply: Reply, round_id: int) -> None:
    round = await _hosted(reply, round_id)
    await close(reply.bot, round, rules.finish)
    _runner.leave_behind(reply.bot, round)
    if reply.interaction.message and reply.interaction.message.flags.ephemeral:
        await reply.show(Screen("The round has been stopped. `/live` opens another."))
    await _runner.run_for(reply, round_id)


@feature.timer(TIMER)
async def round_is_due(bot: "QuizBot", timer: Timer) -> None:
    await _runner.run(bot, timer.subject)


def _buttons(bot: "QuizBot", round: Round, stage: Stage | None) -> list[Row]:
    here, stop_button = (round.id, round.number), stop.button("Stop", round.id)
    if stage is Stage.LOBBY:
        return [[next_question.button("Start", *here, style=ButtonStyle.success), stop_button]]
    if round.served is None:
        return []
    if stage is Stage.OVER:
        return [[show_result.button("My result", round.id, 0, style=ButtonStyle.primary)]]
    if stage is Stage.ASKING:
        answers = answer_buttons(round.served.question, respond, open_form, *here)
        return [answers, [skip.button("Skip", *here), stop_button]]
    for_players = [
        show_result.button("My result", *here, style=ButtonStyle.primary),
        *bot.presenter.solution_buttons(round.served),
    ]
    if stage is None or round.stage is Stage.OVER:
        return [for_players]
    return [for_players, [next_question.button("Next", *here), stop_button]]


_runner = Runner(_buttons)


async def _hosted(reply: Reply, round_id: int) -> Round:
    round = await reply.bot.read(rules.look_up, round_id)
    if round.stage is Stage.OVER:
        raise QuizgenError("That round is over.")
    if not _may_host(reply, round):
        raise QuizgenError("Only the host or staff can do that.")
    return round


def _may_host(reply: Reply, round: Round) -> bool:
    return reply.student.server == round.server and (reply.student.user == round.host or reply.is_staff)


async def _say_channel_is_taken(reply: Reply, round: Round | None) -> None:
    text = "This channel has a round already."
    if round and _may_host(reply, round):
        await reply.tell(Screen(text, rows=[[stop.button("Stop", round.id, style=ButtonStyle.danger)]]))
    else:
        await reply.tell(f"{text} Join it, use another channel, or ask its host or staff to stop it.")


def _check_permissions(interaction: discord.Interaction["QuizBot"]) -> None:
    """A reply to a command needs none of them, so without this a round would fail only after its lobby."""
    has, in_thread = interaction.app_permissions, isinstance(interaction.channel, discord.Thread)
    needed = {
        "View Channel": has.view_channel,
        "Send Messages in Threads" if in_thread else "Send Messages": (
            has.send_messages_in_threads if in_thread else has.send_messages
        ),
        "Embed Links": has.embed_links,
        "Attach Files": has.attach_files,
    }
    if missing := [name for name, granted in needed.items() if not granted]:
        raise QuizgenError(
            f"For a live round I need these permissions in this channel: {', '.join(missing)}. "
            "Ask staff to grant them, or use /quiz, which needs none."
        )
