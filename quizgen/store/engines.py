"""All that differs between SQLite and PostgreSQL."""

import sqlite3
import time
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Insert, Table, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from quizgen.errors import QuizgenError

CONNECTIONS = 8


def read_url(text: str) -> URL:
    with suppress(ArgumentError, ValueError):
        url = make_url(text)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg")
        if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            return url
    # The text is not repeated, as it may hold a password.
    raise QuizgenError(
        "QUIZGEN_DATABASE_URL must look like postgresql://user:password@host/name or sqlite:///path/to/file."
    )


def create_private_file(path: Path) -> None:
    """SQLite gives its journal files the permissions of the database, so they are private too."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)


def sqlite_engine(url: URL, patience: float) -> Engine:
    # With no isolation level the driver starts no transactions of its own: `Database` says when and how.
    engine = create_engine(
        url,
        connect_args={"timeout": patience, "isolation_level": None},
        pool_size=CONNECTIONS,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        _switch_to_wal(connection, patience)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")

    return engine


def _switch_to_wal(connection: sqlite3.Connection, patience: float) -> None:
    # When two processes switch a new file at once, SQLite fails one of them without its usual wait.
    give_up = time.monotonic() + patience
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.01)


def postgres_engine(url: URL, patience: float) -> Engine:
    milliseconds = round(patience * 1000)
    seconds = max(2, round(patience))
    timeouts = {
        "connect_timeout": seconds,
        "tcp_user_timeout": 2 * milliseconds,
        # Without probes, a server that vanishes in the middle of a query would be awaited for hours.
        "keepalives_idle": seconds,
        "keepalives_interval": 1,
    }
    try:
        engine = create_engine(
            url,
            connect_args={name: value for name, value in timeouts.items() if name not in url.query},
            pool_size=CONNECTIONS,
            pool_pre_ping=True,
            hide_parameters=True,
        )
    except ImportError as error:
        raise QuizgenError(
            "PostgreSQL needs a driver: install quizgen with its extra, as in pip install '.[postgres]'."
        ) from error

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute(f"SET lock_timeout = {milliseconds}")
        connection.commit()

    return engine


def insert_new(connection: Connection, table: Table) -> Insert:
    """An INSERT that passes over rows whose key is taken."""
    return _insert(connection.dialect.name, table).on_conflict_do_nothing()


def insert_or_replace(connection: Connection, table: Table) -> Insert:
    """An INSERT that overwrites the row with the same primary key."""
    return _replacing(connection.dialect.name, table)


@cache  # making the statement costs more than running it
def _replacing(dialect: str, table: Table) -> Insert:
    statement = _insert(dialect, table)
    others = {column.name: statement.excluded[column.name] for column in table.c if not column.primary_key}
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=others)


def _insert(dialect: str, table: Table) -> Any:
    return import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
