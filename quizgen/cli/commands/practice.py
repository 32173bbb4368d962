"""Take a timed quiz in the terminal."""

from random import Random
from typing import Annotated

import typer

from quizgen.bank.selection import Selection
from quizgen.cli.options import BankOption, KindsOption, NoBuiltinOption, open_bank
from quizgen.cli.terminal_quiz import TerminalQuiz
from quizgen.store.database import Database
from quizgen.store.library import Library
from quizgen.study.planning import DEFAULT_QUESTIONS, MAX_QUESTIONS, MAX_SECONDS, plan_quiz


def command(
    topic: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A topic, concept or course. Repeatable.")
    ] = None,
    course: Annotated[str | None, typer.Option(metavar="NAME", help="Only what this course covers.")] = None,
    questions: Annotated[int, typer.Option(min=1, max=MAX_QUESTIONS, help="How many.")] = DEFAULT_QUESTIONS,
    seconds: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=MAX_SECONDS,
            help="For each question; 0 for no clock. Default: 60, or 180 for a calculation.",
        ),
    ] = None,
    kind: KindsOption = None,
    review: Annotated[
        bool, typer.Option("--review", help="Repeat what is due, with no clock. Its --course is remembered.")
    ] = False,
    exam_date: Annotated[
        str | None,
        typer.Option(
            metavar="DAY",
            help="Review for an exam on this day, such as '14 May'. It is remembered; 'none' takes it away.",
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same quiz.")] = None,
    bank: BankOption = None,
    no_builtin: NoBuiltinOption = False,
) -> None:
    """Take a timed quiz in the terminal, with a worked solution after each answer."""
    available = Library(open_bank(bank, no_builtin)).common
    if review or exam_date:
        from quizgen.cli.terminal_review import TerminalReview

        with Database() as database:
            reviewer = TerminalReview(database, available, Selection(topics=topic or (), kinds=kind or ()))
            reviewer.aim(course, exam_date)
            reviewer.run(questions, seconds or 0, Random(seed))
        return
    selection = Selection(topics=topic or (), courses=[course] if course else (), kinds=kind or ())
    plan = plan_quiz(available, selection, questions, Random(seed))
    with Database() as database:
        TerminalQuiz(database, available).run(plan, seconds)
