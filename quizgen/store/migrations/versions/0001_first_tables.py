"""The first tables."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Index, Integer, LargeBinary, Text

revision = "0001"
down_revision = None

RowId = BigInteger().with_variant(Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "images",
        Column("question_id", Text, primary_key=True),
        Column("name", Text, primary_key=True),
        Column("data", LargeBinary, nullable=False),
    )
    op.create_table(
        "served_questions",
        Column("id", RowId, primary_key=True),
        Column("sitting_id", BigInteger, nullable=False),
        Column("number", Integer, nullable=False),
        Column("server_id", BigInteger, nullable=False),
        Column("user_id", BigInteger),
        Column("question_id", Text, nullable=False),
        Column("body", LargeBinary, nullable=False),
        Column("served_at", Double, nullable=False),
        Index("served_by_sitting", "sitting_id", "number", unique=True),
        Index("served_by_question", "question_id"),
        Index("served_by_user", "user_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "answers",
        Column("id", RowId, primary_key=True),
        Column(
            "served_id", BigInteger, ForeignKey("served_questions.id", ondelete="CASCADE"), nullable=False
        ),
        Column("user_id", BigInteger, nullable=False),
        Column("server_id", BigInteger, nullable=False),
        Column("mode", Text, nullable=False),
        Column("response", Text, nullable=False),
        Column("answered_at", Double, nullable=False),
        Column("previous_at", Double, nullable=False),
        Column("question_id", Text, nullable=False),
        Column("topic", Text, nullable=False),
        Column("concept", Text, nullable=False),
        Column("ranked", Boolean, nullable=False),
        Column("outcome", Text, nullable=False),
        Column("score", Double, nullable=False),
        Column("mistake", Text, nullable=False),
        Index("answers_once", "served_id", "user_id", unique=True),
        Index("answers_by_user", "user_id", "server_id", "question_id", "answered_at", "outcome"),
        Index("answers_by_server", "server_id", "user_id", "answered_at", "previous_at", "score", "ranked"),
    )
    op.create_table(
        "quizzes",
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
    op.create_table(
        "banks",
        Column("owner", Text, primary_key=True),
        Column("stamp", BigInteger, nullable=False),
    )
    op.create_table(
        "bank_questions",
        Column("id", Text, primary_key=True),
        Column("owner", Text, nullable=False),
        Column("author_id", BigInteger, nullable=False),
        Column("status", Text, nullable=False),
        Column("fingerprint", Text, nullable=False),
        Column("body", LargeBinary, nullable=False),
        Column("size", Integer, nullable=False),
        Column("added_at", Double, nullable=False),
        Index("bank_questions_by_owner", "owner", "status"),
        Index("bank_questions_by_author", "author_id"),
    )
    op.create_table(
        "timers",
        Column("name", Text, primary_key=True),
        Column("subject", BigInteger, primary_key=True, autoincrement=False),
        Column("server_id", BigInteger, nullable=False),
        Column("due", Double, nullable=False),
        Column("note", Text, nullable=False),
        Index("timers_by_due", "due"),
    )
