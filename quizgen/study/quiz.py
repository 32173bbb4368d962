"""The rules of a timed quiz, for the terminal and for Discord.

Each move runs in a write transaction and returns the quiz as it then stands. A move that comes twice or out
of turn changes nothing, so a front end can always just show what it gets back.
"""

from dataclasses import replace

from sqlalchemy import Connection

from quizgen.errors import QuizgenError
from quizgen.questions.model import Kind, Question
from quizgen.store.answers import Answer, Mode, Result
from quizgen.store.quizzes import Phase, Planned, Quiz, Turn, add_quiz, find_quiz, save_quiz
from quizgen.store.served import new_sitting, serve
from quizgen.store.students import Student
from quizgen.study.planning import seconds_for
from quizgen.study.recording import judge, record


def start(
    connection: Connection,
    student: Student,
    plan: tuple[Planned, ...],
    seconds: int | None,
    mode: Mode = Mode.QUIZ,
) -> Quiz:
    """No clock runs until the first `ask`."""
    quiz = Quiz(id=new_sitting(), student=student, mode=mode, seconds=seconds, remaining=plan)
    add_quiz(connection, quiz)
    return quiz


def look_up(connection: Connection, turn: Turn, *, lock: bool = False) -> Quiz:
    quiz = find_quiz(connection, turn.student, turn.quiz, lock=lock)
    if quiz is None:
        raise QuizgenError("That quiz is someone else's, or has been erased. Start a new one.")
    return quiz


def ask(
    connection: Connection, turn: Turn, question: Question, later: tuple[Planned, ...], now: float
) -> Quiz:
    """Serve the next question and start its clock. Draw it first, so that this costs the student no time."""
    quiz = look_up(connection, turn, lock=True)
    if not is_at(quiz, turn, Phase.BETWEEN):
        return quiz
    number, student = quiz.number + 1, quiz.student
    served = serve(
        connection,
        question,
        sitting=quiz.id,
        number=number,
        server=student.server,
        user=student.user,
        now=now,
    )
    seconds = seconds_for(question, quiz.seconds)
    asking = replace(quiz, number=number, phase=Phase.ASKING, served=served, answer=None, remaining=later)
    return save_quiz(connection, replace(asking, deadline=now + seconds if seconds else None))


def lift_clock(connection: Connection, turn: Turn) -> Quiz:
    """The student could not be shown this question, so its time must not run out on them."""
    quiz = look_up(connection, turn, lock=True)
    return save_quiz(connection, replace(quiz, deadline=None)) if is_at(quiz, turn, Phase.ASKING) else quiz


def respond(connection: Connection, turn: Turn, response: str, now: float) -> Quiz:
    """For a turned card the response is "right" or "wrong". An `UnreadableAnswer` changes nothing."""
    quiz = look_up(connection, turn, lock=True)
    if not quiz.served:
        return quiz
    if is_at(quiz, turn, Phase.ASKING) and is_late(quiz, now):
        return _miss(connection, quiz, Result.LATE, now, response)
    if not is_at(quiz, turn, Phase.TURNED if quiz.served.question.kind is Kind.CARD else Phase.ASKING):
        return quiz
    return _close(connection, quiz, judge(quiz.served, quiz.student.user, quiz.mode, response, now))


def turn_card(connection: Connection, turn: Turn, now: float) -> Quiz:
    """Show a card's back. The clock stops, so that the student can compare in peace."""
    quiz = look_up(connection, turn, lock=True)
    if not (is_at(quiz, turn, Phase.ASKING) and quiz.served and quiz.served.question.kind is Kind.CARD):
        return quiz
    if is_late(quiz, now):
        return _miss(connection, quiz, Result.LATE, now)
    return save_quiz(connection, replace(quiz, phase=Phase.TURNED, deadline=None))


def skip(connection: Connection, turn: Turn, now: float) -> Quiz:
    """Give up on this question. It scores nothing, and the solution is shown."""
    quiz = look_up(connection, turn, lock=True)
    if not is_at(quiz, turn, Phase.ASKING):
        return quiz
    return _miss(connection, quiz, Result.LATE if is_late(quiz, now) else Result.SKIPPED, now)


def expire(connection: Connection, turn: Turn, now: float) -> Quiz:
    """Close the question if its time is up."""
    quiz = look_up(connection, turn, lock=True)
    if is_at(quiz, turn, Phase.ASKING) and is_late(quiz, now):
        return _miss(connection, quiz, Result.LATE, now)
    return quiz


def finish(connection: Connection, turn: Turn, now: float) -> Quiz:
    """End the quiz at any point. A question that still has time left is not held against the student."""
    quiz = expire(connection, turn, now)
    return save_quiz(connection, replace(quiz, phase=Phase.FINISHED, deadline=None, remaining=()))


def is_at(quiz: Quiz, turn: Turn, phase: Phase) -> bool:
    return quiz.number == turn.number and quiz.phase is phase


def is_late(quiz: Quiz, now: float) -> bool:
    return quiz.deadline is not None and now > quiz.deadline


def _miss(connection: Connection, quiz: Quiz, result: Result, now: float, response: str = "") -> Quiz:
    assert quiz.served
    return _close(connection, quiz, Answer(quiz.served, quiz.student.user, quiz.mode, response, now, result))


def _close(connection: Connection, quiz: Quiz, answer: Answer) -> Quiz:
    record(connection, [answer])
    return save_quiz(connection, replace(quiz, phase=Phase.BETWEEN, deadline=None, answer=answer))
