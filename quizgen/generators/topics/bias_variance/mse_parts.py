"""Bias, variance and test error of a shrunken mean.

topic: bias-variance
concepts: error-decomposition, bias-definition, variance-definition, irreducible-error
difficulty: medium
"""

from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from quizgen.generators.problem import Mistake, Problem
from quizgen.generators.wording import decimal, equals, exact, factor

SCENARIOS = (
    "A courier's delivery time, in hours,",
    "The yield of a test plot, in kilograms,",
    "A sensor's reading, in volts,",
    "The cost of a repair, in hundreds,",
    "A seedling's weekly growth, in millimetres,",
)
ASKS = {
    "bias": (r"What is the squared bias of $\hat y$?", ["bias-definition"]),
    "variance": (r"What is the variance of $\hat y$ over training samples?", ["variance-definition"]),
    "test": (
        r"What is the expected test MSE, $E[(Y - \hat y)^2]$, for a new observation $Y$?",
        ["error-decomposition", "irreducible-error"],
    ),
    "reducible": (
        "How much of the expected test MSE for a new observation is reducible error?",
        ["error-decomposition", "irreducible-error"],
    ),
}


class Params(NamedTuple):
    mean: int
    noise: int
    n: int
    shrinkage: float
    ask: str
    scenario: int = 0


def draw(rng: Random) -> Params:
    noise = rng.randint(2, 5)
    shrinkage, ask = rng.choice((0.4, 0.5, 0.6, 0.7, 0.8, 0.9)), rng.choice([*ASKS, "test"])
    return Params(noise + rng.randint(1, 7), noise, rng.randint(2, 6), shrinkage, ask, rng.randrange(5))


def solve(p: Params) -> Problem:
    c, noise = exact(p.shrinkage), p.noise**2
    bias, variance = (c - 1) * p.mean, c**2 * noise / p.n
    reducible = bias**2 + variance
    bias_step = (
        rf"On average $\hat y$ is ${p.shrinkage} \times {p.mean} = {decimal(c * p.mean)}$, so its bias is "
        f"${decimal(c * p.mean)} - {p.mean} = {decimal(bias)}$. "
        f"Squared, that is ${factor(bias)}^2 {equals(bias**2)}$."
    )
    variance_steps = [
        rf"The noise has variance $\sigma^2 = {p.noise}^2 = {noise}$, so $\bar y$, a mean of {p.n} "
        f"observations, has variance ${noise}/{p.n}$.",
        rf"Scaling by {p.shrinkage} multiplies a variance by ${p.shrinkage}^2$: "
        rf"$\text{{Var}}(\hat y) = {p.shrinkage}^2 \times "
        rf"\frac{{{noise}}}{{{p.n}}} {equals(variance)}$.",
    ]
    of_a_mean = f"The mean of {p.n} observations has the noise variance divided by {p.n}."
    if p.ask == "bias":
        key, steps = bias**2, [bias_step]
        mistakes = [
            Mistake("Bias unsquared", -bias, "That is the size of the bias, before it is squared."),
            Mistake("Variance for bias", variance, r"That is the variance of $\hat y$."),
            Mistake("Variance included", reducible, "That adds the variance to the squared bias."),
            Mistake("Mean prediction squared", (c * p.mean) ** 2, "Subtract the true mean, then square."),
            Mistake("Shrinkage ignored", 0, "The sample mean is unbiased, but shrinking it adds bias."),
        ]
    elif p.ask == "variance":
        key, steps = variance, variance_steps
        mistakes = [
            Mistake("Factor unsquared", variance / c, f"The factor {p.shrinkage} must be squared."),
            Mistake("Sd for variance", variance / p.noise, f"The noise variance is {noise}, not {p.noise}."),
            Mistake("Sample size ignored", variance * p.n, f"Averaging divides the variance by {p.n}."),
            Mistake("Shrinkage ignored", variance / c**2, "That is the variance of the unshrunken mean."),
            Mistake("Sample size squared", variance / p.n, of_a_mean),
        ]
    else:
        floor = noise if p.ask == "test" else 0
        key = reducible + floor
        parts = f"{decimal(bias**2)} + {decimal(variance)}"
        last = (
            f"Expected test MSE is squared bias plus variance plus noise variance: ${parts} + {noise}"
            if floor
            else f"No model can remove the noise. Squared bias and variance are reducible: ${parts}"
        )
        steps = [bias_step, *variance_steps, f"{last} {equals(key)}$."]
        mistakes = [
            Mistake("Noise dropped", reducible, f"A new observation brings its own noise variance, {noise}.")
            if floor
            else Mistake("Noise included", key + noise, "The noise variance is the irreducible part."),
            Mistake(
                "Bias unsquared", key - bias**2 - bias, "That adds the size of the bias, not its square."
            ),
            Mistake("Variance dropped", key - variance, r"That leaves out the variance of $\hat y$."),
            Mistake("Sample size ignored", key + variance * (p.n - 1), of_a_mean),
            Mistake(
                "Factor unsquared",
                key - variance + variance / c,
                f"In the variance, the factor {p.shrinkage} must be squared.",
            ),
        ]
    return Problem(
        setting=rf"{SCENARIOS[p.scenario]} is $Y = {p.mean} + \varepsilon$, where the noise $\varepsilon$ is "
        f"$+{p.noise}$ or $-{p.noise}$ with equal probability. A model is trained on {p.n} independent "
        rf"observations and predicts their mean, shrunk towards zero: $\hat y = {p.shrinkage}\,\bar y$.",
        question=ASKS[p.ask][0],
        key=key,
        steps=steps,
        mistakes=mistakes,
        places=2,
        concepts=ASKS[p.ask][1],
    )


def fit(p: Params) -> float:
    from sklearn.linear_model import Ridge

    outcomes = np.array([p.mean - p.noise, p.mean + p.noise])
    every_sample = np.array(list(product(outcomes, repeat=p.n))).T
    ridge = Ridge(alpha=p.n / p.shrinkage - p.n, fit_intercept=False)
    predictions = ridge.fit(np.ones((p.n, 1)), every_sample).predict([[1]])
    if p.ask == "bias":
        return (predictions.mean() - p.mean) ** 2
    if p.ask == "variance":
        return predictions.var()
    if p.ask == "reducible":
        return np.mean((predictions - p.mean) ** 2)
    return np.mean((outcomes[:, None] - predictions) ** 2)
