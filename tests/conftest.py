import pytest
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

import quizgen
from quizgen.cli.main import app

pytest_plugins = ["tests.databases"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=100, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real data folder, database or token."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("QUIZGEN_HOME", str(folder))
    monkeypatch.delenv("QUIZGEN_DATABASE_URL", raising=False)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    return folder


@pytest.fixture(scope="session")
def bank():
    return quizgen.load_bank()


@pytest.fixture
def cli():
    def run(*args, input=None):
        return CliRunner().invoke(app, list(map(str, args)), input=input, catch_exceptions=False)

    return run
