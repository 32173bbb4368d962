"""All that is stored about one user, as plain data. No key is in it but those that are their own."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Row, Table, select

from quizgen.questions.codec import decode
from quizgen.questions.model import Question
from quizgen.store.banks import Status, personal_bank, server_bank
from quizgen.store.bodies import unpack
from quizgen.store.students import NO_SERVER, Student
from quizgen.store.tables import answers, bank_questions, quizzes, served_questions
from quizgen.store.tables.classes import drafts, papers, reports
from quizgen.store.tables.live import held_answers, round_players, rounds
from quizgen.store.tables.study import leaderboard_opt_outs, mocks, review_cards, review_goals

Record = dict[str, Any]

_WITHHELD = {
    # Each of these names a question or a seed from which the key of an open question can be looked up.
    quizzes: ("remaining",),
    served_questions: ("question_id", "body"),
    rounds: ("state", "open_served_id"),
}
_PLAIN = (
    *(quizzes, served_questions, rounds, held_answers, round_players, mocks, papers),
    *(review_cards, review_goals, leaderboard_opt_outs, reports, drafts),
)
_SERVER_FROM = {held_answers: served_questions, round_players: rounds}


@dataclass(frozen=True, slots=True)
class UserData:
    records: dict[str, list[Record]]
    """By table."""
    personal: list[Question]
    offers: list[Question]


def data_of(connection: Connection, student: Student) -> UserData:
    """In a server, what belongs to it or to no server. In a DM, everything."""
    servers = None if student.server == NO_SERVER else [student.server, NO_SERVER]

    def rows(table: Table, *more: Any) -> list[Row[Any]]:
        query = select(table, *more).where(table.c.user_id == student.user).order_by(*table.primary_key)
        query = query.join_from(table, more[0].table) if more else query
        place = _SERVER_FROM.get(table, table).c.server_id
        return list(connection.execute(query.where(place.in_(servers)) if servers else query))

    records = {
        table.name: [
            _record(row, *_WITHHELD.get(table, ()))
            for row in rows(table, *([_SERVER_FROM[table].c.server_id] if table in _SERVER_FROM else []))
        ]
        for table in _PLAIN
    }
    records[answers.name] = [
        _record(row, "body") | _asked(row) for row in rows(answers, served_questions.c.body)
    ]
    written = _written(connection, student)
    records[bank_questions.name] = [_record(row, "body") | _as_first_written(row) for row in written]

    def questions(wanted: Callable[[Row[Any]], bool]) -> list[Question]:
        return [unpack(connection, row.body) for row in written if wanted(row)]

    return UserData(
        records,
        personal=questions(lambda row: row.owner == personal_bank(student.user)),
        offers=questions(lambda row: row.status == Status.PENDING),
    )


def _written(connection: Connection, student: Student) -> list[Row[Any]]:
    table = bank_questions
    query = select(table).filter_by(author_id=student.user).order_by(table.c.added_at, table.c.id)
    if student.server != NO_SERVER:
        query = query.where(table.c.owner.in_([personal_bank(student.user), server_bank(student.server)]))
    return list(connection.execute(query))


def _asked(row: Row[Any]) -> Record:
    question: Question = decode(row.body, Question)
    return {"prompt": question.prompt, "choices": {letter: each.text for letter, each in question.lettered}}


def _as_first_written(row: Row[Any]) -> Record:
    """Staff may have corrected the key since, and the order of the choices can tell it."""
    question: Question = decode(row.body, Question)
    return {"prompt": question.prompt, "choices": sorted(choice.text for choice in question.choices)}


def _record(row: Row[Any], *withheld: str) -> Record:
    return {name: _readable(name, value) for name, value in row._asdict().items() if name not in withheld}


def _readable(name: str, value: Any) -> Any:
    if isinstance(value, bytes):
        return json.loads(value)
    if isinstance(value, float) and (name.endswith("_at") or name in ("deadline", "since")):
        return datetime.fromtimestamp(value, UTC).isoformat(timespec="seconds") if value else None
    if isinstance(value, int) and (name == "id" or name.endswith("_id")):
        return str(value)  # many readers of JSON round so long a number
    return value
