"""Takes a room's answers, many at a time, and tells nobody whether theirs is right."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from sqlalchemy import Connection

from quizgen.store.rounds import HeldAnswer, held_responses, hold
from quizgen.study.live.rules import look_up, takes_answers


class Fate(Enum):
    TAKEN = auto()
    ANSWERED_BEFORE = auto()
    UNREADABLE = auto()
    TOO_LATE = auto()


@dataclass(frozen=True, slots=True)
class Receipt:
    fate: Fate
    text: str = ""
    """The response that counts or, in Markdown, why this one could not be read."""


def take_answers(
    connection: Connection, round_id: int, number: int, given: Sequence[HeldAnswer], steady_since: float
) -> list[Receipt]:
    """A receipt for each. A player's first readable answer counts, if it arrived in time."""
    round = look_up(connection, round_id, lock=True)
    served = round.served
    if served is None or round.number != number:
        return [Receipt(Fate.TOO_LATE)] * len(given)
    grade = cache(served.question.grade)
    earlier = held_responses(connection, served, {answer.user for answer in given})
    taken, receipts = [], []
    for answer in given:
        if answer.user in earlier:
            receipts.append(Receipt(Fate.ANSWERED_BEFORE, earlier[answer.user]))
        elif not takes_answers(round, number, answer.at, steady_since):
            receipts.append(Receipt(Fate.TOO_LATE))
        elif (verdict := grade(answer.response)).outcome == "unreadable":
            receipts.append(Receipt(Fate.UNREADABLE, verdict.feedback))
        else:
            earlier[answer.user] = answer.response
            taken.append(answer)
            receipts.append(Receipt(Fate.TAKEN, answer.response))
    hold(connection, served, taken)
    return receipts
