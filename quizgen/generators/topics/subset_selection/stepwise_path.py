"""Following forward, backward and best subset selection through a table of RSS.

topic: subset-selection
concepts: stepwise-not-optimal, forward-stepwise, backward-stepwise, best-subset
difficulty: medium
"""

from fractions import Fraction
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational

from quizgen.generators.problem import Mistake, Problem, Value
from quizgen.generators.wording import equals, listed, table

SCENARIOS = (
    ("rent", ("area", "age", "floor", "rooms")),
    ("crop yield", ("rain", "sun", "soil", "slope")),
    ("blood pressure", ("age", "salt", "sleep", "weight")),
    ("fuel use", ("load", "speed", "power", "wind")),
    ("sales", ("price", "radio", "TV", "web")),
)
METHODS = {"forward": "forward stepwise", "backward": "backward stepwise", "best": "best subset"}
ROWS = 8

Subset = tuple[int, ...]
PAIRS = list(combinations(range(4), 2))
ASKS = ("pair", "pair", "r-squared", "gap")


class Params(NamedTuple):
    columns: tuple[tuple[int, ...], ...]
    response: tuple[int, ...]
    names: tuple[str, ...]
    method: str
    ask: str
    scenario: int = 0


def draw(rng: Random, wanted: str = "") -> Params:
    ask, scenario = wanted if wanted in ASKS else rng.choice(ASKS), rng.randrange(len(SCENARIOS))
    method = rng.choice(("forward", "backward") * 2 + ("best",) * (ask != "gap"))
    # A greedy search seldom misses the best pair by chance, so look for data on which it does.
    misses = ask == "gap" or (method != "best" and rng.random() < 0.75)
    while True:
        columns = tuple(tuple(rng.choices(range(10), k=ROWS)) for _ in range(4))
        y = tuple(rng.choices(range(40), k=ROWS))
        rss = _rss_table(columns, y)
        if len(set(rss.values())) == 16 and (_path(rss, method)[-1] != _path(rss, "best")[-1]) == misses:
            return Params(columns, y, SCENARIOS[scenario][1], method, ask, scenario)


