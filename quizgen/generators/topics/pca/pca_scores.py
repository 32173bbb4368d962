"""Scores, loadings and biplot arrows.

topic: pca
concepts: first-component, loading-signs, biplot-angle
difficulty: medium
"""

from itertools import combinations, product
from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational, sign, sqrt

from quizgen.generators.problem import Mistake, Problem, Redraw, Value, differing
from quizgen.generators.topics.pca._biplot import biplot, draw_arrows
from quizgen.generators.topics.pca._rotated import Pair, dot
from quizgen.generators.wording import decimal, equals, factor, summed, table

SCENARIOS = ("body measurements", "exam marks", "soil readings", "share returns", "weather readings")
# Divided by its length, each has entries that end within two decimals.
DIRECTIONS = (
    (3, 4),
    (7, 24),
    (9, 12, 20),
    (12, 15, 16),
    (1, 2, 2, 4),
    (1, 3, 3, 9),
    (1, 5, 5, 7),
    (1, 1, 7, 7),
)


class Params(NamedTuple):
    ask: str
    direction: tuple[int, ...] = ()
    """Of the first component. Its first entry is positive."""
    means: tuple[int, ...] = ()
    point: tuple[int, ...] = ()
    correlations: tuple[tuple[float, ...], ...] = ()
    arrows: tuple[Pair, ...] = ()
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask, scenario = rng.choice(("score", "score", "loading", "signs", "angle")), rng.randrange(len(SCENARIOS))
    if ask == "angle":
        return Params(ask, arrows=draw_arrows(rng), scenario=scenario)
    signs = [1, *rng.choices((1, -1), k=3)]
    if ask == "signs":
        # Correlations that agree with one set of signs are the only ones that settle PC1's signs at sight.
        rows = [[1.0] * 3 for _ in range(3)]
        for i, j in combinations(range(3), 2):
            rows[i][j] = rows[j][i] = signs[i] * signs[j] * rng.randint(6, 15) / 20
        return Params(ask, correlations=tuple(map(tuple, rows)), scenario=scenario)
    sizes = rng.choice(DIRECTIONS[2:] if ask == "loading" else DIRECTIONS[:6])
    direction = tuple(s * size for s, size in zip(signs, rng.sample(sizes, len(sizes)), strict=False))
    means = tuple(rng.randint(10, 30) for _ in direction)
    point = tuple(mean + rng.choice((1, -1)) * rng.randint(1, 8) for mean in means)
    return Params(ask, direction, means, point, scenario=scenario)


def solve(p: Params) -> Problem:
    return {"score": _score, "loading": _loading, "signs": _signs, "angle": _angle}[p.ask](p)


def _loadings(p: Params) -> list[Value]:
    return [entry / sqrt(dot(p.direction, p.direction)) for entry in p.direction]


def _score(p: Params) -> Problem:
    loadings, centred = _loadings(p), [x - mean for x, mean in zip(p.point, p.means, strict=True)]
    key, sizes = dot(loadings, centred), list(map(abs, loadings))
    rows = [[f"$x_{j + 1}$", p.means[j], f"${decimal(a)}$", p.point[j]] for j, a in enumerate(loadings)]
    terms = summed(decimal(a * x) for a, x in zip(loadings, centred, strict=True))
    mistakes = [
        Mistake("Not centred", dot(loadings, p.point), "Subtract each variable's mean first."),
        Mistake("Sign flipped", -key, "Centring is the value minus the mean, not the reverse."),
        Mistake(
            "Loadings summed to 1", key / sum(sizes), "Use the loadings as they are: their squares sum to 1."
        ),
        Mistake(
            "Loadings squared",
            dot([a**2 for a in loadings], centred),
            "That squares the loadings. Use them as they are.",
        ),
        Mistake("Signs of loadings lost", dot(sizes, centred), "A negative loading keeps its sign."),
    ]
    return Problem(
        setting=f"PCA is run on {len(rows)} variables ({SCENARIOS[p.scenario]}), without scaling."
        f"\n\n{table(['Variable', 'Mean', 'PC1 loading', 'New row'], rows)}",
        question="What is the new row's score on the first principal component?",
        key=key,
        steps=[
            f"Subtract the means, which leaves ${', '.join(map(str, centred))}$.",
            f"Multiply each by its loading and add: ${terms} {equals(key)}$.",
        ],
        mistakes=differing(key, mistakes),
        places=2,
        bounds=(None, None),
        concepts=["first-component"],
    )


