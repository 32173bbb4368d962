"""A server's standings: a point for each question that was right at the first try.

A question scores once, in the week of that try, and a generator is one question whatever its numbers.
`recording.record` says which answers never score.
"""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from enum import StrEnum

from sqlalchemy import Connection

from quizgen.store.leaderboard import first_try_points, opted_out
from quizgen.store.students import Student

PLACES_SHOWN = 10


class Period(StrEnum):
    WEEK = "week"
    ALL = "all"


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    """Equal points share one."""
    user: int
    points: int


@dataclass(frozen=True, slots=True)
class Leaderboard:
    """As one student sees it."""

    top: list[Standing]
    players: int
    own: Standing | None
    opted_out: bool


def leaderboard(connection: Connection, student: Student, period: Period, now: float) -> Leaderboard:
    since = week_of(now)[0] if period is Period.WEEK else 0.0
    hidden = opted_out(connection, student.server)
    scored = first_try_points(connection, student.server, since)
    points = Counter({user: scored[user] for user in sorted(scored.keys() - hidden)})

    def standing(user: int) -> Standing:
        return Standing(1 + sum(each > points[user] for each in points.values()), user, points[user])

    return Leaderboard(
        top=[standing(user) for user, _ in points.most_common(PLACES_SHOWN)],
        players=len(points),
        own=standing(student.user) if student.user in points else None,
        opted_out=student.user in hidden,
    )


def week_of(now: float) -> tuple[float, float]:
    """From Monday to Monday, in UTC."""
    today = datetime.fromtimestamp(now, UTC).date()
    start = datetime.combine(today - timedelta(today.weekday()), time(), UTC)
    return start.timestamp(), (start + timedelta(weeks=1)).timestamp()
