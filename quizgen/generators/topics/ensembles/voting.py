"""Hard and soft voting.

topic: ensembles
concepts: soft-voting, hard-voting
difficulty: easy
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from sympy import Rational

from quizgen.generators.problem import Mistake, Problem, Redraw, differing
from quizgen.generators.wording import decimal, equals, exact, listed, mean, roughly, summed, table

SCENARIOS = (
    ("a photograph", ("Cat", "Dog", "Fox")),
    ("tomorrow's weather", ("Sun", "Rain", "Snow")),
    ("a news story", ("Sport", "Arts", "Money")),
    ("a leaf", ("Oak", "Ash", "Elm")),
    ("a journey", ("Bus", "Car", "Train")),
)


class Params(NamedTuple):
    probabilities: tuple[tuple[float, ...], ...]
    """A row for each classifier."""
    classes: tuple[str, ...]
    ask: str
    target: int = 0
    weights: tuple[int, ...] | None = None
    subject: str = "a new case"


def draw(rng: Random) -> Params:
    ask, n = rng.choice(["hard", "soft", "mean", "weighted-mean"]), rng.randint(3, 5)
    subject, classes = rng.choice(SCENARIOS)
    shares = [(a, b, 10 - a - b) for a in range(1, 9) for b in range(1, 10 - a)]
    shares = [row for row in shares if _winner(row) is not None]
    for _ in range(200):
        rows = rng.choices(shares, k=n)
        winners = _winner(_votes(rows)), _winner([sum(column) for column in zip(*rows, strict=True)])
        if None not in winners and (winners[0] != winners[1] or "mean" in ask):
            weights = tuple(rng.randint(1, 4) for _ in rows) if ask == "weighted-mean" else None
            probabilities = tuple(tuple(share / 10 for share in row) for row in rows)
            return Params(probabilities, classes, ask, rng.randrange(3), weights, subject)
    raise Redraw("the two rules never disagreed")


def _winner(scores: Sequence[Rational]) -> int | None:
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


def _votes(rows: Sequence[Sequence[Rational]]) -> list[int]:
    return [sum(_winner(row) == k for row in rows) for k in range(len(rows[0]))]


def solve(p: Params) -> Problem:
    rows = [[exact(share) for share in row] for row in p.probabilities]
    lines = [
        [i, *row, *([p.weights[i - 1]] if p.weights else [])] for i, row in enumerate(p.probabilities, 1)
    ]
    setting = f"An ensemble of {len(rows)} models classifies {p.subject}. These are their probabilities.\n\n"
    setting += table(["Model", *p.classes, *(["Weight"] if p.weights else [])], lines)
    return _probability(p, rows, setting) if "mean" in p.ask else _class(p, rows, setting)


def _class(p: Params, rows: list[list[Rational]], setting: str) -> Problem:
    votes, means = _votes(rows), [mean(column) for column in zip(*rows, strict=True)]
    hard, soft = (p.classes[scores.index(max(scores))] for scores in (votes, means))
    if p.ask == "hard":
        key, rule, scores = hard, "Each model votes for its most probable class. The votes are", votes
        mistakes = [
            Mistake("Soft for hard voting", soft, "It has the highest mean probability, not the most votes.")
        ]
    else:
        key, rule, scores = soft, "Soft voting averages each class's probabilities. The means are", means
        mistakes = [
            Mistake("Hard for soft voting", hard, "It has the most votes, not the highest mean probability.")
        ]
    if (surest := _winner([max(column) for column in zip(*rows, strict=True)])) is not None:
        why = "It has the highest single probability, but every model has a say."
        mistakes += differing(key, [Mistake("Most confident model wins", p.classes[surest], why)])
    tally = listed(f"{roughly(score, 3)} for {name}" for name, score in zip(p.classes, scores, strict=True))
    lost = (
        "Another class has more votes." if p.ask == "hard" else "Another class has a higher mean probability."
    )
    return Problem(
        setting=setting,
        question=f"Which class does {p.ask} voting predict, with the models weighted equally?",
        key=key,
        steps=[f"{rule} {tally}.", f"So {key} wins."],
        mistakes=mistakes,
        other_labels=dict.fromkeys(p.classes, lost),
        concepts=[f"{p.ask}-voting"],
    )


def _probability(p: Params, rows: list[list[Rational]], setting: str) -> Problem:
    column, weights = [row[p.target] for row in rows], p.weights or (1,) * len(rows)
    terms = [weight * share for weight, share in zip(weights, column, strict=True)]
    key, name = sum(terms) / sum(weights), p.classes[p.target]
    backing = sum(weight for weight, row in zip(weights, rows, strict=True) if _winner(row) == p.target)
    mistakes = [
        Mistake("Sum for mean", sum(terms), f"Divide by {sum(weights)}, so that the classes total 1."),
        Mistake("Hard for soft voting", Rational(backing, sum(weights)), "That is its share of hard votes."),
        Mistake("Most confident model wins", max(column), "That is only the highest of its probabilities."),
    ]
    if p.weights:
        rule = f"Multiply each probability of {name} by its model's weight, and divide by the total weight:"
        mistakes += [
            Mistake("Weights ignored", mean(column), "That weights the models equally."),
            Mistake("Count for total weight", mean(terms), "Divide by the total weight, not by the count."),
        ]
    else:
        rule = f"Soft voting averages the models' probabilities of {name}:"
        by_classes = sum(terms) / len(p.classes)
        mistakes += differing(
            key,
            [
                Mistake(
                    "Divided by the classes", by_classes, "Divide by the number of models, not of classes."
                )
            ],
        )
    shown = [
        f"{weight}({decimal(share)})" if p.weights else decimal(share)
        for weight, share in zip(weights, column, strict=True)
    ]
    how = "these weights" if p.weights else "equal weights"
    return Problem(
        setting=setting,
        question=f"What probability does soft voting with {how} give to {name}?",
        key=key,
        steps=[rule, rf"$$\frac{{{summed(shown)}}}{{{sum(weights)}}} {equals(key)}$$"],
        mistakes=mistakes,
        bounds=(0, 1),
        concepts=["soft-voting"],
    )


def fit(p: Params) -> float | str:
    from sklearn.dummy import DummyClassifier
    from sklearn.ensemble import VotingClassifier
    from sklearn.frozen import FrozenEstimator

    X, y = [[0]] * len(p.classes), list(range(len(p.classes)))
    # A dummy fitted with these row weights predicts them as its probabilities.
    models = [FrozenEstimator(DummyClassifier().fit(X, y, sample_weight=row)) for row in p.probabilities]
    named = [(f"model{i}", model) for i, model in enumerate(models)]
    ensemble = VotingClassifier(named, voting="hard" if p.ask == "hard" else "soft", weights=p.weights).fit(
        X, y
    )
    if "mean" in p.ask:
        return ensemble.predict_proba([[0]])[0, p.target]
    return p.classes[ensemble.predict([[0]])[0]]
