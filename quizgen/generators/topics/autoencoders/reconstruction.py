"""The least reconstruction error of a linear autoencoder.

topic: autoencoders
concepts: reconstruction-error, linear-autoencoder-pca, bottleneck
difficulty: hard
"""

from random import Random
from typing import NamedTuple

import numpy as np

from quizgen.generators.problem import Estimate, Mistake, Problem, Redraw
from quizgen.generators.topics.pca._rotated import Pair, dot, draw_points, loadings_of, points_table, vector
from quizgen.generators.wording import counted, decimal, equals, exact, factor, summed, table

SCENARIOS = ("sensor readings", "body measurements", "pixel values", "exam marks", "weather readings")
RULE = "The best linear autoencoder keeps one leading principal component for each code unit."
PERFECT = Mistake(
    "Loss always zero", 0, "The code is too narrow to hold every direction in which the data vary."
)


class Params(NamedTuple):
    ask: str
    points: tuple[Pair, ...] = ()
    direction: Pair = (0, 0)
    query: Pair = (0, 0)
    """For "row": a new row."""
    variances: tuple[float, ...] = ()
    """For "spectrum": those of the principal components, with divisor n - 1."""
    n: int = 4
    width: int = 1
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask, scenario = rng.choice(("total", "mse", "row", "spectrum", "spectrum")), rng.randrange(len(SCENARIOS))
    if ask != "spectrum":
        query = rng.randint(-9, 9), rng.randint(-9, 9)
        return Params(ask, *draw_points(rng), query, scenario=scenario)
    variances = sorted((size / 2 for size in rng.sample(range(1, 25), rng.randint(4, 6))), reverse=True)
    n, width = rng.choice((11, 21, 31, 41, 51)), rng.randint(1, len(variances) - 2)
    return Params(ask, variances=tuple(variances), n=n, width=width, scenario=scenario)


def solve(p: Params) -> Problem:
    return _from_spectrum(p) if p.ask == "spectrum" else _from_points(p)


def _model(p: Params, inputs: int) -> str:
    return (
        f"A linear autoencoder with biases squeezes {inputs} {SCENARIOS[p.scenario]} through a code of "
        f"{counted(p.width, 'unit')}. It is trained to the least squared error on {p.n} rows."
    )


def _from_points(p: Params) -> Problem:
    loadings = loadings_of(p.direction)
    points = [p.query] if p.ask == "row" else p.points
    cells = 2 * len(points) if p.ask == "mse" else 1
    scores = [dot(point, loadings) for point in points]
    gaps = [
        x - z * a
        for point, z in zip(points, scores, strict=True)
        for x, a in zip(point, loadings, strict=True)
    ]
    lost, kept = dot(gaps, gaps), dot(scores, scores)
    if not lost or not kept:
        raise Redraw("the row lies along a component")
    key = lost / cells
    if p.ask == "row":
        question = (
            f"What is the squared reconstruction error of a new row, ${p.query}$, summed over both inputs?"
        )
        products = summed(rf"{decimal(a)} \times {factor(x)}" for a, x in zip(loadings, p.query, strict=True))
        steps = [
            f"The row's score is ${products} {equals(scores[0])}$. "
            "It is rebuilt as the score times the loadings, "
            f"${vector([scores[0] * a for a in loadings])}$.",
            "Subtract that from the row, square and add: "
            f"${factor(gaps[0])}^2 + {factor(gaps[1])}^2 {equals(key)}$.",
        ]
    else:
        pooled = "averaged" if p.ask == "mse" else "summed"
        question = f"What is the squared reconstruction error, {pooled} over all 8 cells of the data?"
        steps = [
            "A row's score is its dot product with the loadings. By Pythagoras, the row's squared length is "
            "its squared score plus its squared error.",
            f"The scores are ${vector(scores)}$, and their squares add up to {kept}. That much is kept.",
            f"The squares of the 8 cells add up to {kept + lost}, "
            f"so ${kept + lost} - {kept} = {lost}$ is lost.",
            *[f"Averaged over the cells, that is ${lost}/8 {equals(key)}$."] * (p.ask == "mse"),
        ]
    mistakes = [
        Mistake("Kept for lost", kept / cells, "That measures what the code keeps, not what it loses."),
        Mistake("Errors unsquared", sum(map(abs, gaps)) / cells, "That uses absolute errors. Square them."),
        Mistake("Nothing rebuilt", (kept + lost) / cells, "That is the error of always giving the mean."),
        Mistake("Mean over rows", lost / 4, "That divides by the 4 rows, not by the 8 cells.")
        if p.ask == "mse"
        else Mistake("Mean for sum", lost / len(gaps), "That averages over the cells. The sum is asked for."),
        PERFECT,
    ]
    return Problem(
        setting=f"{_model(p, 2)} The data are centred, and their first principal component has loadings "
        f"${vector(loadings)}$.\n\n{points_table(p.points)}",
        question=question,
        key=key,
        steps=[RULE, *steps],
        mistakes=mistakes,
        places=1 if p.ask == "total" else 2,
        concepts=["reconstruction-error", "linear-autoencoder-pca"],
    )


