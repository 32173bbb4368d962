"""Predicting from the nearest neighbours.

topic: knn
concepts: knn-prediction, knn-distance, knn-scaling
difficulty: medium
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from sympy import Rational

from quizgen.generators.drawing.scatter import scatter
from quizgen.generators.problem import Figure, Mistake, Problem, Redraw, Value, differing
from quizgen.generators.wording import decimal, equals, listed, mean, summed, table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SCENARIOS = (
    ("wines", "price", ("Red", "White", "Rosé")),
    ("saplings", "height", ("Oak", "Ash", "Elm")),
    ("customers", "spend", ("Stay", "Switch", "Leave")),
    ("songs", "rating", ("Jazz", "Folk", "Rock")),
)
METRICS = {1: "Manhattan", 2: "Euclidean"}
ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth"}
CONCEPTS = {
    "neighbour": "knn-distance",
    "distance": "knn-distance",
    "label": "knn-prediction",
    "mean": "knn-prediction",
    "scaled": "knn-scaling",
}


class Params(NamedTuple):
    points: tuple[tuple[int, int], ...]
    query: tuple[int, int]
    k: int
    power: int
    ask: str
    y: tuple[int, ...] = ()
    labels: tuple[str, ...] = ()
    scenario: int = 0


def draw(rng: Random) -> Params:
    ask, scenario = rng.choice(list(CONCEPTS)), rng.randrange(len(SCENARIOS))
    n, classes = 7 if ask == "label" else 6, SCENARIOS[scenario][2]
    first, second, unit = rng.sample(range(9), n), rng.choices(range(8), k=n), 1
    if ask == "scaled":  # a range of 10 units keeps the scaled values round
        first, second = (rng.sample([0, 10, *rng.sample(range(1, 10), n - 2)], n) for _ in range(2))
        unit = rng.choice([10, 20, 100])
    points = tuple(zip(first, [unit * value for value in second], strict=True))
    query, k = (rng.randint(2, 6), unit * rng.randint(2, 6)), rng.choice([3, 5] if n == 7 else [2, 3, 3, 4])
    y = tuple(rng.sample(range(10, 50), n)) if ask in ("mean", "scaled") else ()
    labels = tuple(rng.sample([*classes * 2, rng.choice(classes)], n)) if ask == "label" else ()
    return Params(points, query, k, rng.choice([1, 2]), ask, y, labels, scenario)


def _ranges(p: Params) -> list[int]:
    return [max(column) - min(column) for column in zip(*p.points, strict=True)]


def _costs(p: Params) -> list[Rational]:
    """Distances, left squared where they are Euclidean."""
    units = _ranges(p) if p.ask == "scaled" else [1, 1]
    return [
        sum(Rational(abs(a - b), unit) ** p.power for a, b, unit in zip(point, p.query, units, strict=True))
        for point in p.points
    ]


def _nearest(p: Params) -> list[int]:
    """Nearest first, or nobody where the last place is tied."""
    costs = _costs(p)
    order = sorted(range(len(costs)), key=costs.__getitem__)
    return [] if p.k < len(costs) and costs[order[p.k - 1]] == costs[order[p.k]] else order[: p.k]


def _answer(p: Params) -> Value | None:
    """None where a tie leaves it open."""
    costs, rows = _costs(p), _nearest(p)
    if p.ask == "distance":
        return sorted(costs)[p.k - 1] ** Rational(1, p.power)
    if not rows:
        return None
    if p.ask == "neighbour":
        return f"Point {rows[-1] + 1}" if costs.count(costs[rows[-1]]) == 1 else None
    if p.y:
        return mean([p.y[i] for i in rows])
    (label, most), *others = Counter(p.labels[i] for i in rows).most_common()
    return None if others and others[0][1] == most else label


def solve(p: Params) -> Problem:
    things, response, _ = SCENARIOS[p.scenario]
    costs, near, key, scaled = _costs(p), _nearest(p), _answer(p), p.ask == "scaled"
    if key is None or not near or not min(costs):
        raise Redraw("there is a tie, or the new point is an old one")
    if not (p.y or p.labels) and len({costs[i] for i in near}) < p.k:
        raise Redraw("a tie makes the neighbours' ranks unclear")
    if scaled and _answer(p._replace(ask="mean")) == key:
        raise Redraw("scaling changes nothing")
    steps = ["Divide the gaps in $x_1$ by {} and those in $x_2$ by {}.".format(*_ranges(p))] * scaled
    steps += [
        "Manhattan distance adds the sizes of the gaps in $x_1$ and $x_2$."
        if p.power == 1
        else "Squared Euclidean distance adds the squares of the gaps in $x_1$ and $x_2$.",
        f"Point by point, the {'squared ' * (p.power == 2)}distances are {listed(map(decimal, costs))}.",
        f"The {p.k} nearest, starting with the closest, are points {listed(i + 1 for i in near)}.",
    ]
    slips = [
        ("Wrong metric", p._replace(power=3 - p.power), f"That uses {METRICS[3 - p.power]} distance."),
        ("Nearest only", p._replace(k=1), "That looks only at the very nearest point."),
        (
            "One neighbour too many",
            p._replace(k=p.k + 1),
            f"That goes out to the nearest {p.k + 1} points, not {p.k}.",
        ),
    ]
    if p.y or p.labels:
        slips.append(("All points used", p._replace(k=len(costs)), f"Only the {p.k} nearest points count."))
    if scaled:
        slips.append(("Features not scaled", p._replace(ask="mean"), "Unscaled, $x_2$ swamps the distance."))
    mistakes = [Mistake(name, value, why) for name, slip, why in slips if (value := _answer(slip))]
    problem = _prediction(p, key, near) if p.y or p.labels else _neighbour(p, key)
    extra = {response.capitalize(): p.y} if p.y else {"Class": p.labels} if p.labels else {}
    rows = [(i + 1, *point, *(column[i] for column in extra.values())) for i, point in enumerate(p.points)]
    scaling = ", after min-max scaling that makes each feature run from 0 to 1 over the table" * scaled

    def paint(axes: "Axes") -> None:
        scatter(axes, p.points, p.labels, names=range(1, len(rows) + 1), query=p.query, equal=not scaled)

    return replace(
        problem,
        setting=f"The table describes {len(rows)} {things} by two features. A new point lies at ${p.query}$. "
        f"Distance is {METRICS[p.power]}{scaling}.\n\n{table(['Point', '$x_1$', '$x_2$', *extra], rows)}",
        steps=[*steps, *problem.steps],
        mistakes=differing(key, [*mistakes, *problem.mistakes]),
        places=2,
        figure=Figure("The table's points, numbered, with a star at the new point.", paint, (3.4, 3.0)),
        concepts=[CONCEPTS[p.ask]],
    )


def _prediction(p: Params, key: Value, near: Sequence[int]) -> Problem:
    _, response, classes = SCENARIOS[p.scenario]
    if p.y:
        step = f"Their mean {response} is $({summed(p.y[i] for i in near)})/{p.k} {equals(key)}$."
    else:
        response, step = "class", f"Their classes are {listed(p.labels[i] for i in near)}, so {key} wins."
    return Problem(
        setting="",
        question=f"What {response} does the unweighted {p.k}-nearest-neighbour rule predict?",
        key=key,
        steps=[step],
        mistakes=[],
        other_labels=dict.fromkeys(classes, "Another class has more of the votes."),
    )


def _neighbour(p: Params, key: Value) -> Problem:
    rank, mistakes = f"{ORDINALS[p.k]}-nearest", []
    steps = [f"So {str(key).lower()} is the {rank}."]
    question = f"Which is the new point's {rank} neighbour?"
    if p.ask == "distance":
        question = f"How far is the new point from its {rank} neighbour?"
        steps = [f"The last of these is {key} away."]
        if p.power == 2:
            steps = [rf"The last of these is $\sqrt{{{key**2}}} {equals(key)}$ away."]
            mistakes = [Mistake("Root forgotten", key**2, "That is the squared distance.")]
    others = {f"Point {i + 1}": f"It is not the {rank}: rank the distances." for i in range(len(p.points))}
    return Problem(
        setting="", question=question, key=key, steps=steps, mistakes=mistakes, other_labels=others
    )


def fit(p: Params) -> float | str:
    from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor, NearestNeighbors
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import MinMaxScaler

    if p.ask == "label":
        return KNeighborsClassifier(p.k, p=p.power).fit(p.points, p.labels).predict([p.query])[0]
    if p.ask in ("mean", "scaled"):
        model = KNeighborsRegressor(p.k, p=p.power)
        if p.ask == "scaled":
            model = make_pipeline(MinMaxScaler(), model)
        return model.fit(p.points, p.y).predict([p.query])[0]
    distances, rows = NearestNeighbors(n_neighbors=p.k, p=p.power).fit(p.points).kneighbors([p.query])
    return distances[0, -1] if p.ask == "distance" else f"Point {rows[0, -1] + 1}"
