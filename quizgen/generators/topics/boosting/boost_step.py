"""The first steps of gradient boosting.

topic: boosting
concepts: gradient-boosting, boosting-prediction, boosting-shrinkage
difficulty: medium
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from sympy import Rational

from quizgen.generators.problem import Mistake, Problem, Redraw, differing
from quizgen.generators.wording import decimal, equals, exact, factor, listed, mean, roughly, summed, table

SCENARIOS = (
    "a delivery's duration $y$ from its distance $x$",
    "a claim's size $y$ from the vehicle's age $x$",
    "a plant's height $y$ from the hours of light $x$",
    "a café's orders per hour $y$ from the staff on duty $x$",
)


class Params(NamedTuple):
    x: tuple[int, ...]
    y: tuple[int, ...]
    cuts: tuple[float, ...]
    """The best cut for each stump in turn."""
    rate: float
    from_mean: bool
    at: int
    """One of x."""
    ask: str
    scenario: int = 0


class Stage(NamedTuple):
    """A value for each row."""

    residuals: list[Rational]
    tree: list[Rational]
    predictions: list[Rational]


def draw(rng: Random) -> Params:
    ask, n = rng.choice(["residual", "prediction", "leaf", "second-prediction"]), rng.randint(4, 6)
    x, y = tuple(sorted(rng.sample(range(1, 10), n))), rng.choices(range(2, 21), k=n)
    y[rng.randrange(n)] += -sum(y) % n  # for a whole mean
    rate, from_mean = rng.choice([0.1, 0.2, 0.4, 0.5, 0.5, 0.8]), rng.random() < 0.5
    p = Params(x, tuple(y), (), rate, from_mean, rng.choice(x), ask, rng.randrange(len(SCENARIOS)))
    for _ in range(1 if ask in ("residual", "prediction") else 2):
        residuals = [y - f for y, f in zip(p.y, _boost(p, exact(rate))[-1].predictions, strict=True)]
        gains = [sum(residuals[:i]) ** 2 / i + sum(residuals[i:]) ** 2 / (n - i) for i in range(1, n)]
        if gains.count(max(gains)) > 1:
            raise Redraw("two cuts tie")
        best = gains.index(max(gains))
        p = p._replace(cuts=(*p.cuts, (x[best] + x[best + 1]) / 2))
    return p


def _leaf(p: Params, cut: float, x: int, values: Sequence[Rational]) -> list[Rational]:
    return [value for other, value in zip(p.x, values, strict=True) if (other < cut) == (x < cut)]


def _boost(p: Params, rate: Rational, *, on_responses: bool = False) -> list[Stage]:
    """The start, and then one stage for each cut."""
    stages = [Stage([], [], [mean(p.y) * int(p.from_mean)] * len(p.y))]
    for cut in p.cuts:
        before = stages[-1].predictions
        residuals = [y - f * int(not on_responses) for y, f in zip(p.y, before, strict=True)]
        tree = [mean(_leaf(p, cut, x, residuals)) for x in p.x]
        stages.append(Stage(residuals, tree, [f + rate * t for f, t in zip(before, tree, strict=True)]))
    return stages


def solve(p: Params) -> Problem:
    rate, row = exact(p.rate), p.x.index(p.at)
    stages = _boost(p, rate)
    start, prediction = stages[0].predictions[row], stages[-1].predictions[row]

    def asked(stages: list[Stage]) -> Rational:
        if p.ask == "leaf":
            return stages[-1].tree[row]
        return p.y[row] - stages[-1].predictions[row] if p.ask == "residual" else stages[-1].predictions[row]

    key, other_start = asked(stages), asked(_boost(p._replace(from_mean=not p.from_mean), rate))
    beginning = "the mean response" if p.from_mean else "0"
    mistakes = [
        Mistake(
            "No shrinkage", asked(_boost(p, 1)), f"That skips the shrinkage: multiply each stump by {p.rate}."
        ),
        Mistake(
            "Tree subtracted",
            asked(_boost(p, -rate)),
            "That subtracts the shrunken stump. Add it to the prediction.",
        ),
        Mistake("Wrong start", other_start, f"Here the prediction starts at {beginning}."),
        Mistake(
            "Responses refitted",
            asked(_boost(p, rate, on_responses=True)),
            "Each stump is fitted to the residuals, not to $y$.",
        ),
    ]
    steps = [
        f"Every prediction starts at {f'{beginning}, ' * p.from_mean}{decimal(start)}. "
        "A residual is $y$ minus the prediction."
    ]
    for number, (cut, stage) in enumerate(zip(p.cuts, stages[1:], strict=True), 1):
        residuals = listed(map(roughly, stage.residuals))
        steps.append(
            f"Stump {number} is fitted to the residuals {residuals}. Its leaves hold their means: "
            f"{roughly(stage.tree[0])} for $x < {decimal(cut)}$ and {roughly(stage.tree[-1])} for the rest."
        )
        if number < len(p.cuts):
            low, high = roughly(stage.predictions[0]), roughly(stage.predictions[-1])
            steps.append(
                f"Add {p.rate} times these: the predictions become {low} below the cut and {high} above it."
            )
    outputs = [stage.tree[row] for stage in stages[1:]]
    added = summed([decimal(start), *(rf"{p.rate} \times {factor(output)}" for output in outputs)])
    sign = equals(prediction, using=outputs)
    if p.ask == "leaf":
        question = f"What does the second stump, before shrinkage, predict at $x = {p.at}$?"
        steps.append(f"So at $x = {p.at}$ it predicts {roughly(key)}.")
        mistakes.append(Mistake("Leaf shrunken", rate * key, "That is the stump's value after shrinkage."))
    elif p.ask == "residual":
        question = f"After this step, what is the residual (observed minus predicted) at $x = {p.at}$?"
        steps.append(f"At $x = {p.at}$ the prediction is ${added} {sign}$.")
        steps.append(f"Subtracting it from {p.y[row]} leaves {roughly(key)}.")
        mistakes.append(Mistake("Sign flipped", -key, "That is predicted minus observed."))
    else:
        question = f"What does the boosted model then predict at $x = {p.at}$?"
        steps.append(f"At $x = {p.at}$ the prediction is ${added} {sign}$.")
        mistakes += [
            Mistake(
                "Trees averaged",
                start + rate * mean(outputs),
                "That averages the stumps. Boosting adds them up.",
            ),
            Mistake("Start dropped", key - start, "The stumps are added to the starting prediction."),
        ]
    if not all(outputs):
        raise Redraw("a stump leaves this row alone")
    cuts = [f"$x = {decimal(cut)}$" for cut in p.cuts]
    grown = f"One stump is fitted, and it splits at {cuts[0]}."
    if len(cuts) > 1:
        where = f"the first splits at {cuts[0]} and the second at {cuts[1]}"
        grown = (
            f"Two stumps are fitted in turn: {f'both split at {cuts[0]}' if cuts[0] == cuts[1] else where}."
        )
    return Problem(
        setting=f"Gradient boosting with squared error predicts {SCENARIOS[p.scenario]}. It starts from "
        f"{beginning}, and its learning rate (shrinkage) is {p.rate}. {grown}\n\n"
        + table(["$x$", "$y$"], zip(p.x, p.y, strict=True)),
        question=question,
        key=key,
        steps=steps,
        mistakes=differing(key, mistakes),
        places=2,
        bounds=(0 if "prediction" in p.ask else None, None),
        concepts=["boosting-prediction", "boosting-shrinkage"]
        if "prediction" in p.ask
        else ["gradient-boosting"],
    )


def fit(p: Params) -> float:
    from sklearn.ensemble import GradientBoostingRegressor

    start = None if p.from_mean else "zero"
    model = GradientBoostingRegressor(n_estimators=len(p.cuts), learning_rate=p.rate, max_depth=1, init=start)
    model.fit([[value] for value in p.x], p.y)
    if p.ask == "leaf":
        return model.estimators_[-1, 0].predict([[p.at]])[0]
    prediction = model.predict([[p.at]])[0]
    return p.y[p.x.index(p.at)] - prediction if p.ask == "residual" else prediction
