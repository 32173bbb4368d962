"""The tables of live rounds."""

from sqlalchemy import BigInteger, Column, Double, ForeignKey, Index, LargeBinary, Table, Text

from quizgen.store.tables.base import metadata

rounds = Table(
    "rounds",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("server_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger),  # null once the round is over, which frees the channel
    Column("user_id", BigInteger),  # the host, until the round is over
    Column("open_served_id", BigInteger),  # the question whose key is still secret
    Column("state", LargeBinary, nullable=False),
    Index("rounds_by_channel", "channel_id", unique=True),
)

# Answers to an open question. They reach the log only when it closes, so nothing can give a verdict away.
held_answers = Table(
    "held_answers",
    metadata,
    Column("served_id", BigInteger, ForeignKey("served_questions.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("name", Text, nullable=False),
    Column("response", Text, nullable=False),
    Column("answered_at", Double, nullable=False),
)

round_players = Table(
    "round_players",
    metadata,
    Column("round_id", BigInteger, ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("name", Text, nullable=False),
    Index("round_players_by_user", "user_id"),
)
