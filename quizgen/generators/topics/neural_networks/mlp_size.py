"""Counting a network's parameters.

topic: neural-networks
concepts: parameter-count, mlp-structure
difficulty: easy
"""

from functools import partial
from itertools import pairwise
from math import prod
from random import Random
from typing import NamedTuple

import numpy as np

from quizgen.generators.drawing.network import layers
from quizgen.generators.problem import Figure, Mistake, Problem, differing
from quizgen.generators.wording import counted, listed, summed

SCENARIOS = ("sensor readings", "survey answers", "blood test results", "weather measurements")


class Params(NamedTuple):
    widths: tuple[int, ...]
    ask: str
    mirrored: bool = False
    """An autoencoder, of which the prompt gives only the encoder."""
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask, mirrored = rng.choice(["total", "total", "weights", "biases", "first-layer"]), rng.random() < 0.25
    sizes = [2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 30, 50]
    if mirrored:
        encoder = sorted(rng.sample(sizes, rng.randint(2, 3)), reverse=True)
        widths = [*encoder, *encoder[-2::-1]]
    else:
        widths = [*rng.sample(sizes, rng.randint(2, 4)), rng.choice([1, 1, 2, 3, 4])]
    return Params(tuple(widths), ask, mirrored, rng.randrange(len(SCENARIOS)))


def solve(p: Params) -> Problem:
    inputs, *hidden, outputs = p.widths
    widths = p.widths[:2] if p.ask == "first-layer" else p.widths
    weights, biases = sum(a * b for a, b in pairwise(widths)), sum(widths[1:])
    products = summed(rf"{a} \times {b}" for a, b in pairwise(widths))
    weight_step = f"Each unit has a weight from every unit of the layer before: ${products} = {weights}$."
    bias_step = f"There is one bias for each hidden or output unit: ${summed(widths[1:])} = {biases}$."
    if p.ask == "first-layer":
        bias_step = f"The layer also has {biases} biases, one for each unit."
    extra = 0 if p.ask == "weights" else biases
    multiplied = Mistake(
        "All widths multiplied", prod(widths) + extra, "Weights join only neighbouring layers."
    )
    added = Mistake(
        "Widths added", sum(widths) + extra, "Between two layers there is a weight for every pair."
    )
    key = {"weights": weights, "biases": biases}.get(p.ask, weights + biases)
    bias_slips = [
        Mistake("Input biases", key + inputs, "Inputs only pass values on, so they have no biases."),
        Mistake("One bias a layer", key - biases + len(widths) - 1, "Each unit has a bias of its own."),
    ]
    if p.ask != "first-layer":
        bias_slips.append(Mistake("Output biases lost", key - outputs, "Output units have biases too."))
    if p.ask == "weights":
        question, steps = "How many weights does the network have, not counting biases?", [weight_step]
        mistakes = [
            Mistake("Biases included", weights + biases, "That counts the biases too."),
            Mistake(
                "Output weights lost", key - hidden[-1] * outputs, "Weights lead into the output layer too."
            ),
            multiplied,
            added,
        ]
    elif p.ask == "biases":
        question, steps = "How many biases does the network have?", [bias_step]
        mistakes = [
            *bias_slips,
            Mistake("One bias a weight", weights, "A bias belongs to a unit, not a link."),
        ]
    else:
        question = "How many parameters (weights and biases) does the whole network have?"
        if p.ask == "first-layer":
            layer = "first hidden layer" if hidden[1:] else "hidden layer"
            question = f"How many parameters (incoming weights and biases) does the {layer} have?"
        steps = [weight_step, bias_step, f"Together that is ${weights} + {biases} = {key}$."]
        no_biases = Mistake("Biases left out", weights, "That counts only the weights.")
        mistakes = [no_biases, *bias_slips, multiplied, added]
    described = hidden[: len(hidden) // 2 + 1] if p.mirrored else hidden
    middle = f"{'hidden layers' if described[1:] else 'a hidden layer'} of {listed(described)} units"
    shape = (
        f"network takes {inputs} {SCENARIOS[p.scenario]} through {middle} to {counted(outputs, 'output')}."
    )
    if p.mirrored:
        shape = (
            f"autoencoder encodes {inputs} {SCENARIOS[p.scenario]} through {middle}. "
            f"The layer of {described[-1]} is the code. The decoder mirrors the encoder, "
            "with weights of its own."
        )
    roles = ["Input", *["Hidden"] * len(hidden), "Output"]
    captions = [f"{role}\n{width}" for role, width in zip(roles, p.widths, strict=True)]
    paint = partial(layers, widths=p.widths, captions=captions)
    return Problem(
        setting=f"A fully connected {shape} Each hidden or output unit has a bias.",
        question=question,
        key=key,
        steps=steps,
        mistakes=differing(key, mistakes),
        places=0,
        bounds=(1, None),
        figure=Figure(f"Fully connected layers of {listed(p.widths)} units.", paint, (3.6, 2.2)),
    )


def fit(p: Params) -> float:
    from sklearn.neural_network import MLPRegressor

    inputs, *hidden, outputs = p.widths
    X, y = np.zeros((2, inputs)), np.zeros((2, outputs)).squeeze()
    network = MLPRegressor(hidden_layer_sizes=hidden, random_state=0).partial_fit(X, y)
    arrays = {
        "weights": network.coefs_,
        "biases": network.intercepts_,
        "total": network.coefs_ + network.intercepts_,
        "first-layer": [network.coefs_[0], network.intercepts_[0]],
    }[p.ask]
    return sum(array.size for array in arrays)
