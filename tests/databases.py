"""Database fixtures. Each test runs on SQLite, and on PostgreSQL too if QUIZGEN_TEST_POSTGRES_URL is set."""

import os
import secrets

import pytest
from sqlalchemy import create_engine

from quizgen.store.database import Database
from quizgen.store.engines import read_url

POSTGRES_URL = os.environ.get("QUIZGEN_TEST_POSTGRES_URL")


@pytest.fixture(params=["sqlite", "postgresql"] if POSTGRES_URL else ["sqlite"])
def database_url(request, tmp_path):
    """Of an empty database: a new file, or a new schema."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'quizgen.db'}"
        return
    schema, url = f"test_{secrets.token_hex(8)}", read_url(POSTGRES_URL)
    engine = create_engine(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
        own = url.set(drivername="postgresql").update_query_dict({"options": f"-csearch_path={schema}"})
        yield own.render_as_string(hide_password=False)
        connection.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")
    engine.dispose()


@pytest.fixture
def database(database_url):
    with Database(database_url) as opened:
        yield opened


@pytest.fixture
def connection(database):
    """One write transaction for the whole test."""
    with database.writing() as opened:
        yield opened
