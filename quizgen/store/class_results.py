"""What a server's answer log says about its students and its questions. Personal questions are not in it."""

from collections import Counter
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, case, func, select

from quizgen.store.answers import Result
from quizgen.store.tables import answers
from quizgen.store.tables.live import round_players, rounds

_FIRST_TRY = (answers.c.previous_at == 0) & answers.c.outcome.in_([Result.RIGHT, Result.WRONG])
_RIGHT = answers.c.outcome == Result.RIGHT


class QuestionTotal(NamedTuple):
    id: str
    topic: str
    students: int
    """Those whose first try was graded: not skipped, and not late."""
    right: int


class StudentTotal(NamedTuple):
    user: int
    topic: str
    answers: int
    right: int
    first_tries: int
    right_first: int
    last_at: float


def question_totals(connection: Connection, server: int) -> list[QuestionTotal]:
    columns = answers.c.question_id, func.max(answers.c.topic), func.count(), _count(_RIGHT)
    query = select(*columns).where(answers.c.server_id == server, _FIRST_TRY).group_by(answers.c.question_id)
    return [QuestionTotal(*row) for row in connection.execute(query.order_by(answers.c.question_id))]


def student_totals(connection: Connection, server: int) -> list[StudentTotal]:
    """One for each student and topic."""
    key = answers.c.user_id, answers.c.topic
    counts = func.count(), _count(_RIGHT), _count(_FIRST_TRY), _count(_FIRST_TRY & _RIGHT)
    query = select(*key, *counts, func.max(answers.c.answered_at)).where(answers.c.server_id == server)
    return [StudentTotal(*row) for row in connection.execute(query.group_by(*key).order_by(*key))]


def mistakes_by_question(connection: Connection, server: int) -> dict[str, Counter[str]]:
    """How many students made each named mistake."""
    key = answers.c.question_id, answers.c.mistake
    query = select(*key, func.count(answers.c.user_id.distinct())).group_by(*key).order_by(*key)
    found: dict[str, Counter[str]] = {}
    named = query.where(answers.c.server_id == server, answers.c.mistake != "")
    for question_id, mistake, students in connection.execute(named):
        found.setdefault(question_id, Counter())[mistake] = students
    return found


def names_from_rounds(connection: Connection, server: int) -> dict[int, str]:
    query = select(round_players.c.user_id, round_players.c.name).join(rounds)
    return {row.user_id: row.name for row in connection.execute(query.where(rounds.c.server_id == server))}


def _count(condition: ColumnElement[bool]) -> ColumnElement[Any]:
    return func.count(case((condition, 1)))
