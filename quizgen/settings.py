"""Settings, read from the environment when they are asked for."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """The data folder. It may not exist yet."""
    named = os.environ.get("QUIZGEN_HOME")
    return Path(named).expanduser() if named else user_data_path("quizgen", appauthor=False)


def own_questions() -> Path:
    return home() / "questions"


def own_generators() -> Path:
    return home() / "generators"


def database_url() -> str:
    return os.environ.get("QUIZGEN_DATABASE_URL") or f"sqlite:///{home() / 'quizgen.db'}"
