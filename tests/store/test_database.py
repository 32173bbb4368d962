import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from quizgen.errors import QuizgenError
from quizgen.store import tables
from quizgen.store.database import Database, StorageAway
from quizgen.store.timers import Timer, due_timers, set_timer

TIMER = Timer("bell", 1, 0, due=1)


def write(database, timer=TIMER):
    with database.writing() as connection:
        set_timer(connection, timer)


def written(database):
    with database.reading() as connection:
        return due_timers(connection, 10, None, 100)


def test_the_migrations_build_exactly_the_tables(connection):
    context = MigrationContext.configure(connection, opts={"compare_server_default": True})
    assert compare_metadata(context, tables.metadata) == []


def test_the_default_is_a_private_durable_file_in_the_data_folder(home):
    with Database() as database, database.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert {file.stat().st_mode & 0o777 for file in home.glob("quizgen.db*")} == {0o600}


def test_a_failed_transaction_leaves_nothing(database):
    def fail_halfway():
        with database.writing() as connection:
            set_timer(connection, TIMER)
            raise KeyError

    with pytest.raises(KeyError):
        fail_halfway()
    assert written(database) == []


def test_processes_that_start_at_once_all_get_the_tables(database_url):
    script = (
        "import sys, alembic.command; from quizgen.store.database import Database; "
        "print(flush=True); input(); Database(sys.argv[1], patience=60).close()"
    )
    command = [sys.executable, "-c", script, database_url]
    racers = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in range(3)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.write(b"\n")
        racer.stdin.close()
    assert [racer.wait() for racer in racers] == [0, 0, 0]


def test_a_database_from_a_newer_release_is_refused(database, database_url):
    with database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(QuizgenError, match="newer release"):
        Database(database_url)


@pytest.mark.parametrize("url", ["nonsense", "mysql://ann:secret@localhost/x", "sqlite://"])
def test_an_unusable_url_is_explained_without_its_password(url):
    with pytest.raises(QuizgenError, match="must look like") as refusal:
        Database(url)
    assert "secret" not in str(refusal.value)


def test_a_file_that_is_no_database_is_named_and_left_alone(home):
    (home / "quizgen.db").write_text("my notes " * 100)
    with pytest.raises(StorageAway, match=r"quizgen\.db: file is not a database"):
        Database()
    assert (home / "quizgen.db").read_text() == "my notes " * 100


def test_a_locked_file_can_be_read_and_is_written_once_free(home):
    with Database(patience=0.01) as database, closing(sqlite3.connect(home / "quizgen.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageAway, match="locked"):
            write(database)
        assert written(database) == []
        other.rollback()
        write(database)
        assert written(database) == [TIMER]


def test_nothing_is_written_to_a_file_that_has_gone(home):
    with Database() as database:
        (home / "quizgen.db").rename(home / "elsewhere")
        with pytest.raises(StorageAway, match="gone"):
            write(database)
        (home / "elsewhere").rename(home / "quizgen.db")
        write(database)
    with Database() as database:
        assert written(database) == [TIMER]
