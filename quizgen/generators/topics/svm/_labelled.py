"""Points of two classes in the plane, as the support vector questions show them."""

from collections.abc import Sequence

from quizgen.generators.problem import Value
from quizgen.generators.wording import linear, table

Points = tuple[tuple[int, int], ...]

SCENARIOS = (
    "ripe fruit ($y = +1$) from unripe ($y = -1$)",
    "forged notes ($y = +1$) from genuine ones ($y = -1$)",
    "cracked tiles ($y = +1$) from sound ones ($y = -1$)",
    "infected cells ($y = +1$) from healthy ones ($y = -1$)",
)


def score_formula(w1: Value, w2: Value, b: Value) -> str:
    return linear([(w1, "x_1"), (w2, "x_2"), (b, "")])


def classes(y: Sequence[int]) -> list[str]:
    return ["y = +1" if label > 0 else "y = −1" for label in y]


def point_table(points: Points, y: Sequence[int]) -> str:
    rows = [(i + 1, *point, f"${y[i]:+}$") for i, point in enumerate(points)]
    return table(["Point", "$x_1$", "$x_2$", "$y$"], rows)
