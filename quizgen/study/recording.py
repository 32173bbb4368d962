"""From a response to the answer log, for every mode."""

from collections.abc import Sequence

from sqlalchemy import Connection

from quizgen.errors import QuizgenError
from quizgen.questions.model import Kind
from quizgen.store import answers
from quizgen.store.answers import Answer, Mode, Result
from quizgen.store.leaderboard import authors_of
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

    Many answers in one call cost little more than one. Review catches up from the log when it is next needed.
    """
    authors = authors_of(connection, {answer.served.question.id for answer in given})

    def is_ranked(answer: Answer) -> bool:
        """Not where the student marks themselves, holds the solutions or wrote the key."""
        question = answer.served.question
        return (
            question.kind is not Kind.CARD
            and answer.mode is not Mode.PAPER
            and authors.get(question.id) != answer.user
        )

    return answers.append(connection, given, is_ranked)
