"""Who leads a round. It is worked out from the log each time, so a corrected key changes it."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import Connection

from quizgen.store.rounds import Race, Round, scores_in

POINTS_FOR_RIGHT = 1000
MOST_POINTS_FOR_SPEED = 100


@dataclass(frozen=True, slots=True)
class Standing:
    place: int
    """Equal points share a place."""
    user: int
    points: int
    right: int


def standings(connection: Connection, round: Round) -> list[Standing]:
    """Everyone who has answered a closed question, best first."""
    races = {race.number: race for race in round.races}
    points: Counter[int] = Counter()
    right: Counter[int] = Counter()
    for user, number, score, at in scores_in(connection, round.id):
        points[user] += int(score * (POINTS_FOR_RIGHT + _points_for_speed(races.get(number), at)))
        right[user] += score == 1
    ranked: list[Standing] = []
    for place, user in enumerate(sorted(points, key=lambda user: (-points[user], user)), 1):
        tied = ranked and ranked[-1].points == points[user]
        ranked.append(Standing(ranked[-1].place if tied else place, user, points[user], right[user]))
    return ranked


def _points_for_speed(race: Race | None, at: float) -> int:
    if race is None:
        return 0
    share_left = 1 - (at - race.start) / race.seconds
    return round(MOST_POINTS_FOR_SPEED * min(1, max(0, share_left)))
