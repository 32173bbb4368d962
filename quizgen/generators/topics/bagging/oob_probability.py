"""The chance that a row is out of the bag.

topic: bagging
concepts: oob-probability, in-bag-fraction, pasting
difficulty: medium
"""

from random import Random
from typing import NamedTuple

import numpy as np
from sympy import Rational, exp

from quizgen.generators.problem import Estimate, Mistake, Problem, Value
from quizgen.generators.wording import equals, tex

SCENARIOS = ("patients", "house sales", "insurance claims", "soil samples", "loan applications")
QUESTIONS = {
    "out": "What is the probability that a given row is out of bag for a given tree?",
    "in": "What is the probability that a given row is in a given tree's sample?",
    "distinct": "What is the expected number of distinct rows in one tree's sample?",
    "trees": "What is the expected number of trees for which a given row is out of bag?",
}
SAMPLED_BAGS = 400


class Params(NamedTuple):
    n: int
    draws: int
    ask: str
    trees: int = 100
    pasting: bool = False
    scenario: int = 0


def draw(rng: Random) -> Params:
    n = rng.choice((*range(3, 17), 18, 20, 24, 25, 30, 40, 50, 60, 80, 100))
    ask = rng.choice(list(QUESTIONS))
    pasting = ask != "distinct" and n >= 8 and rng.random() < 0.25
    draws = rng.randint(n // 2, n - 1) if pasting or (n >= 8 and rng.random() < 0.5) else n
    trees = rng.choice((20, 25, 40, 50, 60, 80, 100, 150, 200, 250, 300, 500))
    return Params(n, draws, ask, trees, pasting, rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    n, m = p.n, p.draws
    if p.pasting:
        out = Rational(n - m, n)
        steps = [
            f"Without replacement, a sample holds {m} different rows of the {n}, all equally likely.",
            rf"So a given row is left out with probability $q = 1 - \frac{{{m}}}{{{n}}} {equals(out, 6)}$.",
        ]
    else:
        out = Rational(n - 1, n) ** m
        missed = tex(Rational(n - 1, n))
        steps = [
            rf"One draw misses a given row with probability $1 - \frac{{1}}{{{n}}} = {missed}$.",
            f"The {m} draws are independent, so all of them miss it with probability "
            rf"$q = \left({missed}\right)^{{{m}}} {equals(out, 6)}$.",
        ]
    scale, places = {"distinct": (n, 2), "trees": (p.trees, 1)}.get(p.ask, (1, 3))

    def answer(chance_out: Value) -> Value:
        return scale * (chance_out if p.ask in ("out", "trees") else 1 - chance_out)

    key = answer(out)
    if p.ask != "out":
        last = {
            "in": "It is in the sample otherwise: $1 - q",
            "distinct": f"Each of the {n} rows is in the sample with probability $1 - q$: ${n}(1 - q)",
            "trees": f"That holds for each of the {p.trees} trees, so we expect ${p.trees}q",
        }[p.ask]
        steps.append(f"{last} {equals(key)}$.")
    slips = [Mistake(name, answer(chance), why) for name, chance, why in _wrong_chances(p, out)]
    forest = f"Each of {p.trees} bagged trees" if p.ask == "trees" else "Each tree of a bagged ensemble"
    return Problem(
        setting=f"A training set has one row for each of {n} {SCENARIOS[p.scenario]}. {forest} is grown on "
        f"its own sample of {m} rows, drawn at random with{'out' * p.pasting} replacement.",
        question=QUESTIONS[p.ask],
        key=key,
        steps=steps,
        # For some n a rule of thumb is as good as exact, and then it is no mistake.
        mistakes=[slip for slip in slips if abs(float(slip.value) - float(key)) > 2 / 10**places],
        places=places,
        bounds=(1, m) if p.ask == "distinct" else (0, scale),
        concepts=[
            "pasting" if p.pasting else "oob-probability" if p.ask in ("out", "trees") else "in-bag-fraction"
        ],
    )


def _wrong_chances(p: Params, out: Rational) -> list[Mistake]:
    """What each mistake takes for the chance that a row is left out."""
    n, m, missed = p.n, p.draws, Rational(p.n - 1, p.n)
    used, wanted = ("in the bag", "out of it") if p.ask in ("out", "trees") else ("out of the bag", "in it")
    wrong = [
        Mistake("In and out swapped", 1 - out, f"That uses the chance of being {used}, not {wanted}."),
        Mistake("One draw only", missed, f"That allows for one draw, but the sample has {m}."),
    ]
    if p.pasting:
        why = "That is for draws with replacement. Here no row can be drawn twice."
        wrong.append(Mistake("Replacement assumed", missed**m, why))
    elif m < n or p.ask == "distinct":
        why = "That treats every draw as a new row. With replacement, rows can repeat."
        wrong.append(Mistake("Repeats ignored", Rational(n - m, n), why))
    if m < n:
        why = f"That is for {n} draws with replacement, but each sample has {m} rows."
        return [*wrong, Mistake("Full bootstrap assumed", missed**n, why)]
    why = f"One third out of bag is only a rule of thumb. Work it out for $n = {n}$."
    wrong.append(Mistake("Exactly one third", Rational(1, 3), why))
    if n <= 20:
        why = f"The chance of being left out nears $1/e$ only as $n$ grows. Here $n = {n}$."
        wrong.append(Mistake("Large-sample limit", exp(-1), why))
    if n <= 4:
        why = "$(1/n)^n$ is the chance that every draw picks the row, not that every draw misses it."
        wrong.append(Mistake("Picked every time", Rational(1, n) ** n, why))
    return wrong


def fit(p: Params) -> float:
    from scipy.stats import binom, hypergeom

    out = hypergeom.pmf(0, p.n, 1, p.draws) if p.pasting else binom.pmf(0, p.draws, 1 / p.n)
    return {"out": out, "in": 1 - out, "distinct": p.n * (1 - out), "trees": p.trees * out}[p.ask]


def sampled_fit(p: Params) -> Estimate:
    from sklearn.dummy import DummyRegressor
    from sklearn.ensemble import BaggingRegressor

    model = BaggingRegressor(
        DummyRegressor(), SAMPLED_BAGS, max_samples=p.draws, bootstrap=not p.pasting, random_state=0
    )
    bags = model.fit(np.zeros((p.n, 1)), np.zeros(p.n)).estimators_samples_
    # Rows are alike, so a bag's share of the rows estimates the chance for any one of them.
    inside = np.array([len(set(bag)) for bag in bags]) / p.n
    seen = {"out": 1 - inside, "in": inside, "distinct": p.n * inside, "trees": p.trees * (1 - inside)}[p.ask]
    return Estimate(seen.mean(), seen.std(ddof=1) / np.sqrt(SAMPLED_BAGS))
