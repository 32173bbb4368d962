"""Figures and charts in one house style: legible on a phone and in greyscale, the same bytes every time."""

import io
import re
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from quizgen.questions.images import image_of
from quizgen.questions.model import Image

if TYPE_CHECKING:
    from matplotlib.axes import Axes

COLOURS = ("#14213d", "#e07b00", "#2a7fb8", "#9a9a9a", "#8f2d56")
"""Neighbours differ in lightness, so they stay apart on a photocopy."""
LINE_STYLES = ("-", "--", "-.", ":", (0, (5, 1, 1, 1, 1, 1)))
CHART_DPI = 160

_STYLE: dict[Any, Any] = {
    "font.size": 10,
    "axes.titlesize": 10,
    "xtick.labelsize": 9,
    "ytick.labelsize": 9,
    "legend.fontsize": 9,
    "legend.frameon": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#dddddd",
    "grid.linewidth": 0.6,
    "lines.linewidth": 1.6,
    "lines.markersize": 5,
    "image.cmap": "Greys",
    "svg.hashsalt": "quizgen",
}
# matplotlib's settings and font cache are global.
_lock = threading.Lock()


def to_svg(paint: Callable[["Axes"], None], size: tuple[float, float] = (3.6, 2.6)) -> Image:
    """A figure for a question, `size` inches large."""
    svg = _draw(paint, size, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    return image_of(re.sub(rb"<!--.*?-->\s*", b"", svg[svg.index(b"<svg") :], flags=re.DOTALL))


def to_chart_png(paint: Callable[["Axes"], None], size: tuple[float, float] = (5.0, 3.0)) -> bytes:
    return _draw(paint, size, format="png", dpi=CHART_DPI, metadata={"Software": None})


def _draw(paint: Callable[["Axes"], None], size: tuple[float, float], **saving: Any) -> bytes:
    with _lock:
        import matplotlib
        from matplotlib.figure import Figure

        defaults = {name: value for name, value in matplotlib.rcParamsDefault.items() if name != "backend"}
        with matplotlib.rc_context({**defaults, **_STYLE}):
            figure = Figure(figsize=size, layout="tight")
            axes = figure.add_subplot()
            axes.set_prop_cycle(color=COLOURS, linestyle=LINE_STYLES)
            paint(axes)
            file = io.BytesIO()
            figure.savefig(file, **saving)
    return file.getvalue()
