"""One round of AdaBoost.

topic: boosting
concepts: adaboost
difficulty: hard
"""

from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from sympy import Rational, log, sqrt

from quizgen.generators.problem import Mistake, Problem, Redraw, differing
from quizgen.generators.topics.boosting._stumps import Stump, best_stump, missed_by, says, weights_after
from quizgen.generators.wording import decimal, equals, listed, summed, table, tex

SCENARIOS = (
    "faulty ($+1$) and sound ($-1$) parts",
    "spam ($+1$) and genuine ($-1$) emails",
    "late ($+1$) and punctual ($-1$) flights",
    "lapsed ($+1$) and renewed ($-1$) policies",
)
ROUNDS = {"error": (2, 3), "alpha": (1, 2, 3), "weight": (1, 2), "vote": (3,)}


class Params(NamedTuple):
    y: tuple[int, ...]
    """At x = 0, 1, 2 and so on."""
    stumps: tuple[Stump, ...]
    ask: str
    at: int = 0
    halved: bool = True
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask = rng.choice(list(ROUNDS))
    rounds = rng.choice(ROUNDS[ask])
    for _ in range(50):
        y, stumps = tuple(rng.choices([-1, 1], k=rng.randint(6, 10))), list[Stump]()
        while len(stumps) < rounds and (stump := best_stump(y, weights_after(y, stumps))):
            stumps.append(stump)
        if len(stumps) == rounds:
            at, halved = rng.randrange(len(y)), rng.random() < 0.5
            return Params(y, tuple(stumps), ask, at, halved, rng.randrange(len(SCENARIOS)))
    raise Redraw("no labels gave clear stumps")


def _rule(stump: Stump) -> str:
    return f"predicts ${stump[1]:+}$ if $x < {stump[0]}$ and ${-stump[1]:+}$ otherwise"


def _scale(p: Params) -> Rational:
    return Rational(1, 2 if p.halved else 1)


def _coefficient_rule(p: Params) -> str:
    formula = rf"$\alpha = {tex(_scale(p)) * p.halved}\ln((1 - \varepsilon)/\varepsilon)$"
    return rf"A stump with weighted error $\varepsilon$ gets the coefficient {formula}."


def solve(p: Params) -> Problem:
    problem = _vote(p) if p.ask == "vote" else _round(p)
    setting = f"AdaBoost is trained on {SCENARIOS[p.scenario]}. {problem.setting}"
    return replace(problem, setting=setting, mistakes=differing(problem.key, problem.mistakes))


def _round(p: Params) -> Problem:
    weights, missed = [Rational(w) for w in weights_after(p.y, p.stumps[:-1])], missed_by(p.y, p.stumps[-1])
    error, unweighted = sum(weights[x] for x in missed), Rational(len(missed), len(p.y))
    if p.ask == "weight":
        problem = _weight(p, error, weights[p.at], p.at in missed)
    else:
        problem = (_error if p.ask == "error" else _alpha)(p, error, unweighted)
    rows = [(x, f"${label:+}$", weights[x]) for x, label in enumerate(p.y)]
    total = f"{summed(tex(weights[x]) for x in missed)} = " * (len(missed) > 1) + tex(error)
    found = rf"The stump is wrong where $x$ is {listed(missed)}, so $\varepsilon = {total} {equals(error)}$."
    return replace(
        problem,
        setting=f"The table gives the weights at the start of round {len(p.stumps)}, whose stump "
        f"{_rule(p.stumps[-1])}.\n\n{table(['$x$', '$y$', 'Weight'], rows)}",
        steps=[found, *problem.steps],
        bounds=(0, None if p.ask == "alpha" else 1),
    )


def _error(p: Params, error: Rational, unweighted: Rational) -> Problem:
    mistakes = [
        Mistake("Unweighted error", unweighted, "Add the missed rows' weights, rather than count them."),
        Mistake("Accuracy for error", 1 - error, "That is the weight of the rows that it gets right."),
        Mistake("Divided by n again", error / len(p.y), "The weights already sum to 1."),
        Mistake("Odds for error", error / (1 - error), "That divides by the weight of the correct rows."),
    ]
    question = "What is the stump's weighted error?"
    return Problem(setting="", question=question, key=error, steps=[], mistakes=mistakes)


def _alpha(p: Params, error: Rational, unweighted: Rational) -> Problem:
    scale, odds = _scale(p), (1 - error) / error
    key = scale * log(odds)
    return Problem(
        setting="",
        question=rf"{_coefficient_rule(p)} What is this stump's $\alpha$?",
        key=key,
        steps=[
            rf"So $(1 - \varepsilon)/\varepsilon = {tex(odds)}$, and "
            rf"$\alpha = {tex(scale) * p.halved}\ln {tex(odds)} {equals(key)}$."
        ],
        mistakes=[
            _half_mixed_up(p, key),
            Mistake("Ratio inverted", -key, "A stump that beats chance has a positive coefficient."),
            Mistake("Logarithm dropped", scale * odds, "Take the natural logarithm of the ratio."),
            Mistake("Base-10 logarithm", key / log(10), "The logarithm is the natural one."),
            Mistake(
                "Unweighted error",
                scale * log(1 / unweighted - 1),
                "That uses the share of rows missed, not their weight.",
            ),
        ],
    )


