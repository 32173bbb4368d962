"""Questions from the class, a server's settings, and papers to mark."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, ForeignKey, Index, LargeBinary, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("bank_questions", Column("batch_id", BigInteger))
    op.create_table(
        "default_courses",
        Column("server_id", BigInteger, primary_key=True, autoincrement=False),
        Column("course", Text, nullable=False),
    )
    op.create_table(
        "hidden_questions",
        Column("server_id", BigInteger, primary_key=True),
        Column("question_id", Text, primary_key=True),
    )
    op.create_table(
        "reports",
        Column("server_id", BigInteger, primary_key=True),
        Column("question_id", Text, primary_key=True),
        Column("user_id", BigInteger, primary_key=True),
        Column(
            "served_id", BigInteger, ForeignKey("served_questions.id", ondelete="CASCADE"), nullable=False
        ),
        Column("reason", Text, nullable=False),
        Column("reported_at", Double, nullable=False),
        Index("reports_by_served", "served_id"),
    )
    op.create_table(
        "papers",
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("user_id", BigInteger, nullable=False),
        Column("server_id", BigInteger, nullable=False),
        Column("code", Text, nullable=False),
        Column("made_at", Double, nullable=False),
        Column("setting", LargeBinary, nullable=False),
        Index("papers_by_user", "user_id", "code", unique=True),
    )
    op.create_table(
        "drafts",
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("user_id", BigInteger, nullable=False),
        Column("server_id", BigInteger, nullable=False),
        Column("kind", Text, nullable=False),
        Column("saved_at", Double, nullable=False),
        Column("body", LargeBinary, nullable=False),
        Index("drafts_by_user", "user_id"),
    )
