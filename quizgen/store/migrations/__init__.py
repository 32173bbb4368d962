"""Alembic's scripts. A new one goes in `versions/`, and its number in `quizgen.store.schema.REVISION`."""
