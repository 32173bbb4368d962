"""One split of a regression tree.

topic: trees
concepts: regression-split-rss, regression-leaf, recursive-binary-splitting
difficulty: medium
"""

from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational

from quizgen.generators.problem import Mistake, Problem, Redraw
from quizgen.generators.topics.trees._rss import mean, median, rss
from quizgen.generators.wording import decimal, equals, roughly, table

SCENARIOS = (
    ("repair cost from a machine's age", "Age", "Cost"),
    ("a plot's yield from its dose of fertilizer", "Dose", "Yield"),
    ("delivery time from distance", "Distance", "Time"),
    ("a shop's sales from its number of staff", "Staff", "Sales"),
)


class Params(NamedTuple):
    x: tuple[int, ...]
    """Distinct, and in rising order."""
    y: tuple[int, ...]
    ask: str
    at: float = 0
    """The given cut for "rss", and the new case for "predict"."""
    name: str = "Age"
    scenario: int = 0


class Split(NamedTuple):
    cut: Rational
    left: tuple[int, ...]
    right: tuple[int, ...]
    total: Rational


def draw(rng: Random) -> Params:
    ask, scenario = rng.choice(("cut", "predict", "rss", "drop")), rng.randrange(len(SCENARIOS))
    n = rng.randint(6, 8) if ask == "rss" else 5 if ask == "cut" else rng.randint(4, 5)
    x = tuple(sorted(rng.sample(range(1, 16), n)))
    # The winner's place is drawn first, so that every cut is as likely to be the best.
    size = rng.randint(2, n - 2) if ask == "rss" else rng.randint(1, n - 1)
    at = (x[size - 1] + x[size]) / 2 if ask == "rss" else rng.choice([v for v in range(1, 16) if v not in x])
    for _ in range(200):
        p = Params(x, tuple(rng.randint(1, 14) for _ in x), ask, at, SCENARIOS[scenario][1], scenario)
        if len(min(_splits(p), key=lambda split: split.total).left) == size:
            return p
    raise Redraw("the chosen cut never won")


def _splits(p: Params) -> list[Split]:
    return [
        Split(Rational(p.x[i - 1] + p.x[i], 2), p.y[:i], p.y[i:], rss(p.y[:i]) + rss(p.y[i:]))
        for i in range(1, len(p.x))
    ]


