"""How a round moves from its lobby, through questions and solutions, to its end.

Each move runs in a write transaction and returns the round as it then stands. One that comes twice or out of
turn changes nothing. `steady_since` is the time from which answers could be taken without a break.
"""

from dataclasses import replace

from sqlalchemy import Connection

from quizgen.errors import QuizgenError
from quizgen.questions.model import Question
from quizgen.store.answers import Answer, Mode, Result
from quizgen.store.quizzes import Planned
from quizgen.store.rounds import Race, Round, Stage, add_round, find_round, release, save_round
from quizgen.store.served import Served, new_sitting, serve
from quizgen.store.students import Student
from quizgen.study.planning import seconds_for
from quizgen.study.recording import UnreadableAnswer, judge, record

LOBBY_SECONDS = 10 * 60
MOST_SOLUTION_SECONDS = 20
"""The pause after a question. It is shorter where the questions themselves are."""
_LEAST_EXTRA_SECONDS = 10


def open_lobby(
    connection: Connection,
    host: Student,
    channel: int,
    plan: tuple[Planned, ...],
    seconds: int | None,
    now: float,
) -> Round | None:
    """None if the channel has a round already."""
    round = Round(
        id=new_sitting(),
        server=host.server,
        channel=channel,
        host=host.user,
        seconds=seconds,
        remaining=plan,
        since=now,
        lasts=LOBBY_SECONDS,
    )
    return round if add_round(connection, round) else None


def look_up(connection: Connection, round_id: int, *, lock: bool = False) -> Round:
    round = find_round(connection, round_id, lock=lock)
    if round is None:
        raise QuizgenError("That round has been erased.")
    return round


def ask(
    connection: Connection,
    round_id: int,
    number: int,
    question: Question,
    later: tuple[Planned, ...],
    now: float,
) -> Round:
    """Open question `number`."""
    round = look_up(connection, round_id, lock=True)
    if round.number != number - 1 or round.stage not in (Stage.LOBBY, Stage.SOLUTION) or round.to_show:
        return round
    served = serve(
        connection, question, sitting=round.id, number=number, server=round.server, user=None, now=now
    )
    asking = replace(round, number=number, served=served, remaining=later, disturbed=False)
    if number > 1:  # the first takes the lobby's place, and each later one has a message of its own
        asking = replace(asking, message=None)
    return save_round(connection, _entered(asking, Stage.ASKING, now, seconds_for(question, round.seconds)))


def mark_shown(
    connection: Connection, shown: Round, message: int | None, now: float, steady_since: float
) -> Round:
    """The room now sees the first of `shown.to_show`, or the lobby, and its clock starts."""
    round = look_up(connection, shown.id, lock=True)
    if round.number != shown.number:
        return round
    round = replace(round, message=message)
    if round.to_show and round.to_show[:1] == shown.to_show[:1]:
        disturbed = round.disturbed or round.since < steady_since
        round = replace(round, to_show=round.to_show[1:], since=now, disturbed=disturbed)
    return save_round(connection, round)


def takes_answers(round: Round, number: int, at: float, steady_since: float) -> bool:
    if round.stage is not Stage.ASKING or round.number != number:
        return False
    return at <= round.due or bool(round.to_show) or round.since < steady_since


def expire(connection: Connection, round_id: int, now: float, steady_since: float) -> Round:
    """Close the question if its time is up. If some of that time was lost, give it back instead."""
    round = look_up(connection, round_id, lock=True)
    if not round.served or round.stage is not Stage.ASKING or round.to_show or now < round.due:
        return round
    if round.since >= steady_since:
        return save_round(connection, _closed(connection, round, now, steady_since))
    whole = seconds_for(round.served.question, round.seconds)
    lost = max(steady_since - round.since, _LEAST_EXTRA_SECONDS)
    return save_round(
        connection, _entered(replace(round, disturbed=True), Stage.ASKING, now, min(whole, lost))
    )


def skip(connection: Connection, round_id: int, number: int, now: float, steady_since: float) -> Round:
    """Close this question early. The answers given so far count."""
    round = look_up(connection, round_id, lock=True)
    if round.stage is not Stage.ASKING or round.number != number:
        return round
    return save_round(connection, _closed(connection, round, now, steady_since))


def finish(connection: Connection, round_id: int, now: float, steady_since: float) -> Round:
    """End the round at any point. The answers given so far count."""
    round = look_up(connection, round_id, lock=True)
    if round.stage is Stage.OVER:
        return round
    if round.stage is Stage.ASKING:
        round = _closed(connection, round, now, steady_since)
    ended = replace(round, stage=Stage.OVER, remaining=(), since=now, to_show=(*round.to_show, Stage.OVER))
    return save_round(connection, ended)


def close_lobby(connection: Connection, round_id: int, now: float, steady_since: float) -> Round:
    """End a round that has not been started."""
    round = look_up(connection, round_id, lock=True)
    return finish(connection, round_id, now, steady_since) if round.stage is Stage.LOBBY else round


def abandon(connection: Connection, round_id: int, now: float, steady_since: float) -> Round:
    """End a round that its room cannot be shown."""
    return save_round(connection, replace(finish(connection, round_id, now, steady_since), to_show=()))


def _closed(connection: Connection, round: Round, now: float, steady_since: float) -> Round:
    """Whoever gave no answer gets no entry in the log: they may not have been in the room."""
    served = round.served
    assert served
    held = release(connection, served)
    judged = {response: _judged(served, response) for response in {each.response for each in held}}
    record(connection, [replace(judged[each.response], user=each.user, at=each.at) for each in held])
    seconds = seconds_for(served.question, round.seconds)
    if not round.disturbed and round.since >= steady_since:
        round = replace(round, races=(*round.races, Race(round.number, round.since, seconds)))
    return _entered(round, Stage.SOLUTION, now, min(seconds, MOST_SOLUTION_SECONDS))


def _judged(served: Served, response: str) -> Answer:
    try:
        return judge(served, 0, Mode.LIVE, response, 0)
    except UnreadableAnswer:  # it could be read when it was given, so the key has been corrected since
        return Answer(served, 0, Mode.LIVE, response, 0, Result.WRONG)


def _entered(round: Round, stage: Stage, now: float, lasts: float) -> Round:
    return replace(round, stage=stage, since=now, lasts=lasts, to_show=(stage,))
