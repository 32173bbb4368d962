"""The lasso on orthogonal predictors.

topic: regularization
concepts: lasso-sparsity, lasso-objective, shrinkage-lambda
difficulty: hard
"""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from sympy import Rational, sign

from quizgen.generators.problem import Figure, Mistake, Problem, Redraw, Value
from quizgen.generators.wording import decimal, equals, exact, factor, listed, summed, table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SCENARIOS = ("weekly sales", "crop yield", "repair time", "blood pressure", "fuel use")
PREDICTORS = {"slope": 3, "prediction": 2, "zeros": 7, "zeroing": 3, "empty": 3}
RULE = (
    r"With orthogonal predictors, the lasso moves each least-squares slope $b$ towards zero by "
    r"$\lambda / (2S)$, and stops at zero."
)


class Params(NamedTuple):
    slopes: tuple[float, ...]
    squares: tuple[float, ...]
    """Each centred predictor's sum of squares."""
    ask: str
    penalty: float = 0
    which: int = 0
    """The predictor asked about, from 0."""
    mean: float = 0
    query: tuple[float, ...] = ()
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask = rng.choice([*PREDICTORS, "slope", "zeros"])
    count = PREDICTORS[ask]
    slopes = tuple(size * rng.choice((1, 1, -1)) / 10 for size in rng.sample(range(4, 50, 2), count))
    sizes = (2, 4, 5, 10)
    squares = (rng.choice(sizes),) * count if ask == "zeros" else tuple(rng.choices(sizes, k=count))
    which = rng.randrange(count)
    reach = 4.8 if ask == "zeros" else 1.15 * abs(slopes[which])
    penalty = rng.randint(1, max(2, round(2 * squares[which] * reach)))
    query = tuple(rng.choices((-2, -1, 1, 2), k=count))
    return Params(slopes, squares, ask, penalty, which, rng.randint(20, 60), query, rng.randrange(5))


def solve(p: Params) -> Problem:
    rows = [[f"$x_{j}$", f"${b}$", s] for j, (b, s) in enumerate(zip(p.slopes, p.squares, strict=True), 1)]
    setting = (
        rf"A lasso for {SCENARIOS[p.scenario]} minimizes $\text{{RSS}} + \lambda \sum_j |\beta_j|$, with an "
        "unpenalized intercept. The predictors are centred and orthogonal. "
        "For each, $b$ is its least-squares "
        "slope and $S$ is the sum of its squared values over the rows."
        f"\n\n{table(['Predictor', '$b$', '$S$'], rows)}"
    )
    return (_zeroing if p.ask in ("zeroing", "empty") else _at_lambda)(p, setting)


def _soft(slope: Value, amount: Value) -> Value:
    return sign(slope) * max(abs(slope) - amount, 0)


def _at_lambda(p: Params, setting: str) -> Problem:
    lam = exact(p.penalty)
    pairs = [(exact(b), exact(s)) for b, s in zip(p.slopes, p.squares, strict=True)]
    if any(2 * s * abs(b) == lam for b, s in pairs):
        raise Redraw("a slope is just reaching zero")

    def answer(shrink: Callable[[Value, Value], Value]) -> Value:
        slopes = [shrink(b, s) for b, s in pairs]
        if p.ask == "prediction":
            return exact(p.mean) + sum(slope * exact(x) for slope, x in zip(slopes, p.query, strict=True))
        return slopes[p.which] if p.ask == "slope" else sum(slope == 0 for slope in slopes)

    lasso, key = [_soft(b, lam / (2 * s)) for b, s in pairs], answer(lambda b, s: _soft(b, lam / (2 * s)))
    moves = [
        rf"For $x_{j}$ the move is $\frac{{{p.penalty}}}{{2 \times {decimal(s)}}} {equals(lam / (2 * s))}$, "
        f"so ${decimal(b)}$ {'becomes' if slope else 'stops at'} ${decimal(slope)}$."
        for j, ((b, s), slope) in enumerate(zip(pairs, lasso, strict=True), 1)
    ]
    amount = r"The move is $\lambda / (2S)$"
    mistakes = [
        Mistake(
            "Threshold not halved", answer(lambda b, s: _soft(b, lam / s)), rf"{amount}, not $\lambda / S$."
        ),
        Mistake("Spread ignored", answer(lambda b, _: _soft(b, lam / 2)), rf"{amount}, not $\lambda / 2$."),
        Mistake(
            "Ridge rule", answer(lambda b, s: b * s / (s + lam)), "Ridge scales slopes; the lasso subtracts."
        ),
    ]
    if p.ask == "zeros":
        question = "how many of the slopes are exactly zero?"
        gone = [f"$x_{j}$" for j, slope in enumerate(lasso, 1) if slope == 0]
        steps = [
            rf"Here every move is $\frac{{{p.penalty}}}{{2 \times {p.squares[0]}}} "
            f"{equals(lam / 2 / pairs[0][1])}$.",
            "A slope is zero if $|b|$ is no larger than that. "
            + (
                f"That holds for {listed(gone)}: {key} in all."
                if gone
                else "Every $|b|$ is larger, so none is."
            ),
        ]
        mistakes.append(Mistake("Survivors counted", len(pairs) - key, "That many slopes are not zero."))
    else:
        mistakes += [
            Mistake(
                "Zero crossed", answer(lambda b, s: b - sign(b) * lam / (2 * s)), "A slope stops at zero."
            ),
            Mistake(
                "Moved away from zero",
                answer(lambda b, s: b + sign(b) * lam / (2 * s)),
                "Each slope moves towards zero, not away from it.",
            ),
            Mistake("Penalty ignored", answer(lambda b, _: b), "That is for least squares, with no penalty."),
        ]
        question, steps = rf"what is $\hat\beta_{p.which + 1}$?", [moves[p.which]]
    if p.ask == "prediction":
        setting += f"\n\nThe mean response is {p.mean}."
        question = f"what is the prediction at {listed(f'$x_{j} = {x}$' for j, x in enumerate(p.query, 1))}?"
        terms = [rf"{decimal(slope)} \times {factor(x)}" for slope, x in zip(lasso, p.query, strict=True)]
        steps = [*moves, f"The intercept is the mean response: ${summed([p.mean, *terms])} {equals(key)}$."]
    return Problem(
        setting=setting,
        question=rf"With $\lambda = {p.penalty}$, {question}",
        key=key,
        steps=[RULE, *steps],
        mistakes=[mistake for mistake in mistakes if abs(mistake.value - key) > Rational(1, 500)],
        places=0 if p.ask == "zeros" else 3,
        bounds=(0, len(pairs)) if p.ask == "zeros" else (None, None),
        concepts=["lasso-sparsity" if p.ask == "zeros" else "lasso-objective"],
    )