def _loading(p: Params) -> Problem:
    *known, _ = _loadings(p)
    side, count, rest = sign(p.direction[-1]), len(p.direction), 1 - dot(known, known)
    key, unit = side * sqrt(rest), "It is the squares of the loadings that add up to 1."
    rows = [*([f"$x_{j}$", f"${decimal(a)}$"] for j, a in enumerate(known, 1)), [f"$x_{count}$", "?"]]
    mistakes = [
        Mistake("Loadings summed to 1", side * abs(1 - sum(known)), unit),
        Mistake("Sizes summed to 1", side * abs(1 - sum(map(abs, known))), unit),
        Mistake(
            "Root not taken", side * rest, "That has the size of the squared loading. Take the square root."
        ),
        Mistake("Not taken from 1", side * sqrt(1 - rest), "Subtract the known squares from 1 first."),
    ]
    return Problem(
        setting=f"The table gives the loadings of the first principal component of {count} variables "
        f"({SCENARIOS[p.scenario]}). The missing one is {'positive' if side > 0 else 'negative'}."
        f"\n\n{table(['Variable', 'PC1 loading'], rows)}",
        question=f"What is the loading of $x_{count}$?",
        key=key,
        steps=[
            "A loading vector has length 1, so the missing loading's square is",
            f"$$1 - {' - '.join(f'{factor(a)}^2' for a in known)} {equals(rest)}$$",
            rf"So it is ${'-' * (p.direction[-1] < 0)}\sqrt{{{decimal(rest)}}} {equals(key)}$.",
        ],
        mistakes=[mistake for mistake in mistakes if mistake.value != key and 0 < abs(mistake.value) < 1],
        bounds=(0, 1) if side > 0 else (-1, 0),
        concepts=["first-component"],
    )


def _signs(p: Params) -> Problem:
    names = ["$x_1$", "$x_2$", "$x_3$"]
    rows = [[name, *(f"${r:.2f}$" for r in row)] for name, row in zip(names, p.correlations, strict=True)]
    patterns = [", ".join(("positive", *rest)) for rest in product(("positive", "negative"), repeat=2)]
    key = ", ".join("positive" if r > 0 else "negative" for r in p.correlations[0])
    same = Mistake(
        "Loadings all alike", patterns[0], "That is certain only if every correlation is positive."
    )
    flipped = [name for name, r in zip(names, p.correlations[0], strict=True) if r < 0]
    return Problem(
        setting=f"PCA is run on three standardized variables ({SCENARIOS[p.scenario]}) with these "
        f"correlations. PC1 is signed so that $x_1$ loads positively.\n\n{table(['', *names], rows)}",
        question="What are the signs of the PC1 loadings of $x_1$, $x_2$ and $x_3$, in that order?",
        key=key,
        steps=[
            "When every correlation is positive, the PC1 loadings all have the same sign.",
            f"Here, reversing the sign of {' and '.join(flipped)} would make every correlation positive. "
            f"Reversing a variable reverses its loading, so the signs are {key}."
            if flipped
            else "That is the case here, and $x_1$ loads positively, so all three do.",
        ],
        mistakes=[same] if flipped else [],
        other_labels=dict.fromkeys(
            patterns, "Here two loadings share a sign exactly when their variables are positively correlated."
        ),
        concepts=["loading-signs"],
    )


def _angle(p: Params) -> Problem:
    u, v = p.arrows[:2]
    inner, (short, long) = dot(u, v), sorted((dot(u, u), dot(v, v)))
    key = inner / sqrt(short * long)
    if key in (0, -1):
        raise Redraw("the angle can be read at sight")
    mistakes = [
        Mistake("Length for angle", sqrt(Rational(short, long)), "That compares the lengths. Use the angle."),
        Mistake(
            "Sign flipped", -key, "An acute angle means a positive correlation, an obtuse one a negative."
        ),
        Mistake("Sine for cosine", sign(inner) * sqrt(1 - key**2), "Use the angle's cosine, not its sine."),
        Mistake(
            "Roots not taken", Rational(inner, short * long), "Divide by the lengths, not their squares."
        ),
    ]
    return Problem(
        setting=f"Two principal components explain all the variance of four variables "
        f"({SCENARIOS[p.scenario]}). In the biplot, each arrow is a variable's loadings times the "
        f"components' standard deviations. The arrow for $x_1$ ends at ${u}$, "
        f"and the arrow for $x_2$ at ${v}$.",
        question="What is the correlation between $x_1$ and $x_2$?",
        key=key,
        steps=[
            "With all the variance in the plot, the correlation is the cosine of the angle between the "
            "arrows: their dot product over the product of their lengths.",
            rf"$$\frac{{{summed([u[0] * v[0], u[1] * v[1]])}}}{{\sqrt{{{dot(u, u)}}}\,\sqrt{{{dot(v, v)}}}}} "
            f"{equals(key)}$$",
        ],
        mistakes=mistakes,
        bounds=(-1, 1),
        figure=biplot(p.arrows),
        concepts=["biplot-angle"],
    )


def fit(p: Params) -> float | str:
    from scipy.linalg import hadamard
    from sklearn.decomposition import PCA

    if p.ask == "angle":
        X = hadamard(4)[:, 1:3] @ np.array(p.arrows).T
        return np.corrcoef(X, rowvar=False)[0, 1]
    if p.ask == "signs":
        X = hadamard(4)[:, 1:] @ np.linalg.cholesky(p.correlations).T
    else:
        X = p.means + np.outer([-1, 0, 1], p.direction)
    pca = PCA(n_components=1).fit(X)
    pca.components_ *= np.sign(pca.components_[0, 0])
    if p.ask == "signs":
        return ", ".join(np.where(pca.components_[0] > 0, "positive", "negative"))
    return pca.transform([p.point])[0, 0] if p.ask == "score" else pca.components_[0, -1]
