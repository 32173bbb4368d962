"""Puts answers into the log, as if they had been given in some quiz."""

from quizgen.store.answers import Mode
from quizgen.store.served import new_sitting, serve
from quizgen.study.recording import judge, record
from tests.samples import sample

DAY = 86_400
NOW = 1_800_000_000.0
"""Friday 15 January 2027, 08:00 UTC."""


def wrong_response(question):
    if question.choices and question.kind in ("single", "truefalse"):
        return next(letter for letter, choice in question.lettered if choice.id not in question.key)
    return {"card": "wrong", "multi": "A, B, C"}.get(question.kind, "987654")


def answer(connection, student, question, right=True, at=NOW, mode=Mode.QUIZ):
    place = {"sitting": new_sitting(), "number": 1, "server": student.server, "user": student.user}
    served = serve(connection, question, now=at, **place)
    key = "right" if question.kind == "card" else question.typed_key
    record(connection, [judge(served, student.user, mode, key if right else wrong_response(question), at)])


def about(concept, name=None, kind="single", **changes):
    """A question on one concept."""
    name = name or concept
    return sample(kind, id=name, concepts=[concept], prompt=f"What of {name}?", **changes)
