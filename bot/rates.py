"""How often one user may do a costly thing."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from cachetools import TTLCache

from quizgen.errors import QuizgenError
from quizgen.plurals import counted

_MOST_USERS = 100_000


@dataclass(frozen=True, slots=True, eq=False)
class Rate:
    """Handlers that are given the same `Rate` object share one allowance."""

    times: int
    seconds: int


class RateKeeper:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._uses: dict[Rate, TTLCache[int, list[float]]] = {}

    def spend(self, rate: Rate, user: int) -> None:
        if rate not in self._uses:
            self._uses[rate] = TTLCache(_MOST_USERS, rate.seconds, self._clock)
        now = self._clock()
        recent = [at for at in self._uses[rate].get(user, []) if at > now - rate.seconds]
        if len(recent) >= rate.times:
            raise QuizgenError(
                f"You can do that {rate.times} times in {_span(rate.seconds)}. "
                f"Try again in {_span(recent[0] + rate.seconds - now)}."
            )
        self._uses[rate][user] = [*recent, now]


def _span(seconds: float) -> str:
    return (
        counted(math.ceil(seconds), "second") if seconds < 60 else counted(math.ceil(seconds / 60), "minute")
    )
