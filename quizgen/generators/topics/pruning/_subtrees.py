"""A small regression tree, grown exactly, and the subtrees to which it can be pruned."""

from collections.abc import Sequence
from typing import NamedTuple

from sympy import Rational

from quizgen.generators.problem import Redraw
from quizgen.generators.topics.trees._rss import rss


class Subtree(NamedTuple):
    rss: Rational
    leaves: int


class Grown(NamedTuple):
    rss: Rational
    """As it would be if this node were a leaf."""
    children: tuple["Grown", ...]

    def whole(self) -> Subtree:
        return self.subtrees()[-1]

    def subtrees(self) -> list[Subtree]:
        """From this node alone to its whole branch."""
        if not self.children:
            return [Subtree(self.rss, 1)]
        left, right = (child.subtrees() for child in self.children)
        return [
            Subtree(self.rss, 1),
            *(Subtree(a.rss + b.rss, a.leaves + b.leaves) for a in left for b in right),
        ]

    def internal(self) -> list["Grown"]:
        """Each parent before its left branch, and that before its right one."""
        return (
            [self, *(node for child in self.children for node in child.internal())] if self.children else []
        )

    def rise(self) -> Rational:
        """In RSS, if this branch is collapsed to a leaf."""
        return self.rss - self.whole().rss

    def strength(self) -> Rational:
        return self.rise() / (self.whole().leaves - 1)


def grown(groups: Sequence[Sequence[int]]) -> Grown:
    """`groups` holds the responses at each value of one predictor, in order."""

    def pooled(part: Sequence[Sequence[int]]) -> Rational:
        return rss([value for group in part for value in group])

    if len(groups) == 1:
        return Grown(pooled(groups), ())
    totals = [pooled(groups[:size]) + pooled(groups[size:]) for size in range(1, len(groups))]
    if totals.count(min(totals)) > 1 or min(totals) == pooled(groups):
        raise Redraw("two cuts tie, or none helps")
    size = totals.index(min(totals)) + 1
    return Grown(pooled(groups), (grown(groups[:size]), grown(groups[size:])))
