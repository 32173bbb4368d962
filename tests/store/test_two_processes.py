import subprocess
import sys

import pytest
from sqlalchemy import select

from quizgen.store import tables
from quizgen.store.database import Database, StorageAway
from quizgen.store.rounds import HeldAnswer, round_in
from quizgen.store.students import Student
from quizgen.study.live import rules
from quizgen.study.live.answering import Fate, take_answers
from tests.samples import sample
from tests.store.outages import interruptible

PLAYERS = 60


def race(url, letter):
    """Migrate, open the same round and answer for the same players as the other process does."""
    import alembic.command  # noqa: F401  (slow, so it must not decide the race)

    print(flush=True)
    input()
    with Database(url, patience=60) as database:
        with database.writing() as connection:
            rules.open_lobby(connection, Student(1, 1), 7, (), 60, now=0)
        with database.writing() as connection:
            round = rules.ask(connection, round_in(connection, 7).id, 1, sample(), (), now=0)
        for user in range(PLAYERS):
            with database.writing() as connection:
                (receipt,) = take_answers(connection, round.id, 1, [HeldAnswer(user, "", letter, 1)], 0)
            if receipt.fate is Fate.TAKEN:
                print(user, letter)


def test_two_processes_migrate_and_answer_at_once_and_each_player_counts_once(database_url, pytestconfig):
    script = "import sys; from tests.store.test_two_processes import race; race(*sys.argv[1:])"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": pytestconfig.rootpath}
    racers = [subprocess.Popen([sys.executable, "-c", script, database_url, each], **pipes) for each in "AB"]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        print(file=racer.stdin, flush=True)
    receipts = [line for racer in racers for line in racer.communicate()[0].splitlines()]
    assert [racer.returncode for racer in racers] == [0, 0]
    with Database(database_url) as database, database.writing() as connection:
        rules.finish(connection, round_in(connection, 7).id, now=2, steady_since=0)
        logged = [f"{row.user_id} {row.response}" for row in connection.execute(tables.answers.select())]
    assert len(logged) == PLAYERS
    assert sorted(logged) == sorted(receipts)


@pytest.mark.usefixtures("database")
def test_a_database_that_comes_back_is_used_again(database_url):
    def ask(database):
        with database.writing() as connection:
            return connection.scalar(select(1))

    with interruptible(database_url) as (url, outage), Database(url) as database:
        with outage(), pytest.raises(StorageAway):
            ask(database)
        assert ask(database) == 1
