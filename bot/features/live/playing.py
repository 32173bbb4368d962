"""What players click. A whole room clicks at once, so each kind of click is gathered into batches."""

from typing import TYPE_CHECKING

from quizgen.errors import QuizgenError
from quizgen.render.discord import escape_for_discord
from quizgen.store.rounds import HeldAnswer, Round
from quizgen.study.live import rules
from quizgen.study.live.answering import Fate, Receipt, take_answers
from quizgen.study.live.results import OwnResult, own_results

from ...answering import answer_form, form_response
from ...feature import Feature
from ...gathering import Gatherer
from ...rates import Rate
from ...reply import Reply
from ...screen import Screen
from . import screens

if TYPE_CHECKING:
    from ...client import QuizBot

feature = Feature()

RESULT_RATE = Rate(times=20, seconds=60)
_NOT_YET = "Your answer is not saved yet. I will tell you in a moment whether it could be."
_CLOSED = "That question has closed, so this answer does not count."

_Place = tuple["QuizBot", int, int]
"""The bot, a round, and the number of one of its questions."""


async def _take(place: _Place, given: list[HeldAnswer]) -> list[Receipt]:
    bot, round_id, number = place
    return await bot.write(take_answers, round_id, number, given, bot.uptime.steady_since)


async def _look(place: _Place, askers: list[None]) -> list[Round]:
    bot, round_id, _ = place
    return [await bot.read(rules.look_up, round_id)] * len(askers)


async def _results(place: _Place, users: list[int]) -> list[OwnResult]:
    bot, round_id, number = place
    return await bot.read(own_results, round_id, number, users)


_answers, _looks, _own_results = Gatherer(_take), Gatherer(_look), Gatherer(_results)


async def settle_answers(bot: "QuizBot", round: Round) -> None:
    """Wait until every answer that has arrived is stored. Do it before a question closes."""
    await _answers.settle((bot, round.id, round.number))


@feature.action("live.respond")
async def respond(reply: Reply, round_id: int, number: int, response: str) -> None:
    # Nothing is awaited before the answer is in the queue, so `settle_answers` cannot miss it.
    answer = HeldAnswer(reply.student.user, reply.interaction.user.display_name, response, reply.at)
    reply.if_slow = _NOT_YET
    receipt = await _answers.put((reply.bot, round_id, number), answer)
    match receipt.fate:
        case Fate.TAKEN:
            await reply.tell(f"Your answer to question {number} is in: {escape_for_discord(receipt.text)}")
        case Fate.ANSWERED_BEFORE:
            await reply.tell(f"Your first answer is the one that counts: {escape_for_discord(receipt.text)}")
        case Fate.TOO_LATE:
            await reply.tell(_CLOSED)
        case Fate.UNREADABLE:
            await reply.tell(Screen(panels=[await reply.bot.presenter.unreadable(receipt.text)]))


@feature.action("live.form")
async def open_form(reply: Reply, round_id: int, number: int) -> None:
    bot = reply.bot
    round = await _looks.put((bot, round_id, number), None)
    if not (round.served and rules.takes_answers(round, number, reply.at, bot.uptime.steady_since)):
        raise QuizgenError("That question has closed.")
    question = round.served.question
    parts = answer_form(question, await bot.presenter.question(question))
    await reply.open_form(screens.title(round), submit_form.id(round_id, number), parts)


@feature.action("live.submit")
async def submit_form(reply: Reply, round_id: int, number: int) -> None:
    await respond.handler(reply, round_id, number, form_response(reply))


@feature.action("live.result", rate=RESULT_RATE)
async def show_result(reply: Reply, round_id: int, number: int) -> None:
    result = await _own_results.put((reply.bot, round_id, number), reply.student.user)
    await reply.tell(await screens.own_result(reply.bot, result))