def _weight(p: Params, error: Rational, old: Rational, is_missed: bool) -> Problem:
    def updated(ratio: Rational) -> Rational:
        return old * (ratio if is_missed else 1) / (error * ratio + 1 - error)

    odds, share = (1 - error) / error, error if is_missed else 1 - error
    key = updated(odds)
    raw = old * (sqrt(odds) ** (1 if is_missed else -1) if p.halved else odds ** int(is_missed))
    others = r", and each other row's by $e^{-\alpha}$" * p.halved
    return Problem(
        setting="",
        question=rf"{_coefficient_rule(p)} Each misclassified row's weight is multiplied by $e^{{\alpha}}$"
        f"{others}. Once the weights are rescaled to sum to 1, what is the weight at $x = {p.at}$?",
        key=key,
        steps=[
            rf"The update scales the missed rows by $(1 - \varepsilon)/\varepsilon = {tex(odds)}$ relative "
            "to the others, so each of the two groups ends with half of the weight.",
            f"This row is {'missed' if is_missed else 'classified correctly'}, and its group had weight "
            rf"${tex(share)}$. It keeps its share within the group, so it gets "
            rf"$\frac{{1}}{{2}} \times {tex(old)} \div {tex(share)} {equals(key)}$.",
        ],
        mistakes=[
            Mistake("Weights not normalized", raw, "That is the weight before the rescaling."),
            Mistake("Correct rows raised", updated(1 / odds), "The misclassified rows gain the weight."),
            Mistake("Group's weight for row's", Rational(1, 2), "The row's whole group shares that half."),
            _half_mixed_up(p, key)._replace(value=updated(odds**2 if p.halved else sqrt(odds))),
        ],
    )


def _half_mixed_up(p: Params, key: Rational) -> Mistake:
    why = rf"That uses $\alpha$ {'without' if p.halved else 'with'} the factor $\frac{{1}}{{2}}$."
    return Mistake("Factor ½ mixed up", key * 2 if p.halved else key / 2, f"{why} Follow the stated formula.")


def _vote(p: Params) -> Problem:
    errors = [
        Rational(sum(weights_after(p.y, p.stumps[:m])[x] for x in missed_by(p.y, stump)))
        for m, stump in enumerate(p.stumps)
    ]
    alphas, votes = [_scale(p) * log((1 - e) / e) for e in errors], [says(stump, p.at) for stump in p.stumps]
    terms = [alpha * vote for alpha, vote in zip(alphas, votes, strict=True)]
    key, by_error = sum(terms), sum(error * vote for error, vote in zip(errors, votes, strict=True))
    lines = [
        rf"- $h_{m}$ {_rule(stump)}, with $\varepsilon = {error}$"
        for m, (stump, error) in enumerate(zip(p.stumps, errors, strict=True), 1)
    ]
    coefficients = [
        rf"$\alpha_{m} = {tex(_scale(p)) * p.halved}\ln {tex((1 - error) / error)} {equals(alpha)}$"
        for m, (error, alpha) in enumerate(zip(errors, alphas, strict=True), 1)
    ]
    mistakes = [
        _half_mixed_up(p, key),
        Mistake("Unweighted vote", sum(votes), "Each vote is multiplied by its stump's coefficient."),
        Mistake("Signs ignored", sum(alphas), "A stump that predicts $-1$ subtracts its coefficient."),
        Mistake(
            "Errors for coefficients", by_error, r"The votes are weighted by $\alpha$, not by the error."
        ),
        Mistake("Ratio inverted", -key, "A stump that beats chance has a positive coefficient."),
    ]
    return Problem(
        setting=f"{_coefficient_rule(p)}\n\n" + "\n".join(lines),
        question=f"The ensemble's score is $\\sum_m \\alpha_m h_m(x)$. What is it at $x = {p.at}$?",
        key=key,
        steps=[
            f"The coefficients are {listed(coefficients)}.",
            f"At $x = {p.at}$ the stumps predict {listed(f'${vote:+}$' for vote in votes)}.",
            rf"So $\sum \alpha_m h_m(x) \approx {summed(map(decimal, terms))} \approx {decimal(key, 3)}$.",
        ],
        mistakes=mistakes,
        bounds=(None, None),
    )


def fit(p: Params) -> float:
    from sklearn.ensemble import AdaBoostClassifier
    from sklearn.tree import DecisionTreeClassifier

    X, rounds = [[x] for x in range(len(p.y))], len(p.stumps)
    if p.ask == "weight":

        class RecordingStump(DecisionTreeClassifier):  # type: ignore[misc]
            def fit(self, X: Any, labels: Any, sample_weight: Any) -> Any:
                self.row_weights_ = sample_weight.copy()
                return super().fit(X, labels, sample_weight)

        model = AdaBoostClassifier(RecordingStump(max_depth=1), n_estimators=rounds + 1).fit(X, p.y)
        return model.estimators_[rounds].row_weights_[p.at]
    model = AdaBoostClassifier(n_estimators=rounds).fit(X, p.y)
    alphas = model.estimator_weights_ / 2 if p.halved else model.estimator_weights_
    if p.ask == "vote":
        return alphas @ [stump.predict([[p.at]])[0] for stump in model.estimators_]
    return model.estimator_errors_[-1] if p.ask == "error" else alphas[-1]
