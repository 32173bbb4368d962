"""Figures and charts in one house style: legible on a phone and in greyscale, the same bytes every time."""

import io
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, cast

from quizgen.questions.images import image_of
from quizgen.questions.model import Image

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

COLOURS = ("#14213d", "#e07b00", "#2a7fb8", "#9a9a9a", "#8f2d56")
"""Neighbours differ in lightness, so they stay apart on a photocopy."""
LINE_STYLES = ("-", "--", "-.", ":", (0, (5, 1, 1, 1, 1, 1)))
CHART_DPI = 160

_ROOM_FOR_LABELS = (0.52, 0.44)
"""Inches to the left of the axes and below them."""
_PADDING = re.compile(r'<!--.*?-->|\n\s*|(?<=<g) id="[^"]*"', re.DOTALL)
"""Comments, indentation and the names of groups: an exam holds hundreds of figures."""
_STYLE: dict[Any, Any] = {
    "font.size": 10,
    "axes.titlesize": 10,
    "axes.titley": 1.0,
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
    """A figure for a question, about `size` inches large.

    A layout engine would draw everything twice. This draws once, and then frames what was drawn.
    """
    with _painted(paint, size) as axes:
        from matplotlib.backends.backend_svg import FigureCanvasSVG

        figure = cast("Figure", axes.figure)
        left, bottom = _ROOM_FOR_LABELS if axes.axison else (0, 0)
        figure.subplots_adjust(left / size[0], bottom / size[1], 1 - 0.1 / size[0], 1 - 0.1 / size[1])
        figure.set_frameon(False)
        drawn = []
        canvas = FigureCanvasSVG(figure)
        canvas.mpl_connect("draw_event", lambda event: drawn.append(figure.get_tightbbox(event.renderer)))
        file = io.StringIO()
        canvas.print_svg(file)
    x, y, width, height = (72 * inches for inches in drawn[0].padded(0.04).bounds)
    top = 72 * size[1] - y - height
    body = _PADDING.sub("", file.getvalue().split("</metadata>", 1)[1])
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width:.1f}pt" height="{height:.1f}pt" viewBox="{x:.1f} {top:.1f} {width:.1f} {height:.1f}">'
        f'<rect x="{x:.1f}" y="{top:.1f}" width="{width:.1f}" height="{height:.1f}" fill="#fff"/>{body}'
    )
    return image_of(svg.encode())


def to_chart_png(paint: Callable[["Axes"], None], size: tuple[float, float] = (5.0, 3.0)) -> bytes:
    with _painted(paint, size) as axes:
        figure = cast("Figure", axes.figure)
        figure.set_layout_engine("tight", pad=0.6)
        file = io.BytesIO()
        figure.savefig(file, format="png", dpi=CHART_DPI, metadata={"Software": None})
    return file.getvalue()


@contextmanager
def _painted(paint: Callable[["Axes"], None], size: tuple[float, float]) -> Iterator["Axes"]:
    with _lock:
        import matplotlib
        from matplotlib.figure import Figure

        # Starting from the defaults keeps a user's matplotlibrc out of the figure.
        settings = {**matplotlib.rcParamsDefault, **_STYLE}
        del settings["backend"]
        with matplotlib.rc_context(settings):
            axes = Figure(figsize=size, dpi=72).add_subplot()
            axes.set_prop_cycle(color=COLOURS, linestyle=LINE_STYLES)
            paint(axes)
            yield axes
