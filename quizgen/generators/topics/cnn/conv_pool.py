"""Convolution, ReLU and pooling by hand.

topic: cnn
concepts: convolution, pooling
difficulty: medium
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from quizgen.generators.problem import Mistake, Problem, Redraw, differing
from quizgen.generators.wording import decimal, listed, mean, summed, table

SCENARIOS = ("a scanned digit", "an X-ray", "a satellite image", "a spectrogram")
CORNERS = ((0, 0), (0, 1), (1, 0), (1, 1))
FLIPPED = "That flips the kernel. It is laid on the window as it stands."
SWAPPED = "That swaps the row and the column."
STRIDE = "The window moves 2 cells at a time."

Grid = Sequence[Sequence[int]]


class Params(NamedTuple):
    image: Grid
    kernel: Grid
    ask: str
    row: int = 0
    column: int = 0
    stride: int = 1
    bias: int = 0
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask = rng.choice(["cell", "relu", "max-pool", "mean-pool", "conv-pool"])
    size, stride = (2, 2) if "pool" in ask else rng.choice([(2, 1), (2, 2), (3, 1)])
    brightest = 40 if ask == "max-pool" else 5 if size == 3 else 9
    image = tuple(tuple(rng.choices(range(brightest + 1), k=4)) for _ in range(4))
    weights = [-1, 0, 1, 2] if size == 3 else [-2, -1, 1, 2, 3]
    kernel = tuple(tuple(rng.sample(weights, size)) for _ in range(size))
    # The top left cell would not show whether the window was moved correctly.
    row, column = rng.choice(list(product(range((4 - size) // stride + 1), repeat=2))[1:])
    bias = rng.choice([-6, -4, -3, -2, 2, 3, 5]) if ask == "relu" else 0
    return Params(image, kernel, ask, row, column, stride, bias, rng.randrange(len(SCENARIOS)))


def _patch(p: Params, row: int, column: int, stride: int) -> list[int]:
    """Row by row."""
    span = range(len(p.kernel))
    return [p.image[row * stride + i][column * stride + j] for i, j in product(span, span)]


def _dot(patch: Sequence[int], weights: Sequence[int]) -> int:
    return sum(cell * weight for cell, weight in zip(patch, weights, strict=True))


def _working(patch: Sequence[int], weights: Sequence[int]) -> str:
    products = summed(f"{weight}({cell})" for cell, weight in zip(patch, weights, strict=True) if weight)
    return f"${products} = {_dot(patch, weights)}$"


def solve(p: Params) -> Problem:
    problem = {"cell": _convolve, "relu": _convolve, "conv-pool": _convolve_and_pool}.get(p.ask, _pool)(p)
    grids, opening = {"Input": p.image}, rf"The input is a $4 \times 4$ patch of {SCENARIOS[p.scenario]}."
    if p.ask not in ("max-pool", "mean-pool"):
        grids["Kernel"] = p.kernel
        opening += f" The kernel slides over it, unflipped, with stride {p.stride} and no padding."
    tables = [_grid_table(name, grid) for name, grid in grids.items()]
    return replace(
        problem,
        setting="\n\n".join([f"{opening} {problem.setting}", *tables]),
        mistakes=differing(problem.key, problem.mistakes),
        places=2 if p.ask == "mean-pool" else 0,
        concepts=["pooling" if "pool" in p.ask else "convolution"],
    )


def _grid_table(name: str, grid: Grid) -> str:
    header = [name, *(f"Col {j}" for j in range(1, len(grid) + 1))]
    return table(header, [[f"Row {i}", *(f"${cell}$" for cell in row)] for i, row in enumerate(grid, 1)])


def _which_cell(p: Params) -> str:
    return f"What is the value in row {p.row + 1}, column {p.column + 1} of the output, counting from 1?"


def _window(p: Params) -> str:
    top, left, size = p.row * p.stride, p.column * p.stride, len(p.kernel)
    return (
        f"With stride {p.stride}, that cell's window covers rows {top + 1} to {top + size} and columns "
        f"{left + 1} to {left + size} of the input."
    )


def _pool(p: Params) -> Problem:
    name, pool, other = ("Max", max, mean) if p.ask == "max-pool" else ("Average", mean, max)
    statistic = "largest" if pool is max else "mean"
    patch, cells = _patch(p, p.row, p.column, 2), [cell for row in p.image for cell in row]
    return Problem(
        setting=rf"{name} pooling is applied with $2 \times 2$ windows and stride 2.",
        question=_which_cell(p),
        key=pool(patch),
        steps=[
            _window(p),
            f"It holds {listed(patch)}, whose {statistic} is {decimal(pool(patch))}.",
        ],
        mistakes=[
            Mistake(
                "Mean and max swapped",
                other(patch),
                f"That is the window's {'mean' if pool is max else 'largest value'}.",
            ),
            Mistake("Stride ignored", pool(_patch(p, p.row, p.column, 1)), STRIDE),
            Mistake("Window summed", sum(patch), "That is the window's sum."),
            Mistake("Row and column swapped", pool(_patch(p, p.column, p.row, 2)), SWAPPED),
            Mistake("Whole input pooled", pool(cells), "That pools the whole input. Only one window counts."),
        ],
        bounds=(0, max(cells)),
    )


def _convolve(p: Params) -> Problem:
    patch, weights = _patch(p, p.row, p.column, p.stride), [weight for row in p.kernel for weight in row]
    key = total = _dot(patch, weights)
    by_matrix = sum(sum(patch[i :: len(row)]) * sum(row) for i, row in enumerate(p.kernel))
    steps = [_window(p), f"Multiply each weight by the cell under it, and add: {_working(patch, weights)}."]
    mistakes = [
        Mistake("Kernel flipped", _dot(patch, weights[::-1]), FLIPPED),
        Mistake("Matrix product", by_matrix, "That adds up a matrix product. Multiply cell by cell."),
        Mistake("Stride ignored", _dot(_patch(p, p.row, p.column, 1), weights), STRIDE),
        Mistake("Row and column swapped", _dot(_patch(p, p.column, p.row, p.stride), weights), SWAPPED),
        Mistake(
            "Signs dropped",
            _dot(patch, [abs(w) for w in weights]),
            "That drops the minus signs of the weights.",
        ),
    ]
    if p.ask == "relu":
        key = max(0, total + p.bias)
        steps.append(rf"With the bias and ReLU, $\max(0, {summed([total, p.bias])}) = {key}$.")
        mistakes = [
            *(slip._replace(value=max(0, slip.value + p.bias)) for slip in mistakes),
            Mistake("ReLU skipped", total + p.bias, "ReLU turns a negative value into 0."),
            Mistake("Bias lost", max(0, total), "That leaves out the bias, which is added before ReLU."),
        ]
    return Problem(
        setting=f"A bias of ${p.bias}$ is added, and then ReLU is applied." if p.bias else "It has no bias.",
        question=_which_cell(p),
        key=key,
        steps=steps,
        mistakes=mistakes,
        bounds=(0 if p.ask == "relu" else None, None),
    )


def _convolve_and_pool(p: Params) -> Problem:
    patches, weights = [_patch(p, *corner, 2) for corner in CORNERS], [*p.kernel[0], *p.kernel[1]]
    cells = [max(0, _dot(patch, weights)) for patch in patches]
    if not any(cells):
        raise Redraw("every cell is switched off")
    unstrided = max(0, *(_dot(_patch(p, *corner, 1), weights) for corner in CORNERS))
    pooled_first = max(0, _dot([max(patch) for patch in patches], weights))
    return Problem(
        setting="It has no bias.",
        question=r"ReLU and then $2 \times 2$ max pooling follow. What single value is left?",
        key=max(cells),
        steps=[
            "For each of the four windows, multiply each weight by the cell under it, and add:",
            "\n".join(f"- {_working(patch, weights)}" for patch in patches),
            f"ReLU turns any negative value into 0, and pooling keeps the largest, {max(cells)}.",
        ],
        mistakes=[
            Mistake("Mean and max swapped", mean(cells), "Max pooling keeps the largest."),
            Mistake("Kernel flipped", max(0, *(_dot(patch, weights[::-1]) for patch in patches)), FLIPPED),
            Mistake("Pooled first", pooled_first, "The convolution comes before the pooling."),
            Mistake("Window summed", sum(cells), "Max pooling keeps only the largest."),
            Mistake("Stride ignored", unstrided, STRIDE),
        ],
    )


def fit(p: Params) -> float:
    from scipy.signal import correlate2d

    if p.ask in ("max-pool", "mean-pool"):
        window = sliding_window_view(np.array(p.image), (2, 2))[::2, ::2][p.row, p.column]
        return window.max() if p.ask == "max-pool" else window.mean()
    feature_map = correlate2d(p.image, p.kernel, mode="valid")[:: p.stride, :: p.stride]
    return {
        "cell": feature_map[p.row, p.column],
        "relu": (feature_map + p.bias).clip(0)[p.row, p.column],
        "conv-pool": feature_map.clip(0).max(),
    }[p.ask]
