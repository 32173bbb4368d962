"""Where each live round stands, and who plays. Its rules are in `quizgen.study.live`."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from quizgen.questions.codec import decode, encode
from quizgen.store.engines import insert_new, insert_or_replace
from quizgen.store.quizzes import Planned
from quizgen.store.served import Served, served_by_number
from quizgen.store.students import NO_SERVER
from quizgen.store.tables import answers, served_questions
from quizgen.store.tables.live import held_answers, round_players, rounds


class Stage(StrEnum):
    LOBBY = "lobby"
    ASKING = "asking"
    SOLUTION = "solution"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Race:
    """A question that stayed open without a break, so that speed may count."""

    number: int
    start: float
    seconds: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    id: int
    server: int
    channel: int
    host: int | None = None
    """None once the round is over, or the host has erased their data."""
    seconds: int | None
    """For each question. None suits the time to the question."""
    remaining: tuple[Planned, ...]
    stage: Stage = Stage.LOBBY
    number: int = 0
    served: Served | None = None
    since: float
    """When this stage began, or last began afresh."""
    lasts: float
    """For how many seconds, once the room can see it."""
    to_show: tuple[Stage, ...] = ()
    """What the room has yet to see, in order. No clock runs until it has."""
    disturbed: bool = False
    """For some of this question's time, answers could not be taken."""
    races: tuple[Race, ...] = ()
    message: int | None = None
    """The latest that the room was shown."""

    @property
    def due(self) -> float:
        return self.since + self.lasts

    @property
    def length(self) -> int:
        return self.number + len(self.remaining)


@dataclass(frozen=True, slots=True)
class HeldAnswer:
    """Ungraded and outside the log while its question is open."""

    user: int
    name: str
    response: str
    at: float


_ONE = select(rounds).where(rounds.c.id == bindparam("round"))
_ONE_LOCKED = _ONE.with_for_update()
_OPEN = (
    select(rounds.c.server_id, served_questions.c.question_id)
    .join(served_questions, served_questions.c.id == rounds.c.open_served_id)
    .where(rounds.c.channel_id > 0)  # lets the index pass over the rounds that are over
)
_HELD_FOR = select(held_answers.c.user_id, held_answers.c.response).where(
    held_answers.c.served_id == bindparam("served"),
    held_answers.c.user_id.in_(bindparam("users", expanding=True)),
)


def add_round(connection: Connection, round: Round) -> bool:
    """False if its channel has a round already."""
    row = {"id": round.id, "server_id": round.server} | _progress(round)
    return connection.scalar(insert_new(connection, rounds).returning(rounds.c.id), row) is not None


def save_round(connection: Connection, round: Round) -> Round:
    connection.execute(update(rounds).where(rounds.c.id == round.id), _progress(round))
    return round


def find_round(connection: Connection, round_id: int, *, lock: bool = False) -> Round | None:
    row = connection.execute(_ONE_LOCKED if lock else _ONE, {"round": round_id}).first()
    if row is None:
        return None
    round: Round = decode(row.state, Round)
    return replace(round, host=row.user_id, served=served_by_number(connection, round.id, round.number))


def round_in(connection: Connection, channel: int) -> Round | None:
    round_id = connection.scalar(select(rounds.c.id).where(rounds.c.channel_id == channel))
    return None if round_id is None else find_round(connection, round_id)


def open_questions(connection: Connection, server: int) -> list[str]:
    """The ids of those that this server's rooms are answering or, for a direct message, any server's."""
    rows = connection.execute(_OPEN).all()
    return [row.question_id for row in rows if server in (row.server_id, NO_SERVER)]


def held_responses(connection: Connection, served: Served, users: Collection[int]) -> dict[int, str]:
    rows = connection.execute(_HELD_FOR, {"served": served.id, "users": list(users)})
    return {user: response for user, response in rows}  # noqa: C416


def hold(connection: Connection, served: Served, given: Sequence[HeldAnswer]) -> None:
    rows = [
        {
            "served_id": served.id,
            "user_id": answer.user,
            "name": answer.name,
            "response": answer.response.replace("\0", "\ufffd"),  # PostgreSQL refuses NUL
            "answered_at": answer.at,
        }
        for answer in given
    ]
    if rows:
        connection.execute(insert(held_answers), rows)


def release(connection: Connection, served: Served) -> list[HeldAnswer]:
    """Take out the answers held for this question. Their authors' names stay with the round."""
    statement = delete(held_answers).where(held_answers.c.served_id == served.id).returning(held_answers)
    held = [
        HeldAnswer(row.user_id, row.name, row.response, row.answered_at)
        for row in connection.execute(statement).all()
    ]
    if held:
        players = [{"round_id": served.sitting, "user_id": each.user, "name": each.name} for each in held]
        connection.execute(insert_or_replace(connection, round_players), players)
    return held


def names_in(connection: Connection, round_id: int, users: Collection[int]) -> dict[int, str]:
    query = select(round_players).where(
        round_players.c.round_id == round_id, round_players.c.user_id.in_(users)
    )
    return {row.user_id: row.name for row in connection.execute(query)}


def scores_in(connection: Connection, round_id: int) -> Sequence[tuple[int, int, float, float]]:
    """From the log: the user, the question's number, the score and the time of each answer."""
    query = (
        select(answers.c.user_id, served_questions.c.number, answers.c.score, answers.c.answered_at)
        .join_from(answers, served_questions)
        .where(served_questions.c.sitting_id == round_id)
    )
    return [tuple(row) for row in connection.execute(query).all()]


def responses_to(connection: Connection, served: Served) -> dict[int, str]:
    """From the log, by user."""
    query = select(answers.c.user_id, answers.c.response).where(answers.c.served_id == served.id)
    return {user: response for user, response in connection.execute(query).all()}  # noqa: C416


def _progress(round: Round) -> dict[str, object]:
    over = round.stage is Stage.OVER
    return {
        "channel_id": None if over else round.channel,
        "user_id": None if over else round.host,
        "open_served_id": round.served.id if round.served and round.stage is Stage.ASKING else None,
        "state": encode(replace(round, host=None, served=None)),
    }
