"""Brings a database's tables up to this release."""

from pathlib import Path

from sqlalchemy import Connection, column, func, inspect, select, table

from quizgen.errors import QuizgenError

_MIGRATIONS = Path(__file__).with_name("migrations")

REVISION = max(script.name[:4] for script in _MIGRATIONS.glob("versions/[0-9]*.py"))
"""The newest migration. Migrations are numbered in order, so a larger number comes from a newer release."""

_MIGRATION_LOCK = int.from_bytes(b"quizgen")


def is_current(connection: Connection) -> bool:
    if not inspect(connection).has_table("alembic_version"):
        return False
    found = connection.scalar(select(table("alembic_version", column("version_num"))))
    if found and found > REVISION:
        raise QuizgenError(
            f"The database was written by a newer release of quizgen (its schema is {found}, and this "
            f"release knows up to {REVISION}). Upgrade quizgen; the database has not been changed."
        )
    return found == REVISION


def migrate(connection: Connection) -> None:
    """Upgrade in the caller's write transaction. A second process waits here, then finds nothing to do."""
    from alembic import command  # slow to import, and seldom needed
    from alembic.config import Config

    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    if not is_current(connection):
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, REVISION)
