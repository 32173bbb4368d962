"""One question straight into a stored bank, without a draft."""

from quizgen.store.banks import add_questions


def add_question(connection, owner, question, **details):
    (added,) = add_questions(connection, owner, [question], **details)
    return added
