"""What a round's messages say. The buttons are added by whoever handles them."""

from dataclasses import replace
from typing import TYPE_CHECKING

from quizgen.errors import QuizgenError
from quizgen.plurals import counted
from quizgen.render.bars import bars_png, bars_text
from quizgen.render.discord import escape_for_discord
from quizgen.render.markdown import escape
from quizgen.store.answers import Result
from quizgen.store.rounds import Round, Stage
from quizgen.store.served import Served
from quizgen.study.live.results import Leaders, OwnResult, leaders_of, room_tally
from quizgen.study.live.standings import MOST_POINTS_FOR_SPEED, POINTS_FOR_RIGHT
from quizgen.study.planning import SECONDS_TO_CALCULATE, SECONDS_TO_RECALL
from quizgen.study.wording import HEADLINES, INSTRUCTIONS

from ...screen import GREEN, GREY, RED, Panel, Picture, Screen, countdown
from ...work import Lane

if TYPE_CHECKING:
    from ...client import QuizBot

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_GOLD = 0xD4A017
_LEADERS_BETWEEN_QUESTIONS = 5


def title(round: Round) -> str:
    return f"Question {round.number} of {round.length}"


def lobby(round: Round, subject: str) -> Screen:
    seconds = round.seconds or f"{SECONDS_TO_RECALL} to {SECONDS_TO_CALCULATE}"
    text = (
        f"{counted(round.length, 'question')}, with {seconds} seconds for each. Anyone may answer, and join "
        "at any question. Your first answer counts, and only you see it.\n\n"
        f"A right answer earns {POINTS_FOR_RIGHT:,} points, and up to {MOST_POINTS_FOR_SPEED} more for speed."
    )
    waiting = f"Waiting for the host to press Start. The lobby closes {countdown(round.due)}."
    return Screen(waiting, [Panel(f"Live round: {subject}" if subject else "Live round", text)])


async def question(bot: "QuizBot", round: Round) -> Screen:
    assert round.served
    asked = await bot.presenter.question(round.served.question, title(round))
    text = f"{INSTRUCTIONS[round.served.question.kind]} Time runs out {countdown(bot.clock() + round.lasts)}."
    if round.disturbed:
        text += "\nI was away, so there is extra time and speed does not count. Answers already given stand."
    return Screen(text, [asked])


async def solution(bot: "QuizBot", round: Round) -> Screen:
    assert round.served
    panels = [
        await bot.presenter.question(round.served.question, title(round)),
        await bot.presenter.solution(round.served.question),
        await _chart(bot, round.served),
    ]
    if round.stage is Stage.OVER:
        return Screen(panels=panels)
    when = countdown(bot.clock() + round.lasts)
    if not round.remaining:
        return Screen(f"The podium comes {when}.", panels)
    panels.append(_standings(await bot.read(leaders_of, round), "Standings"))
    return Screen(f"The next question comes {when}.", panels)


async def podium(bot: "QuizBot", round: Round) -> Screen:
    if not round.number:
        return Screen("This round ended before it started. `/live` opens another.")
    panel = _standings(await bot.read(leaders_of, round), "Podium", medals=True)
    text = f"The round is over, after {counted(round.number, 'question')}."
    return Screen(text, [replace(panel, colour=_GOLD)])


async def own_result(bot: "QuizBot", result: OwnResult) -> Screen:
    panels = []
    if result.served and result.response is not None:
        verdict = result.served.question.grade(result.response)
        right = verdict.outcome == "right"
        typed = escape(" ".join(result.response.split()))
        told = await bot.presenter.markdown(
            f"You answered {typed}.\n\n{verdict.feedback}".strip(),
            result.served.question.images,
            HEADLINES[Result.RIGHT if right else Result.WRONG],
        )
        panels.append(replace(told, colour=GREEN if right else RED))
    elif result.served:
        panels.append(Panel(text="You did not answer this question.", colour=GREY))
    text = "You have no answers in this round."
    if mine := result.standing:
        text = (
            f"You are in place {mine.place:,} of {result.leaders.players:,}, "
            f"with {mine.points:,} points and {mine.right} right."
        )
    return Screen(text, [*panels, _standings(result.leaders, "Standings now")])


async def _chart(bot: "QuizBot", served: Served) -> Panel:
    bars = await bot.read(room_tally, served)
    answers, right = sum(bar.count for bar in bars), sum(bar.count for bar in bars if bar.right)
    if not answers:
        return Panel(text="Nobody answered.", colour=GREY)
    heading = f"{right:,} of {answers:,} got it right"
    try:
        chart = await bot.workers.run(Lane.TYPESETTING, bars_png, bars)
    except QuizgenError:  # a label has a character that no font has
        return Panel(heading, escape_for_discord(bars_text(bars)))
    return Panel(heading, picture=Picture(chart, bars_text(bars)))


def _standings(leaders: Leaders, heading: str, *, medals: bool = False) -> Panel:
    lines = []
    for standing, name in leaders.named if medals else leaders.named[:_LEADERS_BETWEEN_QUESTIONS]:
        place = (medals and _MEDALS.get(standing.place)) or f"`{standing.place}`"
        # The marks keep a right-to-left name from reordering the rest of its line.
        who = f"\u2068{escape_for_discord(name)}\u2069" if name else "*Anonymous*"
        lines.append(f"{place} {who} · **{standing.points:,}**")
    return Panel(heading, "\n".join(lines) or "Nobody has scored.", footer=counted(leaders.players, "player"))
