"""The tables of spaced review, the leaderboard and mock exams."""

from sqlalchemy import BigInteger, Boolean, Column, Date, Double, Index, Integer, LargeBinary, Table, Text

from quizgen.store.tables.base import metadata

# A cache of the answer log: a row may be deleted at any time.
review_cards = Table(
    "review_cards",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("server_id", BigInteger, primary_key=True),
    Column("question_id", Text, primary_key=True),
    Column("answers", Integer, nullable=False),
    Column("checksum", BigInteger, nullable=False),
    Column("cards", LargeBinary, nullable=False),
)

review_goals = Table(
    "review_goals",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("server_id", BigInteger, primary_key=True),
    Column("course", Text),
    Column("exam", Date),
    Column("since", Double, nullable=False),
)

leaderboard_opt_outs = Table(
    "leaderboard_opt_outs",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
)

# The state holds responses but no key. The questions are in served_questions, under the mock's id.
mocks = Table(
    "mocks",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, nullable=False),
    Column("server_id", BigInteger, nullable=False),
    Column("running", Boolean),  # true or null, so that the index allows one at a time
    Column("started_at", Double, nullable=False),
    Column("state", LargeBinary, nullable=False),
    Index("mocks_by_user", "user_id", "server_id", "running", unique=True),
)
