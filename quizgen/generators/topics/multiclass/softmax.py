"""Probabilities from softmax scores.

topic: multiclass
concepts: softmax
difficulty: easy
"""

from random import Random
from typing import NamedTuple

import numpy as np
from sympy import exp, log

from quizgen.generators.problem import Mistake, Problem, differing
from quizgen.generators.wording import decimal, equals, listed, table

SCENARIOS = (
    ("a photograph", ("Cat", "Dog", "Fox", "Hare")),
    ("a news story", ("Sport", "Arts", "Money", "Science")),
    ("a sentence", ("French", "Dutch", "Polish", "Czech")),
    ("a recording", ("Piano", "Violin", "Flute", "Harp")),
)


class Params(NamedTuple):
    numbers: tuple[int, ...]
    as_logs: bool
    """Whether the scores are the logarithms of the numbers, or the numbers themselves."""
    ask: str
    target: int
    rival: int = 0
    scenario: int = 0


def draw(rng: Random) -> Params:
    classes, as_logs = rng.randint(3, 4), rng.random() < 0.6
    numbers = rng.sample(range(2, 13) if as_logs else range(-1, 4), classes)
    ask, (target, rival) = rng.choice(["probability", "odds", "ratio", "loss"]), rng.sample(range(classes), 2)
    return Params(tuple(numbers), as_logs, ask, target, rival, rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    subject, names = SCENARIOS[p.scenario]
    scores = [log(number) if p.as_logs else number for number in p.numbers]
    raised = [exp(score) for score in scores]
    name, own, total = names[p.target], raised[p.target], sum(raised)
    chance, sigmoid, about = own / total, own / (1 + own), "" if p.as_logs else "about "
    steps = [
        "Softmax turns each score $z$ into $e^z$, and divides by the total."
        + r" Here $e^{\ln a} = a$." * p.as_logs,
        f"The values of $e^z$ are {about}{listed(map(decimal, raised))}, with total {decimal(total)}.",
    ]

    def divided(top: object, bottom: object) -> str:
        return f"{decimal(top)}/{decimal(bottom)}"

    sign = equals if p.as_logs else lambda value: rf"\approx {decimal(value)}"
    as_probability = f"The probability of {name} is ${divided(own, total)} {sign(chance)}$."
    wrong_chances = [
        Mistake("Separate sigmoids", sigmoid, "A sigmoid of one score ignores the other classes.")
    ]
    if min(scores) > 0:
        unraised = scores[p.target] * exp(0) / sum(scores)
        wrong_chances.append(
            Mistake("Scores not exponentiated", unraised, "Exponentiate before normalizing.")
        )
    negated = (1 / own) / sum(1 / value for value in raised)
    wrong_chances.append(Mistake("Scores negated", negated, "Softmax uses $e^{z}$, not $e^{-z}$."))
    if p.ask == "probability":
        key, question = chance, f"What probability does it give to {name}?"
        steps.append(as_probability)
        mistakes = [
            *wrong_chances,
            Mistake("Not normalized", own, "Divide by the total, so that the probabilities sum to 1."),
            Mistake("Own class left out", own / (total - own), "The total includes the class's own term."),
        ]
    elif p.ask == "odds":
        key, question = own / (total - own), f"What are the odds $p/(1 - p)$ of {name}, as one number?"
        steps.append(
            f"In $p/(1 - p)$ the total cancels, leaving the value for {name} over the sum of the others: "
            f"${divided(own, total - own)} {sign(key)}$."
        )
        mistakes = [
            *(slip._replace(value=slip.value / (1 - slip.value)) for slip in wrong_chances),
            Mistake("Probability for odds", chance, "That is $p$ itself."),
            Mistake("Odds against", 1 / key, "That is $(1 - p)/p$."),
        ]
    elif p.ask == "ratio":
        other, gap = raised[p.rival], scores[p.target] - scores[p.rival]
        key, question = own / other, f"What is the probability of {name} divided by that of {names[p.rival]}?"
        # Dividing the rounded values of e^z can miss the key by more than its tolerance.
        working = (
            divided(own, other)
            if p.as_logs
            else f"e^{{{scores[p.target]}}}/e^{{{scores[p.rival]}}} = e^{{{gap}}}"
        )
        steps.append(f"Both probabilities are divided by that total, so it cancels: ${working} {sign(key)}$.")
        mistakes = [
            Mistake("Ratio inverted", 1 / key, f"That divides by the probability of {name}."),
            Mistake("Separate sigmoids", sigmoid * (1 + other) / other, wrong_chances[0].why),
            Mistake("Share of the pair", own / (own + other), "That divides by the two probabilities' sum."),
            *(
                [Mistake("Log of the ratio", gap, "The gap in scores must be exponentiated.")]
                if gap > 0
                else []
            ),
        ]
    else:
        key = -log(chance)
        question = f"The true class is {name}. What is the cross-entropy loss, using natural logarithms?"
        steps += [
            as_probability,
            f"The loss is minus the logarithm of that probability, about {decimal(key)}.",
        ]
        mistakes = [
            *(slip._replace(value=-log(slip.value)) for slip in wrong_chances),
            Mistake("Base-2 logarithm", key / log(2), "That is in bits. Use the natural logarithm."),
            Mistake("Logarithm dropped", 1 - chance, "That is the probability given to the wrong classes."),
        ]
    written = [rf"$\ln {number}$" if p.as_logs else f"${number}$" for number in p.numbers]
    return Problem(
        setting=f"A classifier scores {subject} and passes the scores through softmax.\n\n"
        + table(["Class", "Score"], zip(names, written, strict=False)),
        question=question,
        key=key,
        steps=steps,
        mistakes=differing(key, mistakes),
        bounds=(0, 1 if p.ask == "probability" else None),
    )


def fit(p: Params) -> float:
    from sklearn.linear_model import LogisticRegression
    from sklearn.metrics import log_loss

    model = LogisticRegression()
    model.classes_, model.coef_ = np.arange(len(p.numbers)), np.zeros((len(p.numbers), 1))
    model.intercept_ = np.log(p.numbers) if p.as_logs else np.array(p.numbers)
    chances = model.predict_proba([[0]])[0]
    return {
        "probability": chances[p.target],
        "odds": chances[p.target] / (1 - chances[p.target]),
        "ratio": chances[p.target] / chances[p.rival],
        "loss": log_loss([p.target], [chances], labels=model.classes_),
    }[p.ask]
