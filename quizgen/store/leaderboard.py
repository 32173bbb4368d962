"""A server's points, read from the answer log, and who stays out of public standings."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, func, select

from quizgen.store.engines import insert_new
from quizgen.store.students import Student
from quizgen.store.tables import answers, bank_questions
from quizgen.store.tables.study import leaderboard_opt_outs as opt_outs

_AUTHORS = select(bank_questions.c.id, bank_questions.c.author_id).where(
    bank_questions.c.id.in_(bindparam("ids", expanding=True))
)


def opted_out(connection: Connection, server: int) -> set[int]:
    return set(connection.scalars(select(opt_outs.c.user_id).where(opt_outs.c.server_id == server)))


def set_opted_out(connection: Connection, student: Student, out: bool) -> None:
    row = {"server_id": student.server, "user_id": student.user}
    if out:
        connection.execute(insert_new(connection, opt_outs), row)
    else:
        connection.execute(delete(opt_outs).filter_by(**row))


def authors_of(connection: Connection, question_ids: Collection[str]) -> dict[str, int]:
    """Of those that users added."""
    return {row.id: row.author_id for row in connection.execute(_AUTHORS, {"ids": list(question_ids)})}


def first_try_points(connection: Connection, server: int, since: float) -> dict[int, int]:
    """By user, how many of the questions that they first met since then they got right at once."""
    query = (
        select(answers.c.user_id, func.count())
        .where(answers.c.server_id == server, answers.c.answered_at >= since)
        .where(answers.c.previous_at == 0, answers.c.score == 1, answers.c.ranked)
        .group_by(answers.c.user_id)
    )
    return {user: points for user, points in connection.execute(query)}  # noqa: C416
