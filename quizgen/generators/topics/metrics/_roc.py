"""Scored cases and their ROC curve."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sympy import Rational

from quizgen.generators.problem import Figure, Value
from quizgen.generators.wording import decimal, table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SCENARIOS = (
    ("A screening model scores {n} patients", "ill", "well"),
    ("A spam filter scores {n} emails", "spam", "genuine"),
    ("A fraud model scores {n} claims", "fraud", "honest"),
    ("A credit model scores {n} loans", "default", "repaid"),
    ("An inspection camera scores {n} welds", "faulty", "sound"),
)

Point = tuple[Value, Value]
"""The false positive rate, then the true positive rate."""


def story(scenario: int, n: int) -> str:
    opening, yes, _ = SCENARIOS[scenario]
    return f"{opening.format(n=n)}. The positive class is “{yes}”, and higher scores point to it."


def score_table(scenario: int, positives: Sequence[float], negatives: Sequence[float]) -> str:
    _, yes, no = SCENARIOS[scenario]
    cases = [(score, yes) for score in positives] + [(score, no) for score in negatives]
    return table(["Score", "Actual"], [[f"{score:.2f}", name] for score, name in sorted(cases, reverse=True)])


def flagged(scores: Sequence[float], cutoff: float) -> int:
    return sum(score >= cutoff for score in scores)


def roc_points(positives: Sequence[float], negatives: Sequence[float]) -> dict[float, Point]:
    """The point that each score gives as a cutoff, from the highest score down."""
    return {
        cutoff: (
            Rational(flagged(negatives, cutoff), len(negatives)),
            Rational(flagged(positives, cutoff), len(positives)),
        )
        for cutoff in sorted({*positives, *negatives}, reverse=True)
    }


def written(point: Point) -> str:
    return f"({decimal(point[0], 3)}, {decimal(point[1], 3)})"


def roc_figure(points: Sequence[Point], marked: Point | None = None) -> Figure:
    def paint(axes: "Axes") -> None:
        axes.plot([0, 1], [0, 1], ":", color="grey", linewidth=1)
        across, up = ([0.0, *map(float, rates)] for rates in zip(*points, strict=True))
        axes.plot(across, up, "o-", color="black", markersize=3.5)
        if marked:
            axes.plot(
                *map(float, marked), "o", color="C1", markersize=13, fillstyle="none", markeredgewidth=2
            )
        axes.set(xlabel="False positive rate", ylabel="True positive rate", aspect="equal")
        ticks = [tick / 5 for tick in range(6)]
        axes.set(xticks=ticks, yticks=ticks, xlim=(-0.06, 1.06), ylim=(-0.06, 1.06))
        axes.grid(visible=True)

    alt = "An ROC curve from (0, 0) to (1, 1): true positive rate up, false positive rate across."
    return Figure(f"{alt} The point {written(marked)} is ringed." if marked else alt, paint, (2.7, 2.6))
