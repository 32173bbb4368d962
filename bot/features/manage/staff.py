"""What every page of /manage shares."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from quizgen.bank.bank import Bank

from ...feature import Action, Feature, Handler
from ...rates import Rate
from ...reply import Reply
from ...screen import Button

P = ParamSpec("P")
T = TypeVar("T")

feature = Feature()

BACK = Button("Back", "manage.home")


def staff_action(name: str, rate: Rate | None = None) -> Callable[[Handler], Action]:
    return feature.action(f"manage.{name}", staff=True, rate=rate)


async def read_here(
    reply: Reply, query: Callable[Concatenate[Connection, Bank, int, P], T], *args: P.args, **kw: P.kwargs
) -> T:
    """With the common bank and the server that the click came from, never one that an id names."""
    return await reply.bot.read(query, reply.bot.library.common, reply.student.server, *args, **kw)
