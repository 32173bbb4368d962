"""The tables of a server's settings and reports, and of a student's papers and drafts."""

from sqlalchemy import BigInteger, Column, Double, ForeignKey, Index, LargeBinary, Table, Text

from quizgen.store.tables.base import metadata

default_courses = Table(
    "default_courses",
    metadata,
    Column("server_id", BigInteger, primary_key=True, autoincrement=False),
    Column("course", Text, nullable=False),
)

hidden_questions = Table(
    "hidden_questions",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("question_id", Text, primary_key=True),
)

reports = Table(
    "reports",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("question_id", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("served_id", BigInteger, ForeignKey("served_questions.id", ondelete="CASCADE"), nullable=False),
    Column("reason", Text, nullable=False),
    Column("reported_at", Double, nullable=False),
    Index("reports_by_served", "served_id"),
)

# The questions are in served_questions, under the paper's id, so a corrected key reaches them.
papers = Table(
    "papers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, nullable=False),
    Column("server_id", BigInteger, nullable=False),
    Column("code", Text, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("setting", LargeBinary, nullable=False),
    Index("papers_by_user", "user_id", "code", unique=True),
)

drafts = Table(
    "drafts",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, nullable=False),
    Column("server_id", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("saved_at", Double, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Index("drafts_by_user", "user_id"),
)
