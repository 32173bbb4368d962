"""Live rounds."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, ForeignKey, Index, LargeBinary, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "rounds",
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("server_id", BigInteger, nullable=False),
        Column("channel_id", BigInteger),
        Column("user_id", BigInteger),
        Column("open_served_id", BigInteger),
        Column("state", LargeBinary, nullable=False),
        Index("rounds_by_channel", "channel_id", unique=True),
    )
    op.create_table(
        "held_answers",
        Column(
            "served_id", BigInteger, ForeignKey("served_questions.id", ondelete="CASCADE"), primary_key=True
        ),
        Column("user_id", BigInteger, primary_key=True),
        Column("name", Text, nullable=False),
        Column("response", Text, nullable=False),
        Column("answered_at", Double, nullable=False),
    )
    op.create_table(
        "round_players",
        Column("round_id", BigInteger, ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True),
        Column("user_id", BigInteger, primary_key=True),
        Column("name", Text, nullable=False),
        Index("round_players_by_user", "user_id"),
    )