def solve(p: Params) -> Problem:
    story, _, response = SCENARIOS[p.scenario]
    splits = _splits(p)
    best, second, *_ = sorted(splits, key=lambda split: split.total)
    if best.total == second.total:
        raise Redraw("two cuts tie")

    def label(split: Split) -> str:
        return f"{p.name} < {decimal(split.cut)}"

    steps = [
        "Each side predicts its mean. Its RSS is the sum of squared differences from that mean, which "
        r"equals $\sum y^2 - (\sum y)^2/n$."
    ]
    if p.ask == "rss":
        best = next(split for split in splits if float(split.cut) == p.at)
        rule = f"It makes one split, {label(best)}."
        for side, values in (("Below", best.left), ("Above", best.right)):
            steps.append(
                f"{side} the cut are {', '.join(map(str, values))}, with mean {roughly(mean(values))}. "
                "Their RSS is "
                f"${' + '.join(f'{value}^2' for value in values)} - {sum(values)}^2/{len(values)} "
                f"{equals(rss(values))}$."
            )
    else:
        rule = "It makes one split, chosen by RSS from the cuts midway between neighbouring values."
        sums = [[label(s), *(decimal(v, 3) for v in (rss(s.left), rss(s.right), s.total))] for s in splits]
        steps += [table(["Split", "RSS below", "RSS above", "Total"], sums), f"{label(best)} has the least."]

    parent, added = rss(p.y), sum(rss(side) / len(side) for side in (best.left, best.right))
    about_medians = sum((v - median(side)) ** 2 for side in (best.left, best.right) for v in side)
    slips = [
        Mistake("MSEs added", added, "That adds the two sides' mean squared errors. RSS is not averaged."),
        Mistake("Medians for means", about_medians, "That measures from each side's median, not its mean."),
        Mistake("One side only", max(rss(best.left), rss(best.right)), "That counts one side's RSS only."),
    ]
    if p.ask == "rss":
        question, key = "What is the tree's residual sum of squares (RSS) on these rows?", best.total
        steps.append(rf"Add the two: $\text{{RSS}} {equals(key)}$.")
        mistakes = [
            *slips,
            Mistake("RSS before the split", parent, "That measures every row from the overall mean."),
            Mistake("Drop for RSS", parent - key, "That is how far the RSS falls, not what is left."),
        ]
    elif p.ask == "drop":
        question, key = "By how much does that split reduce the RSS?", parent - best.total
        steps.append(
            f"Unsplit, the mean is {decimal(mean(p.y))} and the RSS is {decimal(parent)}. "
            f"So the drop is ${decimal(parent)} - {decimal(best.total)} {equals(key)}$."
        )
        mistakes = [
            *(slip._replace(value=parent - slip.value) for slip in slips),
            Mistake("RSS for drop", best.total, "That is the RSS that is left, not how far it falls."),
            Mistake("Runner-up split", parent - second.total, f"That is for {label(second)}, a worse cut."),
        ]
    elif p.ask == "predict":
        question = f"What does the tree predict when {p.name} is {p.at:g}?"
        leaf, other = (best.left, best.right) if p.at < best.cut else (best.right, best.left)
        if p.at == float(best.cut) or len(leaf) == 1:
            raise Redraw("the new case is on the cut, or its leaf needs no averaging")
        key = mean(leaf)
        steps.append(
            f"The new case falls {'below' if p.at < best.cut else 'above'} the cut, where the mean is "
            f"$({' + '.join(map(str, leaf))})/{len(leaf)} {equals(key)}$."
        )
        runner_up = mean(second.left if p.at < second.cut else second.right)
        mistakes = [
            Mistake("Medians for means", median(leaf), "That is the leaf's median. It predicts its mean."),
            Mistake("Wrong side", mean(other), "That is the mean on the other side of the cut."),
            Mistake("Overall mean", mean(p.y), "That is the prediction before any split."),
            Mistake("Runner-up split", runner_up, f"That comes from {label(second)}, a worse cut."),
        ]
    else:
        question, key = "Which split does it make?", label(best)
        mistakes = [Mistake(name, label(split), why) for name, split, why in _wrong_rules(p, splits)]
    return Problem(
        setting=f"A regression tree predicts {story}, and is grown on these rows. {rule}\n\n"
        + table([p.name, response], zip(p.x, p.y, strict=True)),
        question=question,
        key=key,
        steps=steps,
        mistakes=[m for m in mistakes if m.value != key and (p.ask == "cut" or m.value > 0)],
        places=2,
        bounds=(min(p.y), max(p.y)) if p.ask == "predict" else (0, None),
        other_labels={label(s): f"It leaves an RSS of {roughly(s.total, 2)}, not the least." for s in splits},
        concepts=["regression-leaf", "regression-split-rss"]
        if p.ask == "predict"
        else ["regression-split-rss"],
    )


def _wrong_rules(p: Params, splits: list[Split]) -> list[tuple[str, Split, str]]:
    widest = max(splits, key=lambda s: p.x[len(s.left)] - p.x[len(s.left) - 1])
    by_mse = min(splits, key=lambda s: rss(s.left) / len(s.left) + rss(s.right) / len(s.right))
    return [
        ("Largest gap in x", widest, "No gap in the predictor is wider, but the responses decide the cut."),
        ("MSEs added", by_mse, "That minimizes the sum of the two MSEs, which ignores the sides' sizes."),
        ("Largest RSS", max(splits, key=lambda s: s.total), "That leaves the most RSS, not the least."),
    ]


def fit(p: Params) -> float | str:

    from sklearn.tree import DecisionTreeRegressor

    x = np.array(p.x)[:, None]
    model = DecisionTreeRegressor(max_depth=1).fit(x < p.at if p.ask == "rss" else x, p.y)
    if p.ask == "cut":
        return f"{p.name} < {model.tree_.threshold[0]:g}"
    if p.ask == "predict":
        return model.predict([[p.at]])[0]
    parent, left, right = model.tree_.impurity * model.tree_.n_node_samples
    return left + right if p.ask == "rss" else parent - left - right
