"""Random trees on two whole-number predictors, and the boxes that their leaves cover."""

from collections.abc import Iterator
from random import Random
from typing import Any

from quizgen.generators.problem import Redraw

Tree = Any
"""A split is `(predictor, cut, below, above)`. A leaf is its number, counting from 0 at the left."""
Spans = tuple[tuple[float, float], ...]

PLANE = ((0.5, 12.5), (0.5, 12.5))
MAX_DEPTH = 3


def random_tree(rng: Random, leaves: int) -> Tree:
    """No cut is used twice, so two cuts never line up and look like one."""
    numbers, used = iter(range(leaves)), set()

    def grow(spans: Spans, size: int, depth: int) -> Tree:
        if size == 1:
            return next(numbers)
        cuts = [
            (i, low + step) for i, (low, high) in enumerate(spans) for step in range(2, int(high - low) - 1)
        ]
        if not (cuts := [cut for cut in cuts if cut not in used]):
            raise Redraw("a box is too small to cut")
        used.add(split := rng.choice(cuts))
        most = 2 ** (MAX_DEPTH - depth - 1)
        left = rng.randint(max(1, size - most), min(most, size - 1))
        below, above = halves(spans, *split)
        return (*split, grow(below, left, depth + 1), grow(above, size - left, depth + 1))

    return grow(PLANE, leaves, 0)


def halves(spans: Spans, predictor: int, cut: float) -> tuple[Spans, Spans]:
    below, above = list(spans), list(spans)
    below[predictor], above[predictor] = (spans[predictor][0], cut), (cut, spans[predictor][1])
    return tuple(below), tuple(above)


def boxes(tree: Tree, spans: Spans = PLANE, path: str = "") -> Iterator[tuple[Spans, str]]:
    """Each leaf's box and its path from the root, with 0 for left and 1 for right."""
    if isinstance(tree, int):
        yield spans, path
    else:
        below, above = halves(spans, *tree[:2])
        yield from boxes(tree[2], below, path + "0")
        yield from boxes(tree[3], above, path + "1")


def splits(tree: Tree) -> list[tuple[int, float]]:
    """The root's comes first."""
    return [] if isinstance(tree, int) else [tree[:2], *splits(tree[2]), *splits(tree[3])]


def leaves_of(tree: Tree) -> list[int]:
    return [tree] if isinstance(tree, int) else leaves_of(tree[2]) + leaves_of(tree[3])
