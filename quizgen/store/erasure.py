"""Deleting all that is stored about a user or a server. A table is found by its columns' names."""

from sqlalchemy import ColumnElement, Connection, delete, exists, func, or_, select, union, update

from quizgen.store.banks import NOBODY, Status, personal_bank, server_bank
from quizgen.store.students import NO_SERVER
from quizgen.store.tables import answers, bank_questions, banks, images, metadata, quizzes, timers
from quizgen.store.tables import served_questions as served
from quizgen.store.tables.classes import drafts
from quizgen.store.tables.live import rounds
from quizgen.store.tables.study import mocks, review_cards


def erase_user(connection: Connection, user: int) -> None:
    """In every server. A question that a server has accepted stays there, but no longer as theirs."""
    owner, written = personal_bank(user), bank_questions.c.author_id == user
    unshared = (bank_questions.c.owner == owner) | (written & (bank_questions.c.status == Status.PENDING))
    _erase_questions(connection, unshared, (served.c.user_id == user) & _is("personal:"))
    connection.execute(update(bank_questions).where(written), {"author_id": NOBODY})
    connection.execute(delete(banks).filter_by(owner=owner))
    connection.execute(update(rounds).filter_by(user_id=user).values(user_id=None))  # the room plays on
    for table in (quizzes, mocks, drafts):
        connection.execute(
            delete(timers).where(timers.c.subject.in_(select(table.c.id).filter_by(user_id=user)))
        )
    _erase_rows(connection, "user_id", user)


def erase_server(connection: Connection, server: int) -> None:
    """Members keep their personal questions, and their answers to them."""
    assert server != NO_SERVER
    owner, here = server_bank(server), served.c.server_id == server
    _erase_questions(connection, bank_questions.c.owner == owner, here & _is("server:"))
    connection.execute(delete(banks).filter_by(owner=owner))
    answered = exists().where(answers.c.served_id == served.c.id)
    connection.execute(update(served).where(here, _is("personal:"), answered).values(server_id=NO_SERVER))
    _erase_rows(connection, "server_id", server)


def servers_with_data(connection: Connection) -> set[int]:
    long = (served, answers, review_cards)  # each of their rows comes from a quiz, round, mock or paper
    columns = [t.c.server_id for t in metadata.sorted_tables if "server_id" in t.c and t not in long]
    servers = set(connection.scalars(union(*map(select, columns))))
    owners = connection.scalars(select(banks.c.owner).where(banks.c.owner.startswith("server:")))
    return (servers | {int(owner.removeprefix("server:")) for owner in owners}) - {NO_SERVER}


def last_answered_at(connection: Connection) -> float:
    newest = select(func.max(answers.c.id)).scalar_subquery()
    return connection.scalar(select(answers.c.answered_at).where(answers.c.id == newest)) or 0.0


def _erase_questions(connection: Connection, kept: ColumnElement[bool], asked: ColumnElement[bool]) -> None:
    """With the images of these, and of deleted ones that only past quizzes still show."""
    owners = select(bank_questions.c.id).where(kept), select(served.c.question_id).where(asked)
    connection.execute(delete(images).where(or_(*(images.c.question_id.in_(ids) for ids in owners))))
    connection.execute(delete(bank_questions).where(kept))


def _erase_rows(connection: Connection, column: str, value: int) -> None:
    for table in reversed(metadata.sorted_tables):
        if column in table.c:
            connection.execute(delete(table).where(table.c[column] == value))


def _is(prefix: str) -> ColumnElement[bool]:
    return served.c.question_id.startswith(prefix)