def _from_spectrum(p: Params) -> Problem:
    variances, k, rows = list(map(exact, p.variances)), p.width, p.n - 1
    lost = sum(variances[k:])
    shown = table(["Component", "Variance"], [[f"PC{i}", decimal(v)] for i, v in enumerate(variances, 1)])
    return Problem(
        setting=f"{_model(p, len(variances))} The data's principal components have these sample variances, "
        f"with divisor $n - 1$.\n\n{shown}",
        question="What is the squared reconstruction error, summed over all rows and inputs?",
        key=rows * lost,
        steps=[
            RULE,
            f"It loses every component after PC{k}, with variance ${' + '.join(map(decimal, variances[k:]))} "
            f"{equals(lost)}$.",
            "A sum of squares is $n - 1$ times a variance: "
            rf"${rows} \times {decimal(lost)} {equals(rows * lost)}$.",
        ],
        mistakes=[
            Mistake("Kept for lost", rows * sum(variances[:k]), "That measures what the code keeps."),
            Mistake("Variance for sum", lost, f"That is the variance lost. Multiply it by $n - 1 = {rows}$."),
            Mistake("n for n-1", p.n * lost, "The variances were divided by $n - 1$, not by $n$."),
            Mistake("One component lost", rows * variances[k], f"Every component after PC{k} is lost."),
            PERFECT,
        ],
        places=1,
        concepts=["linear-autoencoder-pca", "bottleneck"],
    )


def _rows_with(variances: tuple[float, ...], n: int) -> np.ndarray:
    waves = np.cos(np.outer(np.arange(n) + 0.5, np.arange(1, len(variances) + 1)) * np.pi / n)
    return waves / waves.std(axis=0, ddof=1) * np.sqrt(variances)


def fit(p: Params) -> float:
    from sklearn.decomposition import PCA

    X = _rows_with(p.variances, p.n) if p.ask == "spectrum" else np.array(p.points)
    pca = PCA(n_components=p.width).fit(X)
    if p.ask == "row":
        X = np.array([p.query])
    errors = (X - pca.inverse_transform(pca.transform(X))) ** 2
    return errors.mean() if p.ask == "mse" else errors.sum()


def sampled_fit(p: Params) -> Estimate:
    """Train a real autoencoder from random weights. It stops close to the optimum, not on it."""
    from sklearn.neural_network import MLPRegressor

    X = _rows_with(p.variances, p.n) if p.ask == "spectrum" else np.array(p.points)
    network = MLPRegressor(
        hidden_layer_sizes=[p.width], activation="identity", solver="lbfgs", alpha=0, tol=1e-6, max_iter=2000
    )
    rows = np.array([p.query]) if p.ask == "row" else X
    errors = (rows - network.set_params(random_state=0).fit(X, X).predict(rows)) ** 2
    value = errors.mean() if p.ask == "mse" else errors.sum()
    return Estimate(value, 0.002 + value / 1000)
