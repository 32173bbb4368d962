"""The proportion of variance that principal components explain.

topic: pca
concepts: correlation-and-pve
difficulty: easy
"""

from itertools import accumulate, pairwise
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from sympy import sqrt

from quizgen.generators.problem import Figure, Mistake, Problem, Redraw, Value, differing
from quizgen.generators.wording import counted, decimal, equals, exact, table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SCENARIOS = ("body measurements", "exam marks", "soil readings", "share returns", "weather readings")


class Params(NamedTuple):
    values: tuple[float, ...]
    """One for every component, largest first."""
    given: str
    """What the values are: "variance", "sd", or "standardized" for variances of which three are shown."""
    ask: str
    component: int = 1
    target: float = 0
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask = rng.choice(("single", "cumulative", "needed"))
    given = "variance" if ask == "needed" else rng.choice(("variance", "sd", "standardized"))
    count = 7 if ask == "needed" else rng.randint(4, 6)
    if given == "standardized":
        cuts = [0, *sorted(rng.sample(range(1, 10 * count), count - 1)), 10 * count]
        values = [(high - low) / 10 for low, high in pairwise(cuts)]
    else:
        values = rng.sample(range(1, 10), count) if given == "sd" else rng.sample(range(1, 18), count)
        values[values.index(max(values))] += rng.randint(0, 3 if given == "sd" else 14)
    component, target = rng.randint(1 + (ask == "cumulative"), 3), rng.choice((0.5, 0.6, 0.7, 0.8, 0.9, 0.95))
    return Params(tuple(sorted(values, reverse=True)), given, ask, component, target, rng.randrange(5))


def solve(p: Params) -> Problem:
    count, k = len(p.values), p.component
    variances = [exact(value) ** (2 if p.given == "sd" else 1) for value in p.values]
    total, shown = sum(variances), p.values[:3] if p.given == "standardized" else p.values
    heading = "Standard deviation" if p.given == "sd" else "Variance"
    scaled = ", each standardized to variance 1. The first three components are shown" * (len(shown) < count)
    setting = f"PCA is run on {count} variables ({SCENARIOS[p.scenario]}){scaled}.\n\n" + table(
        ["Component", heading], [[f"PC{i}", value] for i, value in enumerate(shown, 1)]
    )
    added = " + ".join(f"{value}^2" if p.given == "sd" else str(value) for value in p.values)
    total_step = (
        f"Each variable has variance 1, so the total variance is {count}."
        if scaled
        else f"The total variance is ${added} {equals(total)}$."
    )

    def paint(axes: "Axes") -> None:
        axes.plot(range(1, len(shown) + 1), shown, marker="o")
        axes.set(
            xticks=range(1, len(shown) + 1), xlabel="Component", ylabel=heading, ylim=(0, 1.1 * shown[0])
        )

    key: Value
    if p.ask == "needed":
        question = (
            "What is the smallest number of components that together explain a proportion of at least "
            f"{p.target} of the variance?"
        )
        key, steps, mistakes = _needed(variances, exact(p.target))
    else:
        start = k - 1 if p.ask == "single" else 0
        subject = (
            f"does PC{k} explain" if p.ask == "single" else f"do the first {k} components explain together"
        )
        question, key = f"What proportion of the total variance {subject}?", sum(variances[start:k]) / total
        part = " + ".join(map(decimal, variances[start:k]))
        steps = [rf"The proportion explained is $\frac{{{part}}}{{{decimal(total)}}} {equals(key)}$."]
        mistakes = _share_mistakes(variances, start, k, len(shown))
    return Problem(
        setting=setting,
        question=question,
        key=key,
        steps=[total_step, *steps],
        mistakes=differing(key, mistakes),
        places=0 if p.ask == "needed" else 3,
        bounds=(1, count) if p.ask == "needed" else (0, 1),
        figure=Figure("A scree plot of the values in the table, falling from PC1 on.", paint, (3.2, 1.8)),
    )


def _share_mistakes(variances: list[Value], start: int, k: int, shown: int) -> list[Mistake]:
    total, part = sum(variances), sum(variances[start:k])
    kept = k if shown == len(variances) else shown
    mistakes = [
        Mistake("Over kept components", part / sum(variances[:kept]), "The total covers every component."),
        Mistake("Unexplained share", 1 - part / total, "That is the share of all the other components."),
        Mistake("Cumulative for single", sum(variances[:k]) / total, "That includes the earlier components.")
        if start == k - 1
        else Mistake("Single for cumulative", variances[k - 1] / total, f"That is PC{k} alone."),
    ]
    if shown < len(variances):
        why = f"The total variance is the number of variables, {total}, not of components shown."
        mistakes.append(Mistake("Components for variables", part / shown, why))
    else:
        sds, squares = [sqrt(v) for v in variances], [v**2 for v in variances]
        mistakes += [
            Mistake("Shares of sd", sum(sds[start:k]) / sum(sds), "Use variances, not standard deviations."),
            Mistake("Variances squared", sum(squares[start:k]) / sum(squares), "That squares the variances."),
        ]
    return [mistake for mistake in mistakes if mistake.value < 1]


def _needed(variances: list[Value], target: Value) -> tuple[int, list[str], list[Mistake]]:
    def needed(sizes: list[Value]) -> int:
        return next(k for k, running in enumerate(accumulate(sizes), 1) if running >= target * sum(sizes))

    key, running, goal = needed(variances), list(accumulate(variances)), target * sum(variances)
    if goal in running or key == 1:
        raise Redraw("the target is met exactly or at once")
    steps = [
        rf"The components must reach ${decimal(target)} \times {running[-1]} {equals(goal)}$.",
        f"The running totals are {', '.join(map(str, running[:key]))}, so it takes {key} components.",
    ]
    mistakes = [
        Mistake("Stopped short", key - 1, f"With {counted(key - 1, 'component')} the target is not yet met."),
        Mistake("One too many", key + 1, "The target is already met with one component fewer."),
        Mistake(
            "Smallest first", needed(variances[::-1]), "Take the components with the most variance first."
        ),
        Mistake("Dropped components counted", len(variances) - key, "That many components can be left out."),
    ]
    return key, steps, [mistake for mistake in mistakes if 1 <= mistake.value <= len(variances)]


def fit(p: Params) -> float:
    from scipy.linalg import hadamard
    from sklearn.decomposition import PCA

    spreads = np.array(p.values) if p.given == "sd" else np.sqrt(p.values)
    X = hadamard(8)[:, 1 : len(spreads) + 1] * spreads * np.sqrt(7 / 8)
    if p.ask == "needed":
        return PCA(n_components=p.target).fit(X).n_components_
    shares = PCA().fit(X).explained_variance_ratio_
    return shares[p.component - 1] if p.ask == "single" else shares[: p.component].sum()
