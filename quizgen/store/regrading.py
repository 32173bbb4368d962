"""The only queries that rewrite the past. The rules are in `quizgen.study.adding.regrading`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from quizgen.questions.codec import decode
from quizgen.questions.model import Question
from quizgen.store.answers import Result
from quizgen.store.bodies import body_of
from quizgen.store.tables import answers, served_questions


class Graded(NamedTuple):
    id: int
    response: str
    result: Result
    score: float
    mistake: str


def servings_of(connection: Connection, question_id: str) -> Iterator[tuple[int, Question]]:
    """By served id. Their images have names but no data, which would be the same for thousands of them."""
    query = select(served_questions.c.id, served_questions.c.body).filter_by(question_id=question_id)
    return ((served_id, decode(body, Question)) for served_id, body in connection.execute(query).all())


def graded_answers(connection: Connection, question_id: str) -> dict[int, list[Graded]]:
    """By served id, those that depend on the key."""
    query = select(answers).join(served_questions).where(served_questions.c.question_id == question_id)
    found: dict[int, list[Graded]] = {}
    for row in connection.execute(query.where(answers.c.outcome.in_([Result.RIGHT, Result.WRONG]))):
        graded = Graded(row.id, row.response, Result(row.outcome), row.score, row.mistake)
        found.setdefault(row.served_id, []).append(graded)
    return found


def rewrite_served(connection: Connection, served_id: int, question: Question) -> None:
    """Its images must be stored already."""
    connection.execute(update(served_questions).filter_by(id=served_id), {"body": body_of(question)})


def rewrite_answers(connection: Connection, graded: Sequence[Graded]) -> None:
    rows = [
        {"answer": each.id, "outcome": each.result, "score": each.score, "mistake": each.mistake}
        for each in graded
    ]
    if rows:
        connection.execute(update(answers).where(answers.c.id == bindparam("answer")), rows)
