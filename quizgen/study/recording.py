"""From a response to the answer log, for every mode."""

from collections.abc import Sequence

from sqlalchemy import Connection

from quizgen.errors import QuizgenError
from quizgen.store import answers
from quizgen.store.answers import Answer, Mode, Result
from quizgen.store.served import Served


class UnreadableAnswer(QuizgenError):
    """Costs no attempt. The message, in Markdown, says what to type instead."""


def judge(served: Served, user: int, mode: Mode, response: str, now: float) -> Answer:
    verdict = served.question.grade(response)
    if verdict.outcome == "unreadable":
        raise UnreadableAnswer(verdict.feedback)
    result = Result(verdict.outcome)
    return Answer(served, user, mode, response, now, result, float(verdict.score), verdict.mistake)


def record(connection: Connection, given: Sequence[Answer]) -> list[Answer]:
    """The one way into the log. Returns the answers that count: a user's first to each served question.

    Many answers in one call cost little more than one.
    """
    return answers.append(connection, given)
