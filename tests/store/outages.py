"""Takes a test's database away and brings it back, without disturbing other tests on the same server."""

import secrets
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import create_engine

from quizgen.store.engines import read_url


@contextmanager
def interruptible(database_url):
    """An address for the same database, and a context in which that address does not work."""
    url = read_url(database_url)
    if url.get_backend_name() == "sqlite":
        yield database_url, lambda: _moved_away(Path(url.database))
        return
    role, password = f"test_{secrets.token_hex(8)}", secrets.token_hex(8)
    engine = create_engine(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as admin:

        @contextmanager
        def outage():
            admin.exec_driver_sql(f"ALTER ROLE {role} NOLOGIN")
            admin.exec_driver_sql(
                f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = '{role}'"
            )
            yield
            admin.exec_driver_sql(f"ALTER ROLE {role} LOGIN")

        admin.exec_driver_sql(f"CREATE ROLE {role} LOGIN PASSWORD '{password}' IN ROLE CURRENT_USER")
        try:
            own = url.set(drivername="postgresql", username=role, password=password)
            yield own.render_as_string(hide_password=False), outage
        finally:
            admin.exec_driver_sql(f"DROP ROLE {role}")
    engine.dispose()


@contextmanager
def _moved_away(file):
    elsewhere = file.rename(file.with_name("elsewhere"))
    yield
    elsewhere.rename(file)
