"""/leaderboard: a server's standings, for this week or all time. Anyone may stay off it."""

from discord import ButtonStyle, app_commands

from quizgen.plurals import counted
from quizgen.store.leaderboard import set_opted_out
from quizgen.study.leaderboard import Leaderboard, Period, leaderboard, week_of

from ..feature import Feature
from ..rates import Rate
from ..reply import Reply
from ..screen import Screen, countdown

feature = Feature()

LEADERBOARD_RATE = Rate(times=20, seconds=60)
_TITLES = {Period.WEEK: "This week", Period.ALL: "All time"}
_RULES = (
    "A point for each question that you get right the first time you meet it. "
    "Cards, marked papers and your own questions do not count."
)


@feature.command("leaderboard", "This server's standings", server_only=True, rate=LEADERBOARD_RATE)
@app_commands.describe(period="Left out: this week")
@app_commands.choices(period=[app_commands.Choice(name=_TITLES[each], value=each.value) for each in Period])
async def leaderboard_command(reply: Reply, period: str = Period.WEEK.value) -> None:
    await show.handler(reply, Period(period))


@feature.action("leaderboard.show", rate=LEADERBOARD_RATE)
async def show(reply: Reply, period: Period) -> None:
    board = await reply.bot.read(leaderboard, reply.student, period, reply.at)
    other = Period.ALL if period is Period.WEEK else Period.WEEK
    buttons = [
        show.button(_TITLES[other], other, style=ButtonStyle.primary),
        opt.button("Opt back in" if board.opted_out else "Opt out", period, int(not board.opted_out)),
    ]
    ends = f" The week ends {countdown(week_of(reply.at)[1])}." if period is Period.WEEK else ""
    # Names are mentions in the message's own text, where Discord looks them up. The bot allows no pings.
    lines = [
        f"**Leaderboard: {_TITLES[period].lower()}**",
        *(f"`{each.rank:>2}` <@{each.user}> {counted(each.points, 'point')}" for each in board.top),
        _own_line(board),
        f"-# {_RULES}{ends}",
    ]
    await reply.show(Screen("\n".join(lines), rows=[buttons]))


@feature.action("leaderboard.opt", rate=LEADERBOARD_RATE)
async def opt(reply: Reply, period: Period, out: int) -> None:
    await reply.bot.write(set_opted_out, reply.student, bool(out))
    await show.handler(reply, period)


def _own_line(board: Leaderboard) -> str:
    if board.opted_out:
        return "You have opted out: nobody sees you in this server's standings. Your points are kept."
    if board.own:
        points = counted(board.own.points, "point")
        return f"You are number {board.own.rank:,} of {board.players:,}, with {points}."
    return f"{'You have no points' if board.top else 'Nobody has a point'} yet. Try /quiz."
