"""Opens the database and hands out transactions. Queries elsewhere take the connection as first argument."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from sqlalchemy import Connection, exc

from quizgen import settings
from quizgen.errors import QuizgenError
from quizgen.store import engines, schema

PATIENCE_SECONDS = 5.0
"""How long to wait for a lock or a connection."""


class StorageAway(QuizgenError):
    """The database is locked, full, gone or out of reach. Trying again later may work."""


class Database:
    """Safe to share between threads. Opening it creates or upgrades the tables."""

    def __init__(self, url: str | None = None, *, patience: float = PATIENCE_SECONDS) -> None:
        address = engines.read_url(url or settings.database_url())
        self._patience = patience
        self._writer = threading.Lock()
        self._file: Path | None = None
        if address.get_backend_name() == "sqlite":
            self._file = Path(str(address.database))
            self.name = str(self._file)
            self._engine = engines.sqlite_engine(address, patience)
        else:
            self.name = address.set(drivername="postgresql", query={}).render_as_string(hide_password=True)
            self._engine = engines.postgres_engine(address, patience)
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Never waits for a writer. Nothing is committed."""
        with self._connection("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All or nothing, and on disk when the block ends.

        SQLite has one writer at a time, PostgreSQL has not: read what you will change `with_for_update()`.
        """
        with self._turn_to_write(), self._connection("BEGIN IMMEDIATE") as connection:
            yield connection
            connection.commit()

    def scrub(self, most_bytes: int | None = None) -> bool:
        """Clear deleted rows out of SQLite's files, and say whether that is complete.

        Deleting overwrites a row, but not the copies that moving it left behind. Only rewriting the file
        does, which holds up writers, so a file above `most_bytes` only has its journal cleared.
        """
        if not self._file:
            return True
        with self._turn_to_write(), self._connection("") as connection:  # outside any transaction
            if rewritten := most_bytes is None or self._file.stat().st_size <= most_bytes:
                connection.exec_driver_sql("VACUUM")
            blocked = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
        return rewritten and not blocked

    def _prepare(self) -> None:
        try:
            if self._file:
                engines.create_private_file(self._file)
                self._inode = self._file.stat().st_ino
            with self.reading() as connection:
                current = schema.is_current(connection)
            if not current:
                with self.writing() as connection:
                    schema.migrate(connection)
        except OSError as error:
            raise self._away(error.strerror) from error
        except exc.DatabaseError as error:
            raise self._away(error.orig) from error

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        # SQLite waits for its lock by sleeping and retrying. Our own threads queue here, which is faster.
        if not self._file:
            yield
            return
        if not self._writer.acquire(timeout=self._patience):
            raise self._away("database is locked")
        try:
            yield
        finally:
            self._writer.release()

    @contextmanager
    def _connection(self, sqlite_begin: str) -> Iterator[Connection]:
        if self._file:
            self._follow_file(self._file)
        try:
            with self._engine.connect() as connection:
                if self._file:
                    connection.exec_driver_sql(sqlite_begin)
                yield connection
        except (exc.OperationalError, exc.InterfaceError) as error:
            raise self._away(error.orig) from error
        except exc.TimeoutError as error:
            raise self._away("all connections are busy") from error
        except exc.DatabaseError as error:
            if type(error) is not exc.DatabaseError:  # its subclasses are faults of the query
                raise
            raise self._away(error.orig) from error  # a damaged file

    def _follow_file(self, file: Path) -> None:
        # Open connections would go on writing to a file that was removed or replaced, and all would be lost.
        try:
            inode = file.stat().st_ino
        except OSError as error:
            raise self._away("the file is gone; put it back, or start again for an empty one") from error
        if inode != self._inode:
            self._engine.dispose()
            self._inode = inode

    def _away(self, cause: object) -> StorageAway:
        return StorageAway(f"Cannot use the database {self.name}: {' '.join(str(cause).split())}")
