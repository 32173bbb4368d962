"""Binary decision trees, drawn from the root down."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from quizgen.generators.problem import Figure

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# In inches, for 9-point text.
_CHARACTER, _LINE, _BRANCH, _GAP, _TITLE = 0.075, 0.15, 0.36, 0.2, 0.25
_TREES_ABREAST = 2


class Node(NamedTuple):
    text: str
    """Plain text, of one or more short lines."""
    children: tuple["Node", ...] = ()
    """The left and the right one, or none for a leaf."""


class _Placed(NamedTuple):
    text: str
    x: float
    depth: int
    children: list["_Placed"]


def tree_figure(*roots: Node, branches: Sequence[str] = ("yes", "no")) -> Figure:
    """One tree, or several numbered ones. `branches` labels the left and right branches, if at all."""
    trees = [_laid_out(root) for root in roots]
    nodes = [node for tree, _ in trees for node in _walk(tree)]
    level = _LINE * max(node.text.count("\n") + 1 for node in nodes) + _BRANCH
    title = _TITLE * (len(trees) > 1)
    width = max(width for _, width in trees)
    height = level * (max(node.depth for node in nodes) + 1) - _BRANCH + _GAP + title
    columns, rows = min(len(trees), _TREES_ABREAST), -(-len(trees) // _TREES_ABREAST)

    def paint(axes: "Axes") -> None:
        axes.set(xlim=(0, columns * width), ylim=(rows * height, 0))
        axes.set_axis_off()
        for index, (tree, _) in enumerate(trees):
            row, column = divmod(index, columns)
            left, top = column * width, row * height
            if title:
                axes.text(left + tree.x, top, f"Tree {index + 1}", ha="center", va="top", weight="bold")
            _paint(axes, tree, left, top + title + (level - _BRANCH + _GAP) / 2, level, branches)

    names = [f"Tree {index + 1}" for index in range(len(roots))] if title else ["A tree"]
    sides = [f"if {branch}" for branch in branches] or ["left", "right"]
    alt = " ".join(f"{name}: {_described(root, sides)}." for name, root in zip(names, roots, strict=True))
    return Figure(alt, paint, (columns * width + 0.1, rows * height + 0.1))


def _described(node: Node, sides: Sequence[str]) -> str:
    text = node.text.replace("\n", ", ").replace("<", "below")
    if not node.children:
        return f"leaf {text}"
    below = (f"{side}: {_described(child, sides)}" for side, child in zip(sides, node.children, strict=True))
    return f"{text} ({'; '.join(below)})"


def _laid_out(root: Node) -> tuple[_Placed, float]:
    """Leaves evenly spaced, each parent midway between its children, and the width that this takes."""
    leaves: list[Node] = []

    def place(node: Node, depth: int) -> _Placed:
        children = [place(child, depth + 1) for child in node.children]
        if not children:
            leaves.append(node)
        x = sum(child.x for child in children) / 2 if children else len(leaves) - 0.5
        return _Placed(node.text, x, depth, children)

    tree = place(root, 0)
    nodes = list(_walk(tree))
    # The narrowest spacing at which no two boxes of one level touch.
    spacing = max(
        ((_width(a) + _width(b)) / 2 + _GAP) / (b.x - a.x)
        for a in nodes
        for b in nodes
        if a.depth == b.depth and a.x < b.x
    )
    spacing = max(spacing, 0.55)

    def scaled(node: _Placed) -> _Placed:
        return node._replace(x=node.x * spacing, children=[scaled(child) for child in node.children])

    return scaled(tree), len(leaves) * spacing + _GAP


def _width(node: _Placed) -> float:
    return _CHARACTER * max(len(line) - line.count(",") for line in node.text.splitlines())


def _walk(node: _Placed) -> Iterator[_Placed]:
    yield node
    for child in node.children:
        yield from _walk(child)


def _paint(
    axes: "Axes", tree: _Placed, left: float, top: float, level: float, branches: Sequence[str]
) -> None:
    for node in _walk(tree):
        x, y = left + node.x, top + node.depth * level
        shape, fill = ("square", "white") if node.children else ("round", "#e6e6e6")
        box = {"boxstyle": f"{shape},pad=0.3", "facecolor": fill, "linewidth": 0.8}
        axes.text(x, y, node.text, ha="center", va="center", size=9, bbox=box)
        for side, child in enumerate(node.children):
            # Down to a bar that joins the two children, as textbooks draw it.
            bar, end = y + level / 2 - 0.03, left + child.x
            axes.plot([x, x, end, end], [y, bar, bar, y + level], "-", color="black", linewidth=0.8)
            if branches:
                shift, align = (0.04, "left") if side else (-0.04, "right")
                axes.text(
                    end + shift, bar + 0.03, branches[side], ha=align, va="center", size=8, style="italic"
                )
