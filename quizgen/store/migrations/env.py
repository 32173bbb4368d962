"""Runs the migrations inside the transaction that `quizgen.store.schema` has opened and locked."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
