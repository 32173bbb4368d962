"""The answer log, one for every mode. Write to it through `quizgen.study.recording.record`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, select

from quizgen.errors import QuizgenError
from quizgen.store.banks import is_personal
from quizgen.store.engines import insert_new
from quizgen.store.served import Served, served_by_id, served_in
from quizgen.store.students import NO_SERVER, Student
from quizgen.store.tables import answers, served_questions
from quizgen.store.tables.live import rounds


class Mode(StrEnum):
    QUIZ = "quiz"
    LIVE = "live"
    MOCK = "mock"
    REVIEW = "review"
    PAPER = "paper"


class Result(StrEnum):
    """Only the first two depend on the key."""

    RIGHT = "right"
    WRONG = "wrong"
    LATE = "late"
    SKIPPED = "skipped"


@dataclass(frozen=True, slots=True)
class Answer:
    served: Served
    user: int
    mode: Mode
    response: str
    """As the student gave it, in the form that `Question.grade` reads."""
    at: float
    result: Result
    score: float = 0.0
    mistake: str = ""

    @property
    def student(self) -> Student:
        """Whose record this goes on. A personal question is no business of the server it was asked in."""
        return Student(self.user, NO_SERVER if is_personal(self.served.question.id) else self.served.server)


_ONE = select(answers).where(
    answers.c.served_id == bindparam("served"), answers.c.user_id == bindparam("user")
)
_LAST_ANSWERED = (
    select(answers.c.user_id, func.max(answers.c.answered_at))
    .where(
        answers.c.user_id.in_(bindparam("users", expanding=True)),
        answers.c.server_id == bindparam("server"),
        answers.c.question_id == bindparam("question"),
    )
    .group_by(answers.c.user_id)
)


def append(
    connection: Connection, given: Sequence[Answer], is_ranked: Callable[[Answer], bool]
) -> list[Answer]:
    """Log the answers and return those that count: a user's first to each served question."""
    by_served: dict[int, dict[int, Answer]] = {}
    for answer in given:
        by_served.setdefault(answer.served.id, {}).setdefault(answer.user, answer)
    return [
        answer for by_user in by_served.values() for answer in _append_to_one(connection, by_user, is_ranked)
    ]


def _append_to_one(
    connection: Connection, by_user: dict[int, Answer], is_ranked: Callable[[Answer], bool]
) -> list[Answer]:
    first = next(iter(by_user.values()))
    question, server = first.served.question, first.student.server
    asked = {"users": list(by_user), "server": server, "question": question.id}
    previous = {user: at for user, at in connection.execute(_LAST_ANSWERED, asked)}  # noqa: C416
    rows = [
        {
            "served_id": answer.served.id,
            "user_id": user,
            "server_id": server,
            "mode": answer.mode,
            "response": answer.response.replace("\0", "\ufffd"),  # PostgreSQL refuses NUL
            "answered_at": answer.at,
            "previous_at": previous.get(user, 0.0),
            "question_id": question.id,
            "topic": question.topic,
            "concept": question.concepts[0] if question.generated and question.concepts else "",
            "ranked": is_ranked(answer),
            "outcome": answer.result,
            "score": answer.score,
            "mistake": answer.mistake,
        }
        # In one order everywhere, so that two processes cannot each hold a row that the other waits for.
        for user, answer in sorted(by_user.items())
    ]
    added = set(connection.scalars(insert_new(connection, answers).returning(answers.c.user_id), rows))
    return [answer for user, answer in by_user.items() if user in added]


def answer_to(connection: Connection, served: Served, user: int) -> Answer | None:
    row = connection.execute(_ONE, {"served": served.id, "user": user}).first()
    return _answer(served, row) if row else None


def answers_in(connection: Connection, sitting: int) -> list[Answer]:
    """Everyone's answers in a quiz, round or exam, by question and then by time."""
    served = {each.id: each for each in served_in(connection, sitting)}
    query = (
        select(answers)
        .join(served_questions)
        .where(answers.c.served_id.in_(served))
        .order_by(served_questions.c.number, answers.c.answered_at)
    )
    return [_answer(served[row.served_id], row) for row in connection.execute(query)]


def solved_by(connection: Connection, student: Student, served_id: int) -> Served:
    """The question behind a button on a solution: one that this student or their room has finished with."""
    served = served_by_id(connection, served_id)
    if served is None or served.server != student.server or not _is_solved(connection, served, student.user):
        raise QuizgenError("That question is someone else's, or has been erased.")
    return served


def _is_solved(connection: Connection, served: Served, user: int) -> bool:
    if served.user is not None:
        return answer_to(connection, served, user) is not None
    still_open = connection.scalar(select(rounds.c.open_served_id).where(rounds.c.id == served.sitting))
    return still_open != served.id


def _answer(served: Served, row: Row[Any]) -> Answer:
    mode, result = Mode(row.mode), Result(row.outcome)
    return Answer(served, row.user_id, mode, row.response, row.answered_at, result, row.score, row.mistake)
