"""The size of a convolutional layer.

topic: cnn
concepts: padding, stride, filter-depth, weight-sharing, receptive-field, pooling
difficulty: medium
"""

from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from quizgen.generators.problem import Mistake, Problem, differing
from quizgen.generators.wording import counted

SCENARIOS = (
    ("a greyscale scan", 1),
    ("a colour photograph", 3),
    ("a satellite image", 4),
    ("a feature stack", 8),
)
CONCEPTS = {
    "side": ("padding", "stride"),
    "pooled": ("pooling", "stride"),
    "values": ("filter-depth",),
    "parameters": ("weight-sharing",),
    "field": ("receptive-field",),
}


class Params(NamedTuple):
    side: int
    kernel: int
    pad: int
    stride: int
    channels: int
    filters: int
    ask: str
    second_kernel: int = 3
    subject: str = "an image"


def draw(rng: Random) -> Params:
    ask, (subject, channels), kernel = (
        rng.choice(list(CONCEPTS)),
        rng.choice(SCENARIOS),
        rng.choice([3, 3, 5, 7]),
    )
    side = rng.choice([12, 14, 15, 16, 20, 24] if ask == "values" else [28, 30, 32, 36, 40, 45, 48, 50, 64])
    pad, stride, filters = (
        rng.randint(0, kernel // 2),
        rng.randint(1, 3),
        rng.choice([5, 6, 10, 12, 16, 20, 32]),
    )
    return Params(side, kernel, pad, stride, channels, filters, ask, rng.choice([2, 3, 4, 5]), subject)


def solve(p: Params) -> Problem:
    problem = {"parameters": _parameters, "field": _field}.get(p.ask, _output)(p)
    padding = f"{counted(p.pad, 'cell')} of zero padding on every side" if p.pad else "no padding"
    return replace(
        problem,
        setting=rf"A convolutional layer takes {p.subject} of ${p.side} \times {p.side}$ cells with "
        rf"{counted(p.channels, 'channel')}. It has {p.filters} filters of size ${p.kernel} \times "
        f"{p.kernel}$, stride {p.stride} and {padding}. A window that does not fit is dropped.",
        mistakes=differing(problem.key, problem.mistakes),
        places=0,
        bounds=(1, None),
        concepts=CONCEPTS[p.ask],
    )


def _output(p: Params) -> Problem:
    n, k, pad, stride = p.side, p.kernel, p.pad, p.stride
    travel = n + 2 * pad - k
    key = side = travel // stride + 1
    question = "How many cells wide is each feature map that it outputs?"
    steps = [
        "Add the padding at both ends and subtract the filter's width to see how far the filter can move. It "
        "has one position at the start, and one more for each whole stride:",
        rf"$$\left\lfloor \frac{{{n} + 2 \times {pad} - {k}}}{{{stride}}} \right\rfloor + 1 = {side}$$",
    ]
    mistakes = [
        Mistake("First position lost", side - 1, "Count the starting position as well as the moves."),
        Mistake("Padding on one side", (travel - pad) // stride + 1, "Padding is added at both ends."),
        Mistake("Stride ignored", travel + 1, f"The filter moves {stride} cells at a time."),
        Mistake("Rounded up", -(-travel // stride) + 1, "A last window that does not fit is dropped."),
        Mistake("Filter size ignored", (n + 2 * pad) // stride, "The whole filter must fit in the input."),
    ]
    if p.ask == "pooled":
        key = side // 2
        question = (
            r"Unpadded $2 \times 2$ max pooling with stride 2 follows. How many cells wide is its output?"
        )
        steps.append(rf"Pooling then leaves $\lfloor {side}/2 \rfloor = {key}$.")
        mistakes = [
            *(slip._replace(value=slip.value // 2) for slip in mistakes),
            Mistake("Pooling left out", side, "That is the width before pooling."),
            Mistake("Pooling stride ignored", side - 1, "The pooling window moves 2 cells at a time."),
            Mistake("Side quartered", side // 4, "Pooling quarters the area, but only halves the side."),
        ]
    elif p.ask == "values":
        key, question = side**2 * p.filters, "How many numbers are there in the layer's whole output?"
        steps.append(
            rf"Each filter gives one square map, so there are ${side}^2 \times {p.filters} = {key}$ numbers."
        )
        mistakes = [
            *(slip._replace(value=slip.value**2 * p.filters) for slip in mistakes),
            Mistake("Input depth kept", side**2 * p.channels, "The output has one map for each filter."),
            Mistake("Map for each channel", key * p.channels, "A filter sums its channels into one map."),
        ]
    return Problem(setting="", question=question, key=key, steps=steps, mistakes=mistakes)


def _parameters(p: Params) -> Problem:
    k, side = p.kernel, (p.side + 2 * p.pad - p.kernel) // p.stride + 1
    each = k * k * p.channels
    key = (each + 1) * p.filters
    return Problem(
        setting="",
        question="With one bias for each filter, how many parameters does the layer have?",
        key=key,
        steps=[
            rf"A filter spans every channel, so it has ${k}^2 \times {p.channels} = {each}$ weights.",
            "They and the filter's bias are reused at every position, so the total is"
            rf" $({each} + 1) \times {p.filters} = {key}$.",
        ],
        mistakes=[
            Mistake("Channels lost", (k * k + 1) * p.filters, "A filter has weights for every channel."),
            Mistake("Biases left out", each * p.filters, "Each filter also has a bias."),
            Mistake("Weights per position", key * side**2, "The same weights serve at every position."),
            Mistake("Bias per channel", (each + p.channels) * p.filters, "A filter has only one bias."),
            Mistake("One filter only", each + 1, "Each filter has weights of its own."),
        ],
    )


def _field(p: Params) -> Problem:
    k, second, stride = p.kernel, p.second_kernel, p.stride
    key = k + (second - 1) * stride
    return Problem(
        setting="",
        question=rf"A second layer applies ${second} \times {second}$ filters to its output. Away from the "
        "borders, how many cells wide is the patch of the original input that one "
        "second-layer cell depends on?",
        key=key,
        steps=[
            f"The cell sees {second} neighbouring first-layer cells across. The first of them covers {k} "
            f"input cells, and each further one reaches {stride} beyond the last.",
            rf"So the receptive field is ${k} + {second - 1} \times {stride} = {key}$ cells wide.",
        ],
        mistakes=[
            Mistake("Sizes multiplied", k * second, "Neighbouring first-layer windows overlap."),
            Mistake("Stride ignored", k + second - 1, f"The first layer's windows start {stride} apart."),
            Mistake("One stride too many", key + stride, "There is one stride fewer than there are windows."),
            Mistake("Last layer only", second, "That is its width in the first layer's output."),
            Mistake("First layer only", k, "That is what one first-layer cell sees."),
        ],
    )


def windows(cells: Any, size: int, stride: int) -> Any:
    return sliding_window_view(cells, (size, size), axis=(0, 1))[::stride, ::stride]


def fit(p: Params) -> float:
    if p.ask == "field":
        pixels = np.arange(p.side**2).reshape(p.side, p.side)
        seen = windows(windows(pixels, p.kernel, p.stride), p.second_kernel, 1)[0, 0]
        return len(np.unique(seen // p.side))
    image = np.pad(np.ones((p.side, p.side, p.channels)), [(p.pad, p.pad), (p.pad, p.pad), (0, 0)])
    patches = windows(image, p.kernel, p.stride)
    weights, biases = np.ones((*patches[0, 0].shape, p.filters)), np.ones(p.filters)
    maps = np.tensordot(patches, weights, axes=3) + biases
    return {
        "side": len(maps),
        "pooled": len(windows(maps, 2, 2)),
        "values": maps.size,
        "parameters": weights.size + biases.size,
    }[p.ask]
