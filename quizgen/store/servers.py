"""What a server's staff have set: its default course, and the common questions that it does without."""

from sqlalchemy import Connection, delete, select

from quizgen.bank.syllabus import syllabus
from quizgen.errors import QuizgenError
from quizgen.store.banks import mark_changed, server_bank
from quizgen.store.engines import insert_new, insert_or_replace
from quizgen.store.tables.classes import default_courses, hidden_questions


def default_course(connection: Connection, server: int) -> str | None:
    """None also if this release no longer has the course."""
    course = connection.scalar(select(default_courses.c.course).filter_by(server_id=server))
    return course if course in syllabus().courses else None


def set_default_course(connection: Connection, server: int, course: str | None) -> None:
    if course is None:
        connection.execute(delete(default_courses).filter_by(server_id=server))
    elif course in syllabus().courses:
        row = {"server_id": server, "course": course}
        connection.execute(insert_or_replace(connection, default_courses), row)
    else:
        raise QuizgenError(f"There is no course '{course}'.")


def hidden_in(connection: Connection, server: int) -> set[str]:
    return set(connection.scalars(select(hidden_questions.c.question_id).filter_by(server_id=server)))


def set_hidden(connection: Connection, server: int, question_id: str, hidden: bool) -> None:
    mark_changed(connection, server_bank(server))
    row = {"server_id": server, "question_id": question_id}
    if hidden:
        connection.execute(insert_new(connection, hidden_questions), row)
    else:
        connection.execute(delete(hidden_questions).filter_by(**row))
