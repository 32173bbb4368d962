"""A forward pass and one step of gradient descent.

topic: neural-networks
concepts: forward-pass, backpropagation, neuron-computation
difficulty: hard
"""

from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from sympy import Rational

from quizgen.generators.drawing.network import weighted
from quizgen.generators.problem import Figure, Mistake, Problem, Redraw, differing
from quizgen.generators.wording import equals, exact, factor, linear, summed

SCENARIOS = ("a shop's profit", "a change in temperature", "a share's return", "a machine's drift")


class Params(NamedTuple):
    hidden_weights: tuple[tuple[int, ...], ...]
    """A row for each input, and a column for each hidden unit."""
    hidden_biases: tuple[int, ...]
    output_weights: tuple[int, ...]
    output_bias: int
    x: tuple[int, ...]
    y: int
    rate: float
    ask: str
    source: int = 0
    unit: int = 0
    """The weight asked about leads into this hidden unit from input `source`, or out of it."""
    scenario: int = 0


class Pass(NamedTuple):
    sums: list[int]
    activations: list[int]
    output: int


def draw(rng: Random) -> Params:
    def small(count: int) -> tuple[int, ...]:
        return tuple(rng.sample([-3, -2, -1, 1, 2, 3], count))

    ask, rate = (
        rng.choice(["output", "loss", "output-weight", "hidden-weight"]),
        rng.choice([0.01, 0.02, 0.05, 0.1]),
    )
    for _ in range(50):
        p = Params((small(2), small(2)), small(2), small(2), small(1)[0], small(2), 0, rate, ask)
        sums, _, output = _forward(p)
        if min(sums) < 0 < max(sums):  # one unit on, one off, and neither at the kink
            unit = sums.index(min(sums) if rng.random() < 0.15 else max(sums))
            y, scenario = output + rng.choice([-5, -4, -3, -2, 2, 3, 4, 5]), rng.randrange(len(SCENARIOS))
            return p._replace(y=y, source=rng.randrange(2), unit=unit, scenario=scenario)
    raise Redraw("the ReLU never mattered")


def _forward(p: Params, *, relu: bool = True) -> Pass:
    first, second = p.hidden_weights
    sums = [a * p.x[0] + b * p.x[1] + bias for a, b, bias in zip(first, second, p.hidden_biases, strict=True)]
    activations = [max(total, 0) for total in sums] if relu else sums
    output = sum(v * h for v, h in zip(p.output_weights, activations, strict=True)) + p.output_bias
    return Pass(sums, activations, output)


def _asked(p: Params, *, relu: bool = True) -> Rational:
    sums, activations, output = _forward(p, relu=relu)
    error, v = output - p.y, p.output_weights[p.unit]
    slope = int(sums[p.unit] > 0 or not relu)
    return {
        "output": output,
        "loss": Rational(error**2, 2),
        "output-weight": v - exact(p.rate) * error * activations[p.unit],
        "hidden-weight": p.hidden_weights[p.source][p.unit]
        - exact(p.rate) * error * v * slope * p.x[p.source],
    }[p.ask]


def solve(p: Params) -> Problem:
    problem, (_, activations, output) = _update(p) if "weight" in p.ask else _result(p), _forward(p)
    steps, equations = [], []
    for i, weights in enumerate(zip(*p.hidden_weights, strict=True)):
        bias = p.hidden_biases[i]
        formula = linear(zip((*weights, bias), ("x_1", "x_2", ""), strict=True))
        equations.append(rf"h_{i + 1} &= \mathrm{{ReLU}}({formula}) \\")
        steps.append(rf"$$h_{i + 1} = \max(0, {_working(weights, p.x, bias)}) = {activations[i]}$$")
    formula = linear(zip((*p.output_weights, p.output_bias), ("h_1", "h_2", ""), strict=True))
    steps.append(rf"$$\hat y = {_working(p.output_weights, tuple(activations), p.output_bias)} = {output}$$")
    unbiased = p._replace(hidden_biases=(0, 0), output_bias=0)
    mistakes = [
        Mistake("ReLU skipped", _asked(p, relu=False), "A hidden unit with a negative sum gives 0."),
        Mistake("Biases lost", _asked(unbiased), "Each unit adds its bias to its weighted sum."),
    ]
    labels = [[[f"${w}$" for w in row] for row in p.hidden_weights], [[f"${v}$"] for v in p.output_weights]]
    paint = partial(weighted, names=[["$x_1$", "$x_2$"], ["$h_1$", "$h_2$"], [r"$\hat y$"]], weights=labels)
    return replace(
        problem,
        setting=f"A small network predicts {SCENARIOS[p.scenario]}. The diagram leaves out its biases.\n\n"
        rf"$$\begin{{aligned}} {' '.join(equations)} \hat y &= {formula} \end{{aligned}}$$",
        steps=[*steps, *problem.steps],
        mistakes=differing(problem.key, [*mistakes, *problem.mistakes]),
        places={"output": 0, "loss": 1}.get(p.ask, 3),
        bounds=(0 if p.ask == "loss" else None, None),
        figure=Figure("Two inputs feed two hidden units, which feed one output.", paint, (3.2, 1.7)),
        concepts=["backpropagation"] if "weight" in p.ask else ["forward-pass", "neuron-computation"],
    )


