"""A set of questions and generators to draw from."""

import secrets
from collections.abc import Iterable
from functools import cached_property

from quizgen.bank.entries import Entry, Written, typed_if_possible
from quizgen.bank.selection import Selection, select
from quizgen.errors import QuizgenError
from quizgen.questions.fields import suggestion
from quizgen.questions.model import Kind, Question

__all__ = ["Bank", "Entry", "Written"]


class Bank:
    """Never changed once made. Of two entries with one id, the later is kept."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = {entry.id: entry for entry in entries}

    def __len__(self) -> int:
        return len(self.entries)

    @cached_property
    def topics(self) -> list[str]:
        """Those with something to practise: reserved questions do not count."""
        return sorted({entry.topic for entry in self.entries.values() if not entry.reserved})

    @property
    def written(self) -> list[Written]:
        return [entry for entry in self.entries.values() if isinstance(entry, Written)]

    def entry(self, id: str) -> Entry:
        if id not in self.entries:
            raise QuizgenError(f"There is no question '{id}'; {suggestion(id, self.entries)}")
        return self.entries[id]

    def draw(self, id: str, seed: int | None = None, kind: Kind | str | None = None) -> Question:
        """The question as served. The same seed gives the same question; none gives a fresh one."""
        entry, seed = self.entry(id), secrets.randbits(48) if seed is None else seed
        if isinstance(entry, Written):
            return entry.draw(seed, kind)
        draw = entry.work_out(seed, kind)
        return entry.serve(draw, kind or typed_if_possible(draw))

    def select(self, selection: Selection) -> list[Entry]:
        return select(list(self.entries.values()), selection)

    def plus(self, questions: Iterable[Question]) -> "Bank":
        return Bank([*self.entries.values(), *map(Written, questions)])

    def without(self, ids: Iterable[str]) -> "Bank":
        unwanted = set(ids)
        return Bank(entry for entry in self.entries.values() if entry.id not in unwanted)
