"""What a room, and each player in private, is told once a question has closed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from quizgen.render.bars import Bar
from quizgen.store.leaderboard import opted_out
from quizgen.store.rounds import Round, names_in, responses_to
from quizgen.store.served import Served, served_by_number
from quizgen.study.live.rules import look_up
from quizgen.study.live.standings import Standing, standings
from quizgen.study.live.tally import tally

LEADERS = 10


@dataclass(frozen=True, slots=True)
class Leaders:
    named: list[tuple[Standing, str | None]]
    """Without a name for those who have opted out of leaderboards."""
    players: int


@dataclass(frozen=True, slots=True)
class OwnResult:
    served: Served | None
    response: str | None
    standing: Standing | None
    leaders: Leaders


def room_tally(connection: Connection, served: Served) -> list[Bar]:
    return tally(served.question, Counter(responses_to(connection, served).values()))


def leaders_of(connection: Connection, round: Round) -> Leaders:
    return _leaders(connection, round, standings(connection, round))


def own_results(connection: Connection, round_id: int, number: int, users: Sequence[int]) -> list[OwnResult]:
    """With `number` 0, about the whole round only. An open question has nothing in the log to give away."""
    round = look_up(connection, round_id)
    served = served_by_number(connection, round_id, number)
    responses = responses_to(connection, served) if served else {}
    ranked = standings(connection, round)
    leaders, by_user = _leaders(connection, round, ranked), {each.user: each for each in ranked}
    return [OwnResult(served, responses.get(user), by_user.get(user), leaders) for user in users]


def _leaders(connection: Connection, round: Round, ranked: list[Standing]) -> Leaders:
    """Nobody is put on show for having scored nothing."""
    best = [each for each in ranked[:LEADERS] if each.points]
    names = names_in(connection, round.id, {each.user for each in best} - opted_out(connection, round.server))
    return Leaders([(each, names.get(each.user)) for each in best], len(ranked))
