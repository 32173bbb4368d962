"""Spaced review, the leaderboard and mock exams."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Date, Double, Index, Integer, LargeBinary, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "review_cards",
        Column("user_id", BigInteger, primary_key=True),
        Column("server_id", BigInteger, primary_key=True),
        Column("question_id", Text, primary_key=True),
        Column("answers", Integer, nullable=False),
        Column("checksum", BigInteger, nullable=False),
        Column("cards", LargeBinary, nullable=False),
    )
    op.create_table(
        "review_goals",
        Column("user_id", BigInteger, primary_key=True),
        Column("server_id", BigInteger, primary_key=True),
        Column("course", Text),
        Column("exam", Date),
        Column("since", Double, nullable=False),
    )
    op.create_table(
        "leaderboard_opt_outs",
        Column("server_id", BigInteger, primary_key=True),
        Column("user_id", BigInteger, primary_key=True),
    )
    op.create_table(
        "mocks",
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("user_id", BigInteger, nullable=False),
        Column("server_id", BigInteger, nullable=False),
        Column("running", Boolean),
        Column("started_at", Double, nullable=False),
        Column("state", LargeBinary, nullable=False),
        Index("mocks_by_user", "user_id", "server_id", "running", unique=True),
    )
