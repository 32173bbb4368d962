"""A fully connected network, drawn from left to right."""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import TYPE_CHECKING, Any

from quizgen.render.figures import COLOURS

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_UNITS = 6
"""A wider layer is drawn with a gap of dots."""
_UNIT: dict[str, Any] = {"linestyle": "none", "marker": "o", "mfc": "white", "mec": COLOURS[0], "zorder": 3}


def layers(axes: "Axes", widths: Sequence[int], captions: Sequence[str]) -> None:
    """The shape of a network, with a caption under each layer."""
    columns = [_heights(width) for width in widths]
    _connect(axes, columns, color=COLOURS[3], linewidth=0.5)
    for x, (width, heights, caption) in enumerate(zip(widths, columns, captions, strict=True)):
        axes.plot([x] * len(heights), heights, ms=12, **_UNIT)
        if width > _MOST_UNITS:
            axes.plot([x] * 3, [-0.3, 0, 0.3], linestyle="none", marker="o", ms=2, color=COLOURS[0])
        axes.text(x, -3.2, caption, ha="center", va="top", size=9)
    axes.set(xlim=(-0.3, len(widths) - 0.7), ylim=(-4.4, 3))


def weighted(
    axes: "Axes", names: Sequence[Sequence[str]], weights: Sequence[Sequence[Sequence[str]]]
) -> None:
    """A tiny network: `weights[layer][i][j]` labels the edge from unit i to the next layer's unit j."""
    columns = [_heights(len(layer)) for layer in names]
    _connect(axes, columns, color=COLOURS[0], linewidth=0.9)
    for x, (heights, layer) in enumerate(zip(columns, names, strict=True)):
        axes.plot([x] * len(heights), heights, ms=25, **_UNIT)
        for y, name in zip(heights, layer, strict=True):
            axes.text(x, y, name, ha="center", va="center", size=11, zorder=4)
    blank = {"facecolor": "white", "edgecolor": "none", "pad": 1.5}
    for x, (starts, ends) in enumerate(pairwise(columns)):
        for (i, start), (j, end) in product(enumerate(starts), enumerate(ends)):
            along = 0.28 if len(ends) > 1 and i != j else 0.5  # clear of where two edges cross
            y = start + along * (end - start)
            axes.text(x + along, y, weights[x][i][j], ha="center", va="center", bbox=blank)
    reach = max(map(max, columns)) + 0.2
    axes.set(xlim=(-0.2, len(names) - 0.8), ylim=(-reach, reach))


def _heights(width: int) -> list[float]:
    if width > _MOST_UNITS:
        return [2.5, 1.7, 0.9, -0.9, -1.7, -2.5]
    return [(width - 1) / 2 - unit for unit in range(width)]


def _connect(axes: "Axes", columns: Sequence[Sequence[float]], **look: Any) -> None:
    from matplotlib.collections import LineCollection

    edges = [[(x, a), (x + 1, b)] for x, pair in enumerate(pairwise(columns)) for a, b in product(*pair)]
    axes.add_collection(LineCollection(edges, **look))
    axes.set_axis_off()
