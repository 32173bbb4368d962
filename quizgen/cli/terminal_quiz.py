"""Runs a quiz in the terminal. The rules are those of `quizgen.study.quiz`."""

import shutil
import tempfile
import textwrap
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import typer

from quizgen.bank.bank import Bank
from quizgen.cli.keyboard import is_interactive, read_line
from quizgen.questions.model import Kind, Question
from quizgen.render.plain import to_plain
from quizgen.store.answers import Mode, Result, answers_in
from quizgen.store.database import Database, StorageAway
from quizgen.store.quizzes import Phase, Planned, Quiz
from quizgen.store.students import AT_TERMINAL
from quizgen.study import quiz as rules
from quizgen.study.recording import UnreadableAnswer
from quizgen.study.summary import summary_text
from quizgen.study.wording import HEADLINES, INSTRUCTIONS, question_text, solution_text

_WIDEST = 100
_STOP_WORDS = ("stop", "quit", "exit", "q")
_COLOURS = {Result.RIGHT: "green", Result.WRONG: "red", Result.LATE: "yellow", Result.SKIPPED: "yellow"}


class _Stopped(Exception):
    pass


class TerminalQuiz:
    def __init__(self, database: Database, bank: Bank) -> None:
        self._database, self._bank = database, bank
        self._figures: list[Path] = []

    def run(self, plan: tuple[Planned, ...], seconds: int | None, mode: Mode = Mode.QUIZ) -> None:
        quiz = self._move(rules.start, AT_TERMINAL, plan, seconds, mode)
        typer.secho("Type skip to see a solution, or stop to end early.", dim=True)
        with tempfile.TemporaryDirectory(prefix="quizgen-") as self._folder, ThreadPoolExecutor(1) as drawer:
            try:
                self._ask_all(quiz, drawer)
            except (_Stopped, EOFError, KeyboardInterrupt):
                typer.echo()
            self._move(rules.finish, quiz.turn, time.time())
            with self._database.reading() as connection:
                _heading("Quiz finished")
                self._say(summary_text(answers_in(connection, quiz.id)))

    def _ask_all(self, quiz: Quiz, drawer: ThreadPoolExecutor) -> None:
        def start_drawing(planned: Planned) -> Future[Question]:
            return drawer.submit(planned.draw, self._bank.entry(planned.id))

        coming = start_drawing(quiz.remaining[0])
        while quiz.remaining:
            question = coming.result()
            self._figures.clear()
            _heading(f"Question {quiz.number + 1} of {quiz.length}")
            self._say(question_text(question), question)
            quiz = self._move(rules.ask, quiz.turn, question, quiz.remaining[1:], time.time())
            if quiz.remaining:  # while the student thinks, which hides the import of scikit-learn too
                coming = start_drawing(quiz.remaining[0])
            quiz = self._answer(quiz, question)
            assert quiz.answer
            typer.secho(f"\n{HEADLINES[quiz.answer.result]}.", fg=_COLOURS[quiz.answer.result], bold=True)
            if question.kind is not Kind.CARD or quiz.answer.result in (Result.LATE, Result.SKIPPED):
                self._say(solution_text(question, quiz.answer), question)
            if is_interactive() and (quiz.remaining or self._figures):
                self._read("\nPress Enter to go on. ")

    def _answer(self, quiz: Quiz, question: Question) -> Quiz:
        how = " Then press Enter." if question.kind is Kind.CARD else ""
        typer.secho(f"\n{INSTRUCTIONS[question.kind]}{how}", dim=True)
        while quiz.phase is not Phase.BETWEEN:
            try:
                quiz = self._take_line(quiz, question)
            except UnreadableAnswer as error:
                self._say(str(error))
            except StorageAway as error:
                typer.secho(f"Your answer was not saved: type it again. {error}", fg="red", err=True)
        return quiz

    def _take_line(self, quiz: Quiz, question: Question) -> Quiz:
        turned = quiz.phase is Phase.TURNED
        line = self._read("\nDid you know it? (y/n) " if turned else "> ", quiz.deadline, question)
        now = time.time()
        if line is None:
            return self._move(rules.expire, quiz.turn, now)
        if not turned and _command(line, question) == "skip":
            return self._move(rules.skip, quiz.turn, now)
        if turned or question.kind is not Kind.CARD:
            return self._move(rules.respond, quiz.turn, line, now)
        quiz = self._move(rules.turn_card, quiz.turn, now)
        if quiz.phase is Phase.TURNED:
            typer.echo()
            self._say(solution_text(question), question)
        return quiz

    def _read(
        self, prompt: str, deadline: float | None = None, question: Question | None = None
    ) -> str | None:
        while (line := read_line(prompt, deadline)) is not None:
            command = _command(line, question)
            if command in _STOP_WORDS:
                raise _Stopped
            if command != "open" or not self._figures:
                break
            for figure in self._figures:
                typer.launch(str(figure))
        return line

    def _move(self, rule: Callable[..., Quiz], *arguments: Any) -> Quiz:
        with self._database.writing() as connection:
            return rule(connection, *arguments)

    def _say(self, text: str, question: Question | None = None) -> None:
        echo_wrapped(to_plain(text))
        for image in question.images if question else ():
            if image.name in text:
                figure = Path(self._folder, image.name)
                figure.write_bytes(image.data)
                self._figures.append(figure)
                typer.secho(f"Figure: {figure.as_uri()} (type open to view it)", fg="cyan")


def echo_wrapped(text: str) -> None:
    width = min(_WIDEST, shutil.get_terminal_size().columns)
    for line in text.split("\n"):
        is_laid_out = "  " in line  # a table or code
        typer.echo(line if is_laid_out else textwrap.fill(line, width, break_on_hyphens=False))


def _heading(text: str) -> None:
    typer.secho(f"\n{text}\n{'─' * len(text)}", bold=True)


def _command(line: str, question: Question | None) -> str:
    """A word such as "stop" is an answer where it is the key, as "q" is where a choice has that letter."""
    verdict = question.grade(line) if question else None
    return "" if verdict and (verdict.score or verdict.chosen) else line.lower()
