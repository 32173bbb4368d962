"""Cost-complexity pruning.

topic: pruning
concepts: cost-complexity, nested-subtrees, alpha-effect
difficulty: hard
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from random import Random
from typing import NamedTuple

import numpy as np

from quizgen.generators.drawing.tree import Node, tree_figure
from quizgen.generators.problem import Mistake, Problem, Redraw, Value
from quizgen.generators.topics.pruning._subtrees import Grown, grown
from quizgen.generators.wording import decimal, equals, roughly, table

SCENARIOS = ("house prices", "claim sizes", "delivery times", "crop yields", "hospital stays")
ASKS = ("cost", "least-cost", "leaves", "weakest", "alpha")


class Params(NamedTuple):
    groups: tuple[tuple[int, ...], ...]
    """The responses in each leaf, from left to right."""
    ask: str
    alpha: int = 0
    scenario: int = 0


class Answer(NamedTuple):
    question: str
    key: Value
    steps: list[str]
    mistakes: list[Mistake]


def draw(rng: Random, wanted: str = "") -> Params:
    ask = wanted if wanted in ASKS else rng.choice(ASKS)
    leaves = 5 if ask in ("leaves", "weakest") else rng.randint(4, 5)
    # Left to chance, the weakest link would nearly always be just above two leaves.
    weakest = rng.randrange(leaves - 1)
    for _ in range(1000):
        centres = [(centre, rng.randint(1, 4)) for centre in rng.sample(range(5, 25), leaves)]
        groups = tuple((centre - spread, centre + spread) for centre, spread in centres)
        with suppress(Redraw):
            nodes = grown(groups).internal()
            strengths = [node.strength() for node in nodes]
            printable = all((node.rss * 10).q == 1 for node in nodes)
            if printable and (ask not in ("weakest", "alpha") or strengths[weakest] == min(strengths)):
                alpha = rng.randint(max(2, int(min(strengths)) // 2), int(max(strengths)) + 5)
                return Params(groups, ask, alpha, rng.randrange(len(SCENARIOS)))
    raise Redraw("the chosen node was never the weakest link")


def solve(p: Params) -> Problem:
    tree = grown(p.groups)
    if p.ask in ("weakest", "alpha"):
        answer = _weakest_link(p, tree)
    else:
        answer = _whole_cost(p, tree) if p.ask == "cost" else _best_subtree(p, tree)
    strengths = {f"Node {i}": node.strength() for i, node in enumerate(tree.internal(), 1)}
    return Problem(
        setting=f"This regression tree for {SCENARIOS[p.scenario]} is to be pruned by cost complexity. "
        r"The criterion is a subtree's RSS (not divided by $n$) plus $\alpha$ for each leaf. "
        "Each node shows the "
        "RSS that its rows would have if it were a leaf.",
        question=answer.question,
        key=answer.key,
        steps=answer.steps,
        mistakes=[mistake for mistake in answer.mistakes if mistake.value != answer.key],
        places={"leaves": 0, "alpha": 2}.get(p.ask, 1),
        bounds=(1, len(p.groups)) if p.ask == "leaves" else (0, None),
        other_labels={
            name: f"Collapsing it adds {roughly(strength, 2)} to the RSS for each leaf saved, not the least."
            for name, strength in strengths.items()
        },
        figure=tree_figure(_node(tree, count(1)), branches=()),
        concepts=["nested-subtrees" if p.ask in ("weakest", "alpha") else "alpha-effect", "cost-complexity"]
        if p.ask != "cost"
        else ["cost-complexity"],
    )


def _node(tree: Grown, numbers: Iterator[int]) -> Node:
    if not tree.children:
        return Node(f"RSS {decimal(tree.rss)}")
    text = f"Node {next(numbers)}\nRSS {decimal(tree.rss)}"
    return Node(text, tuple(_node(child, numbers) for child in tree.children))


def _whole_cost(p: Params, tree: Grown) -> Answer:
    loss, leaves = tree.whole()
    key = loss + p.alpha * leaves
    return Answer(
        rf"With $\alpha = {p.alpha}$, what is the cost-complexity criterion of the unpruned tree?",
        key,
        [
            r"The criterion is $\text{RSS} + \alpha |T|$, where $|T|$ is the number of leaves.",
            f"The tree's RSS is the sum over its {leaves} leaves, which is {loss}.",
            rf"So it is ${loss} + {p.alpha} \times {leaves} = {key}$.",
        ],
        [
            Mistake("Splits penalized", key - p.alpha, "The penalty counts the leaves, not the splits."),
            Mistake("All nodes penalized", key + p.alpha * (leaves - 1), "Only the leaves are penalized."),
            Mistake("Penalty left out", loss, r"That is the RSS alone. Add $\alpha$ for each leaf."),
            Mistake(
                "Root's RSS used", key + tree.rise(), "A tree's RSS is that of its leaves, not its root."
            ),
        ],
    )


def _best_subtree(p: Params, tree: Grown) -> Answer:
    sizes = range(1, len(p.groups) + 1)
    losses = {size: min(loss for loss, leaves in tree.subtrees() if leaves == size) for size in sizes}
    costs = {size: losses[size] + p.alpha * size for size in sizes}
    best, second, *_, worst = sorted(sizes, key=lambda size: costs[size])
    if costs[best] == costs[second]:
        raise Redraw("two subtrees tie")
    steps = [
        rf"For each number of leaves $|T|$, take the subtree with the least RSS and add ${p.alpha}|T|$.",
        table(["Leaves", "RSS", "Criterion"], [[s, decimal(losses[s]), decimal(costs[s])] for s in sizes]),
        f"The least is {decimal(costs[best])}, at $|T| = {best}$.",
    ]
    wrong_sizes = [
        Mistake(
            "Least RSS", sizes[-1], "That is the unpruned tree. It has the least RSS, but leaves cost too."
        ),
        Mistake("Runner-up subtree", second, "That is for the second-best size of subtree."),
        Mistake("Largest criterion", worst, "That is for the worst size of subtree. Minimize the criterion."),
    ]
    given = rf"With $\alpha = {p.alpha}$,"
    if p.ask == "leaves":
        wrong_sizes.append(Mistake("Splits for leaves", best - 1, "That counts the best subtree's splits."))
        mistakes = [mistake for mistake in wrong_sizes if mistake.value]
        return Answer(f"{given} how many leaves does the best subtree have?", best, steps, mistakes)
    mistakes = [
        *(mistake._replace(value=costs[mistake.value]) for mistake in wrong_sizes),
        Mistake("Splits penalized", costs[best] - p.alpha, "The penalty counts the leaves, not the splits."),
        Mistake(
            "Penalty left out", losses[best], r"That is the best subtree's RSS. Add $\alpha$ for each leaf."
        ),
    ]
    question = f"{given} what is the least value of the cost-complexity criterion over all subtrees?"
    return Answer(question, costs[best], steps, mistakes)


def _weakest_link(p: Params, tree: Grown) -> Answer:
    nodes = {f"Node {i}": node for i, node in enumerate(tree.internal(), 1)}
    weakest, second, *_, strongest = sorted(nodes, key=lambda name: nodes[name].strength())
    alpha = nodes[weakest].strength()
    if alpha == nodes[second].strength():
        raise Redraw("two links tie")
    rows = [
        [name, decimal(n.rise()), n.whole().leaves - 1, decimal(n.strength(), 3)] for name, n in nodes.items()
    ]
    steps = [
        r"Collapsing a node raises the RSS but saves $\alpha$ for each leaf lost. It breaks even when "
        r"$\alpha$ equals the rise divided by the number of leaves lost. "
        "The rise is the node's own RSS minus "
        "the total for the leaves below it.",
        table(["Collapse", "Rise in RSS", "Leaves lost", "Ratio"], rows),
        rf"{weakest} has the least ratio, so it goes first, at $\alpha {equals(alpha)}$.",
    ]
    least_rise = min(nodes, key=lambda name: nodes[name].rise())
    undivided = "That goes by the rise in RSS alone. Divide it by the number of leaves lost."
    largest = "That is the largest ratio. The weakest link has the smallest."
    if p.ask == "weakest":
        least_rss = min(nodes, key=lambda name: nodes[name].rss)
        mistakes = [
            Mistake("Rise not divided", least_rise, undivided),
            Mistake("Largest ratio", strongest, largest),
            Mistake(
                "Least RSS", least_rss, "Its own RSS is the least, but what counts is the rise per leaf."
            ),
        ]
        return Answer(
            r"As $\alpha$ rises from 0, which node is the first to become a leaf?", weakest, steps, mistakes
        )
    per_leaf = min(node.rise() / node.whole().leaves for node in nodes.values())
    mistakes = [
        Mistake("Rise not divided", nodes[least_rise].rise(), undivided),
        Mistake("Largest ratio", nodes[strongest].strength(), largest),
        Mistake(
            "Divided by all leaves", per_leaf, "One leaf remains, so divide by the branch's leaves minus 1."
        ),
        Mistake(
            "Node's RSS for its rise", nodes[weakest].rss, "Subtract the RSS of the leaves below the node."
        ),
    ]
    question = (
        r"As $\alpha$ rises from 0, at what value does a smaller subtree first tie with the unpruned tree?"
    )
    return Answer(question, alpha, steps, mistakes)


def fit(p: Params) -> float | str:

    from sklearn.tree import DecisionTreeRegressor

    x = [[place] for place, group in enumerate(p.groups) for _ in group]
    y = np.concatenate(p.groups)
    if p.ask in ("alpha", "weakest"):
        alphas = DecisionTreeRegressor().cost_complexity_pruning_path(x, y).ccp_alphas
        if p.ask == "alpha":
            return alphas[1] * len(y)
        whole = DecisionTreeRegressor().fit(x, y).tree_.children_left >= 0
        pruned = DecisionTreeRegressor(ccp_alpha=alphas[1] + 1e-9).fit(x, y).tree_.children_left >= 0
        collapsed = np.argmax(whole[: len(pruned)] != pruned)
        return f"Node {whole[: collapsed + 1].sum()}"
    model = DecisionTreeRegressor(ccp_alpha=0 if p.ask == "cost" else p.alpha / len(y)).fit(x, y)
    if p.ask == "leaves":
        return model.get_n_leaves()
    return np.sum((y - model.predict(x)) ** 2) + p.alpha * model.get_n_leaves()
