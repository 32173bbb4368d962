"""Runs a review in the terminal. The rules are those of `quizgen.study.review`."""

import time
from datetime import datetime
from random import Random

import typer

from quizgen.bank.bank import Bank
from quizgen.bank.selection import Selection
from quizgen.cli.terminal_quiz import TerminalQuiz, echo_wrapped
from quizgen.store.answers import Mode
from quizgen.store.database import Database
from quizgen.store.review import goal_of, save_decks
from quizgen.store.students import AT_TERMINAL
from quizgen.study.review.agenda import Agenda, agenda_for, plan_review
from quizgen.study.review.cards import remember
from quizgen.study.review.days import Calendar
from quizgen.study.review.goals import set_goal
from quizgen.study.review.wording import agenda_text


class TerminalReview:
    def __init__(self, database: Database, bank: Bank, selection: Selection) -> None:
        self._database, self._bank = database, Bank(bank.select(selection))

    def aim(self, course: str | None, exam_date: str | None) -> None:
        if course or exam_date:
            with self._database.writing() as connection:
                set_goal(connection, AT_TERMINAL, course, exam_date, _calendar())

    def run(self, count: int, seconds: int, rng: Random) -> None:
        if plan := plan_review(self._tell_agenda(), count, rng):
            TerminalQuiz(self._database, self._bank).run(plan, seconds, Mode.REVIEW)
            typer.echo()
            if self._tell_agenda().due:
                typer.secho("Run the same command again to go on.", dim=True)

    def _tell_agenda(self) -> Agenda:
        with self._database.reading() as connection:
            memory, goal = remember(connection, AT_TERMINAL), goal_of(connection, AT_TERMINAL)
        if memory.replayed:
            with self._database.writing() as connection:
                save_decks(connection, AT_TERMINAL, memory.replayed)
        agenda = agenda_for(AT_TERMINAL, self._bank, memory.cards, goal, _calendar())
        echo_wrapped(agenda_text(agenda, _when))
        return agenda


def _calendar() -> Calendar:
    now = time.time()
    zone = datetime.fromtimestamp(now).astimezone().tzinfo
    assert zone
    return Calendar(now, zone)


def _when(moment: float) -> str:
    local = datetime.fromtimestamp(moment)
    return f"on {local:%A} {local.day} {local:%B}" + f" from {local:%H:%M}" * bool(local.hour or local.minute)
