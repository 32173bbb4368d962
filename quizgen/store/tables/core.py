"""The tables that all features share: served questions, the answer log, quizzes, banks and timers."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from quizgen.store.tables.base import RowId, metadata

images = Table(
    "images",
    metadata,
    Column("question_id", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

served_questions = Table(
    "served_questions",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("sitting_id", BigInteger, nullable=False),
    Column("number", Integer, nullable=False),
    Column("server_id", BigInteger, nullable=False),
    Column("user_id", BigInteger),  # null when a whole room was asked
    Column("question_id", Text, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Column("served_at", Double, nullable=False),
    Index("served_by_sitting", "sitting_id", "number", unique=True),
    Index("served_by_question", "question_id"),
    Index("served_by_user", "user_id"),
    sqlite_autoincrement=True,
)

answers = Table(
    "answers",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("served_id", BigInteger, ForeignKey("served_questions.id", ondelete="CASCADE"), nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("server_id", BigInteger, nullable=False),
    Column("mode", Text, nullable=False),
    Column("response", Text, nullable=False),
    Column("answered_at", Double, nullable=False),
    # When this student last answered this question, or 0. It tells first tries from repeats without a join.
    Column("previous_at", Double, nullable=False),
    # Copied from the served question, so that reports need not decode it.
    Column("question_id", Text, nullable=False),
    Column("topic", Text, nullable=False),
    Column("concept", Text, nullable=False),  # what a generator asked about; empty for a written question
    Column("ranked", Boolean, nullable=False),  # whether it may score on the leaderboard
    # Derived from the response and the key, so a corrected key may rewrite them.
    Column("outcome", Text, nullable=False),
    Column("score", Double, nullable=False),
    Column("mistake", Text, nullable=False),
    Index("answers_once", "served_id", "user_id", unique=True),
    Index("answers_by_user", "user_id", "server_id", "question_id", "answered_at", "outcome"),
    # Holds all that standings need, already grouped by user.
    Index("answers_by_server", "server_id", "user_id", "answered_at", "previous_at", "score", "ranked"),
)

quizzes = Table(
    "quizzes",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, nullable=False),
    Column("server_id", BigInteger, nullable=False),
    Column("mode", Text, nullable=False),
    Column("seconds", Integer),
    Column("remaining", LargeBinary, nullable=False),
    Column("number", Integer, nullable=False),
    Column("phase", Text, nullable=False),
    Column("deadline", Double),
    Index("quizzes_by_user", "user_id"),
)

banks = Table(
    "banks",
    metadata,
    Column("owner", Text, primary_key=True),
    # Changes with every change to the bank, which is how other processes know that their copy is stale.
    Column("stamp", BigInteger, nullable=False),
)

bank_questions = Table(
    "bank_questions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("author_id", BigInteger, nullable=False),
    Column("status", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Column("size", Integer, nullable=False),
    Column("added_at", Double, nullable=False),
    Column("batch_id", BigInteger),  # shared by the questions that came in one file
    Index("bank_questions_by_owner", "owner", "status"),
    Index("bank_questions_by_author", "author_id"),
)

timers = Table(
    "timers",
    metadata,
    Column("name", Text, primary_key=True),
    Column("subject", BigInteger, primary_key=True, autoincrement=False),
    Column("server_id", BigInteger, nullable=False),
    Column("due", Double, nullable=False),
    Column("note", Text, nullable=False),
    Index("timers_by_due", "due"),
)