def _zeroing(p: Params, setting: str) -> Problem:
    ends = [2 * exact(s) * abs(exact(b)) for b, s in zip(p.slopes, p.squares, strict=True)]
    if len(set(ends)) < len(ends):
        raise Redraw("two slopes reach zero together")
    j = p.which if p.ask == "zeroing" else ends.index(max(ends))
    key, size = ends[j], abs(exact(p.slopes[j]))
    lines = [
        rf"For $x_{i + 1}$: $2 \times {p.squares[i]} \times {abs(p.slopes[i])} {equals(ends[i])}$."
        for i in range(len(ends))
    ]
    rule = r"A slope reaches zero at $\lambda = 2S|b|$"
    mistakes = [
        Mistake("Threshold not halved", key / 2, f"{rule}. That leaves out the 2."),
        Mistake("Spread ignored", 2 * size, f"{rule}. That leaves out $S$."),
        Mistake("Spread squared", key * exact(p.squares[j]), f"{rule}. $S$ is already a sum of squares."),
    ]
    if p.ask == "zeroing":
        subject, lines = rf"$\hat\beta_{j + 1}$", [lines[j]]
        mistakes += [Mistake("Last slope's lambda", max(ends), "That zeroes every slope.")] * (
            key != max(ends)
        )
    else:
        subject, lines = (
            "every slope",
            [*lines, f"The last to go needs the largest of these, {decimal(key)}."],
        )
        mistakes += [
            Mistake("First slope's lambda", min(ends), "That zeroes only the first slope to go."),
            Mistake("Lambdas added", sum(ends), r"One $\lambda$ acts on all the slopes at once."),
        ]

    def paint(axes: "Axes") -> None:
        axes.axhline(0, color="grey", linewidth=0.6)
        for i, (end, slope) in enumerate(zip(ends, p.slopes, strict=True), 1):
            axes.plot([0, float(end)], [slope, 0], marker="os^"[i - 1], label=f"$x_{i}$", clip_on=False)
        axes.set(xticks=[0], xlim=(0, 1.1 * float(max(ends))), xlabel="Penalty λ", ylabel="Lasso slope")
        low, high = axes.get_ylim()
        axes.set_ylim(low, high + (high - low) / 4)
        axes.legend(loc="upper right", ncols=3, borderaxespad=0)

    alt = "Each slope runs in a straight line from its least-squares value to zero. The λ axis has no scale."
    return Problem(
        setting=setting,
        question=rf"What is the smallest $\lambda$ at which {subject} is zero?",
        key=key,
        steps=[f"{RULE} {rule}.", *lines],
        mistakes=mistakes,
        places=1,
        figure=Figure(alt, paint, (3.4, 2.2)),
        concepts=["lasso-sparsity", "shrinkage-lambda"],
    )


def fit(p: Params) -> float:
    from scipy.linalg import hadamard
    from sklearn.linear_model import Lasso, lars_path

    n = 8
    X = hadamard(n)[:, 1 : len(p.slopes) + 1] * np.sqrt(np.array(p.squares) / n)
    y = p.mean + X @ p.slopes
    if p.ask in ("zeroing", "empty"):
        alphas, _, path = lars_path(X, y - y.mean(), method="lasso")
        return 2 * n * (alphas[0] if p.ask == "empty" else alphas[path[p.which] == 0].min())
    lasso = Lasso(alpha=p.penalty / (2 * n), tol=1e-12).fit(X, y)
    if p.ask == "zeros":
        return np.sum(lasso.coef_ == 0)
    return lasso.coef_[p.which] if p.ask == "slope" else lasso.predict([p.query])[0]
