"""Students' reports of faulty questions, until the staff resolve them."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, func, select

from quizgen.store.engines import insert_or_replace
from quizgen.store.served import Served
from quizgen.store.tables.classes import reports


@dataclass(frozen=True, slots=True)
class Report:
    user: int
    served_id: int
    reason: str
    at: float


def add_report(connection: Connection, served: Served, user: int, reason: str, now: float) -> None:
    """It replaces the user's earlier report of that question."""
    key = {"server_id": served.server, "question_id": served.question.id, "user_id": user}
    row = {"served_id": served.id, "reason": reason.replace("\0", "\ufffd"), "reported_at": now}
    connection.execute(insert_or_replace(connection, reports), key | row)


def reported_in(connection: Connection, server: int) -> list[str]:
    """The ids of the questions, the most reported first."""
    query = select(reports.c.question_id).filter_by(server_id=server).group_by(reports.c.question_id)
    order = func.count().desc(), func.min(reports.c.reported_at), reports.c.question_id
    return list(connection.scalars(query.order_by(*order)))


def reports_of(connection: Connection, server: int, question_id: str) -> list[Report]:
    """The newest first."""
    columns = reports.c.user_id, reports.c.served_id, reports.c.reason, reports.c.reported_at
    query = select(*columns).filter_by(server_id=server, question_id=question_id)
    return [Report(*row) for row in connection.execute(query.order_by(reports.c.reported_at.desc()))]


def resolve_reports(connection: Connection, server: int, question_id: str, until: float) -> None:
    """A later report stays, as nobody has seen it yet."""
    seen = delete(reports).filter_by(server_id=server, question_id=question_id)
    connection.execute(seen.where(reports.c.reported_at <= until))
