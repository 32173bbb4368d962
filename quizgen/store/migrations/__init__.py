"""Alembic's scripts. A new one goes in `versions/`, and its name starts with its four-digit revision."""
