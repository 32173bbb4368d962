"""The arrows of a biplot."""

import math
from collections.abc import Sequence
from itertools import combinations, product
from random import Random
from typing import TYPE_CHECKING

from quizgen.generators.problem import Figure
from quizgen.generators.topics.pca._rotated import Pair, dot

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_TIPS = [tip for tip in product(range(-5, 6), range(-4, 5)) if dot(tip, tip) >= 5]
_CLOSEST = math.cos(math.radians(25))


def draw_arrows(rng: Random) -> tuple[Pair, ...]:
    """Four arrows, far enough apart to label, whose loading vectors are orthogonal, with PC1 the larger."""
    while True:
        arrows = rng.sample(_TIPS, 4)
        across, up = zip(*arrows, strict=True)
        if dot(across, up) or dot(across, across) <= dot(up, up):
            continue
        if all(dot(u, v) < _CLOSEST * math.hypot(*u) * math.hypot(*v) for u, v in combinations(arrows, 2)):
            return tuple(arrows)


def biplot(arrows: Sequence[Pair]) -> Figure:
    def paint(axes: "Axes") -> None:
        for number, (x, y) in enumerate(arrows, 1):
            axes.arrow(0, 0, x, y, width=0.05, head_width=0.35, length_includes_head=True, color="black")
            beyond = 1 + 0.7 / math.hypot(x, y)
            axes.text(x * beyond, y * beyond, f"$x_{number}$", ha="center", va="center")
        axes.set(xlim=(-6.4, 6.4), ylim=(-5.4, 5.4), xticks=(-4, 0, 4), yticks=(-4, 0, 4), aspect="equal")
        axes.set(xlabel="PC1", ylabel="PC2")
        axes.grid(visible=True)

    tips = ", ".join(f"x{number} at {tip}" for number, tip in enumerate(arrows, 1))
    return Figure(f"A biplot's arrows, from the origin to {tips}.", paint, (3.1, 2.6))