def _rss_table(columns: tuple[tuple[int, ...], ...], y: tuple[int, ...]) -> dict[Subset, int]:
    """Every subset's RSS to the nearest whole number, by fraction-free elimination on the cross products.

    Subsets that are collinear, or whose RSS lies halfway between two whole numbers, are left out.
    """
    data, found = [(1,) * len(y), *columns, y], {}

    def eliminate(products: list[list[int]], subset: Subset, column: int, divisor: int) -> None:
        if not (pivot := products[column][column]):
            return
        top = products[column]
        rest = [
            [(pivot * a - row[column] * b) // divisor for a, b in zip(row, top, strict=True)]
            for row in products
        ]
        if (rss := Fraction(rest[-1][-1], pivot)).denominator != 2:
            found[subset] = round(rss)
        for later in range(column, len(columns)):
            eliminate(rest, (*subset, later), later + 1, pivot)

    eliminate([[sum(map(int.__mul__, u, v)) for v in data] for u in data], (), 0, 1)
    return found


def _path(rss: dict[Subset, int], method: str) -> list[Subset]:
    """The models that a method keeps on its way to two predictors."""
    if method == "best":
        return [min(PAIRS, key=rss.__getitem__)]
    first = min(combinations(range(4), 1 if method == "forward" else 3), key=rss.__getitem__)
    return [first, min((pair for pair in PAIRS if _nested(pair, first)), key=rss.__getitem__)]


def _nested(one: Subset, other: Subset) -> bool:
    return set(one) <= set(other) or set(other) <= set(one)


def solve(p: Params) -> Problem:
    rss, method = _rss_table(p.columns, p.response), METHODS[p.method]
    named = {subset: listed(p.names[i] for i in subset) if subset else "none" for subset in rss}
    *earlier, pair = _path(rss, p.method)
    best, total = _path(rss, "best")[0], rss[()]
    steps = [f"Best subset compares all six pairs. The lowest RSS, {rss[pair]}, is for {named[pair]}."]
    if earlier:
        first = earlier[0]
        steps = [
            f"Forward selection first adds {named[first]}, the single predictor with the lowest RSS."
            if p.method == "forward"
            else f"Backward selection first makes the drop that raises RSS least, keeping {named[first]}.",
            f"Only the three pairs {'that include it' if p.method == 'forward' else 'among those'} are then "
            f"compared. The lowest RSS, {rss[pair]}, is for {named[pair]}.",
        ]
    values: dict[Subset, Value] = {other: named[other] for other in PAIRS}
    question, extra = f"Which two-predictor model does {method} selection choose?", []
    if p.ask == "r-squared":
        question = f"What is the training $R^2$ of the two-predictor model that {method} selection chooses?"
        values = {other: 1 - Rational(rss[other], total) for other in PAIRS}
        steps.append(
            f"TSS is the RSS with no predictors, so $R^2 = 1 - {rss[pair]}/{total} {equals(values[pair])}$."
        )
        extra = [Mistake("Unexplained share", 1 - values[pair], "That is RSS/TSS, one minus $R^2$.")]
    elif p.ask == "gap":
        question = (
            f"By how much does the RSS of the two-predictor model from {method} selection exceed that of the "
            "two-predictor model from best subset selection?"
        )
        values = {other: rss[other] - rss[best] for other in PAIRS}
        steps.append(
            f"The best of all six pairs is {named[best]}: ${rss[pair]} - {rss[best]} = {values[pair]}$."
        )
        extra = [
            Mistake(
                "Compared with the full model",
                rss[pair] - rss[0, 1, 2, 3],
                "That compares with the full model, not with the best pair.",
            )
        ]
    slips = [
        Mistake(name, values[other], f"That is for {named[other]}: {why}" if extra else why.capitalize())
        for name, other, why in _wrong_pairs(rss, p.method)
        if other != pair
    ]
    rows = [
        [", ".join(p.names[i] for i in subset) or "none", rss[subset]]
        for subset in sorted(rss, key=lambda subset: (len(subset), subset))
    ]
    return Problem(
        setting=f"A linear model of {SCENARIOS[p.scenario][0]}, with an intercept, is fitted to every subset "
        f"of four predictors. Selection goes by training RSS.\n\n{table(['Predictors', 'RSS'], rows)}",
        question=question,
        key=values[pair],
        steps=steps,
        mistakes=slips + extra,
        places=0 if p.ask == "gap" else 3,
        bounds=(0, 1 if p.ask == "r-squared" else None),
        other_labels={
            named[other]: f"Its RSS, {rss[other]}, is not the lowest among the pairs compared."
            if all(_nested(other, kept) for kept in earlier)
            else "The first step rules that pair out."
            for other in PAIRS
        },
        concepts=["stepwise-not-optimal" if p.ask == "gap" else method.replace(" ", "-")],
    )


def _wrong_pairs(rss: dict[Subset, int], method: str) -> list[tuple[str, Subset, str]]:
    singles = sorted(range(4), key=lambda i: rss[i,])
    strongest_dropped = max(combinations(range(4), 3), key=rss.__getitem__)
    weakest = max(combinations(strongest_dropped, 2), key=rss.__getitem__)
    wrong = [
        ("Stepwise taken for best subset", _path(rss, "best")[0], "the best pair is off the stepwise path."),
        (
            "Top single predictors",
            tuple(sorted(singles[:2])),
            "the two best alone need not be the pair chosen.",
        ),
        *(
            (f"{other.capitalize()} path followed", _path(rss, other)[-1], f"{other} selection ends there.")
            for other in ("forward", "backward")
        ),
    ]
    if method == "backward":
        wrong.append(("Strongest dropped", weakest, "each step should drop the least useful predictor."))
    return wrong


def fit(p: Params) -> float | str:
    from sklearn.feature_selection import SequentialFeatureSelector
    from sklearn.linear_model import LinearRegression

    X, y = np.array(p.columns).T, np.array(p.response)
    rows = np.arange(len(y))

    def rss(pair: tuple[int, ...]) -> int:
        return round(np.sum((y - LinearRegression().fit(X[:, pair], y).predict(X[:, pair])) ** 2))

    if p.method == "best":
        chosen = min(combinations(range(4), 2), key=rss)
    else:
        selector = SequentialFeatureSelector(
            LinearRegression(), n_features_to_select=2, direction=p.method, cv=[(rows, rows)]
        )
        chosen = selector.fit(X, y).get_support(indices=True)
    if p.ask == "gap":
        return rss(chosen) - min(map(rss, combinations(range(4), 2)))
    if p.ask == "r-squared":
        return 1 - rss(chosen) / round(len(y) * y.var())
    return " and ".join(p.names[i] for i in chosen)
