"""The boxes into which a tree cuts the plane of two predictors."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from quizgen.generators.problem import Figure

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Box(NamedTuple):
    x: tuple[float, float]
    y: tuple[float, float]
    text: str


def partition_figure(boxes: Sequence[Box], names: Sequence[str]) -> Figure:
    """Every cut is a labelled tick, so that nothing has to be estimated by eye."""
    x_edges = sorted({edge for box in boxes for edge in box.x})
    y_edges = sorted({edge for box in boxes for edge in box.y})

    def paint(axes: "Axes") -> None:
        for (left, right), (low, high), text in boxes:
            outline = [left, right, right, left, left], [low, low, high, high, low]
            axes.plot(*outline, "-", color="black", linewidth=1.2, clip_on=False)
            middle = (left + right) / 2, (low + high) / 2
            axes.text(*middle, text, ha="center", va="center", bbox={"color": "white", "pad": 1})
        axes.set(xlabel=names[0], xlim=(x_edges[0], x_edges[-1]), xticks=x_edges[1:-1])
        axes.set(ylabel=names[1], ylim=(y_edges[0], y_edges[-1]), yticks=y_edges[1:-1])
        axes.grid(linestyle=":")

    def described(box: Box) -> str:
        spans = _span(names[0], box.x, x_edges), _span(names[1], box.y, y_edges)
        return f"{box.text} for {' and '.join(spans)}"

    # In order of position: the tree's own order would show which cut came first.
    alt = f"A rectangle cut into boxes: {'; '.join(map(described, sorted(boxes)))}."
    return Figure(alt, paint, (3.5, 2.8))


def _span(name: str, span: tuple[float, float], edges: Sequence[float]) -> str:
    low, high = span
    if low == edges[0]:
        return f"any {name}" if high == edges[-1] else f"{name} below {high:g}"
    return f"{name} above {low:g}" if high == edges[-1] else f"{name} from {low:g} to {high:g}"
