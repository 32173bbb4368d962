"""A scatter plot of a few named points, with one shape for each class."""

from collections.abc import Sequence
from math import ceil, dist, floor, hypot
from typing import TYPE_CHECKING, Any

from quizgen.render.figures import COLOURS

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Point = Sequence[float]

_MARKERS = (("o", COLOURS[0]), ("s", "white"), ("^", COLOURS[1]), ("D", COLOURS[3]))
_DIRECTIONS = ((1, 1), (-1, 1), (1, -1), (-1, -1), (0, 1), (1, 0), (0, -1), (-1, 0))
_NAME_OFFSET = 10
"""From a point to the middle of its name, in typographic points."""
_MOST_TICKS, _MOST_TICKS_UP_A_LOW_PLOT = 12, 9


def scatter(
    axes: "Axes",
    points: Sequence[Point],
    classes: Sequence[str] = (),
    *,
    names: Sequence[object] = (),
    query: Point | None = None,
    axis_labels: tuple[str, str] = ("x₁", "x₂"),
    equal: bool = True,
    lines: Sequence[tuple[float, float, float, str]] = (),
) -> None:
    """`names` are a character or two each. A line (a, b, c, style) is a*x + b*y + c = 0.

    `query` is marked with a star. `equal` gives both axes one scale, so that distances look true.
    """
    if (classes or query) and axes.get_subplotspec():
        # Markers that fall off the canvas are not drawn, so the legend needs a strip of its own.
        axes.set_subplotspec(axes.figure.add_gridspec(top=0.86)[0])
    shown = [*points, *([query] if query else [])]
    left, right = _frame(axes, 0, [p[0] for p in shown], _MOST_TICKS)
    bottom, top = _frame(axes, 1, [p[1] for p in shown], _MOST_TICKS if equal else _MOST_TICKS_UP_A_LOW_PLOT)
    axes.set(xlabel=axis_labels[0], ylabel=axis_labels[1], aspect="equal" if equal else "auto")
    axes.grid(True)
    crowd = list(shown)
    for a, b, c, style in lines:
        along = [step / 60 for step in range(61)]
        if abs(b) * (top - bottom) >= abs(a) * (right - left):
            path = [(x, -(a * x + c) / b) for x in (left + t * (right - left) for t in along)]
        else:
            path = [(-(b * y + c) / a, y) for y in (bottom + t * (top - bottom) for t in along)]
        axes.plot(*zip(path[0], path[-1], strict=True), linestyle=style, color=COLOURS[0], linewidth=1.1)
        crowd += path
    look: dict[str, Any] = {"linestyle": "none", "markeredgecolor": COLOURS[0], "zorder": 3}
    for label, (marker, fill) in zip(sorted(set(classes)) or [""], _MARKERS, strict=False):
        own = [point for i, point in enumerate(points) if not classes or classes[i] == label]
        axes.plot(*zip(*own, strict=True), marker=marker, ms=6.5, mfc=fill, label=label, **look)
    if query:
        axes.plot(*query, marker="*", ms=12, mfc=COLOURS[2], mew=0.7, label="New", **look)
    if classes or query:
        axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=5, handletextpad=0, columnspacing=0.8)
    _name(axes, shown, names, crowd)


def _frame(axes: "Axes", axis: int, values: Sequence[float], most_ticks: int) -> tuple[float, float]:
    """Leave room for the names, and tick every whole number where there are few."""
    span = max(values) - min(values)
    pad = max(0.14 * span, 0.8)
    limits = min(values) - pad, max(values) + pad
    if span + 2 * pad <= most_ticks:
        (axes.xaxis, axes.yaxis)[axis].set_ticks(range(ceil(limits[0]), floor(limits[1]) + 1))
    else:
        axes.locator_params("y" if axis else "x", integer=True)
    return (axes.set_xlim, axes.set_ylim)[axis](limits)


def _name(axes: "Axes", points: Sequence[Point], names: Sequence[object], crowd: Sequence[Point]) -> None:
    """Each name goes on the side of its point that has most room. `crowd` starts with `points`."""
    axes.apply_aspect()
    taken = [tuple(spot) for spot in axes.transData.transform(crowd)]
    offsets = [(_NAME_OFFSET * x / hypot(x, y), _NAME_OFFSET * y / hypot(x, y)) for x, y in _DIRECTIONS]
    for i, name in enumerate(names):
        x, y = taken[i]
        # Beside another point, a name could be taken for that point's, so points count as nearer than lines.
        others = [(spot, 0.6 if j < len(points) else 1) for j, spot in enumerate(taken) if j != i]
        rooms = [
            min([2 * _NAME_OFFSET, *(scale * dist((x + dx, y + dy), spot) for spot, scale in others)])
            for dx, dy in offsets
        ]
        dx, dy = offsets[rooms.index(max(rooms))]
        where = points[i][0], points[i][1]
        axes.annotate(
            str(name), where, (dx, dy), textcoords="offset points", ha="center", va="center", size=9
        )
        taken.append((x + dx, y + dy))