def _training_case(p: Params) -> str:
    return (
        f"A training case has $x_1 = {p.x[0]}$, $x_2 = {p.x[1]}$ and target $y = {p.y}$. "
        r"The loss is $L = \frac{1}{2}(\hat y - y)^2$."
    )


def _result(p: Params) -> Problem:
    key, steps = _asked(p), []
    mistakes = [
        Mistake("Output bias lost", _asked(p._replace(output_bias=0)), "The output has a bias too."),
        Mistake("Inputs swapped", _asked(p._replace(x=p.x[::-1])), "That puts $x_2$ where $x_1$ belongs."),
    ]
    if p.ask == "output":
        question = rf"What is $\hat y$ when $x_1 = {p.x[0]}$ and $x_2 = {p.x[1]}$?"
        mistakes.append(
            Mistake("ReLU on the output", max(key, 0), "The output unit has no ReLU, so it can be negative.")
        )
    else:
        question = f"{_training_case(p)} What is $L$ for this case?"
        steps.append(rf"So $L = \frac{{1}}{{2}}({_forward(p).output} - {factor(p.y)})^2 {equals(key)}$.")
        mistakes.append(Mistake("Factor 2", 2 * key, "The stated loss is half of the squared error."))
    return Problem(setting="", question=question, key=key, steps=steps, mistakes=mistakes)


def _update(p: Params) -> Problem:
    key, (sums, activations, output), j = _asked(p), _forward(p), p.unit
    error, chain = output - p.y, "the error times "
    if p.ask == "output-weight":
        edge, old, factors = rf"$h_{j + 1}$ to $\hat y$", p.output_weights[j], [error, activations[j]]
        chain += f"$h_{j + 1}$"
    else:
        edge, old = f"$x_{p.source + 1}$ to $h_{j + 1}$", p.hidden_weights[p.source][j]
        factors = [error, p.output_weights[j], int(sums[j] > 0), p.x[p.source]]
        chain += f"the weight out of $h_{j + 1}$, times the ReLU's slope, times $x_{p.source + 1}$"
    state = "on, so its ReLU has slope 1" if sums[j] > 0 else "off, so its ReLU has output 0 and slope 0"
    gradient, product = (old - key) / exact(p.rate), r" \times ".join(map(factor, factors))
    return Problem(
        setting="",
        question=f"{_training_case(p)} One step of gradient descent on this case, with learning rate "
        f"{p.rate}, updates all the weights at once. What does the weight from {edge} become?",
        key=key,
        steps=[
            rf"The error is $\hat y - y = {output} - {factor(p.y)} = {error}$. Unit $h_{j + 1}$ is {state}.",
            f"By the chain rule, the gradient is {chain}: ${product} = {gradient}$.",
            rf"The new weight is ${old} - {p.rate} \times {factor(gradient)} {equals(key)}$.",
        ],
        mistakes=[
            Mistake("Gradient ascent", 2 * old - key, "Descent subtracts the gradient."),
            Mistake("Factor 2", 2 * key - old, r"The loss's $\frac{1}{2}$ cancels the 2 from the square."),
            Mistake("Learning rate dropped", old - gradient, "Multiply the gradient by the learning rate."),
            Mistake("Chain cut short", old - exact(p.rate) * error, f"The gradient is {chain}."),
        ],
    )


def _working(weights: tuple[int, ...], values: tuple[int, ...], bias: int) -> str:
    return summed([*(f"{weight}({value})" for weight, value in zip(weights, values, strict=True)), bias])


def fit(p: Params) -> float:
    from sklearn.neural_network import MLPRegressor

    network = MLPRegressor(
        hidden_layer_sizes=[2], solver="sgd", learning_rate_init=p.rate, momentum=0, alpha=0
    )
    network.set_params(random_state=0).partial_fit([p.x], [p.y])  # makes the arrays that are set next
    network.coefs_[0][:], network.intercepts_[0][:] = p.hidden_weights, p.hidden_biases
    network.coefs_[1][:, 0], network.intercepts_[1][:] = p.output_weights, p.output_bias
    if p.ask == "output":
        return network.predict([p.x])[0]
    network.partial_fit([p.x], [p.y])
    return {
        "loss": network.loss_,
        "output-weight": network.coefs_[1][p.unit, 0],
        "hidden-weight": network.coefs_[0][p.source, p.unit],
    }[p.ask]
