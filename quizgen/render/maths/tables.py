"""Read rows and columns: matrices, cases, arrays and aligned equations."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

from quizgen.render.maths.elements import branch
from quizgen.render.maths.tokens import FaultyFormula, Group, Item
from quizgen.render.maths.vocabulary import ENVIRONMENTS, MATRIX_FENCES
from quizgen.render.maths.words import spelled

MAX_FORMULA_CELLS = 1_000

_ROW_GAP = re.compile(r"\[-?[0-9.]+ ?[a-z]{2}\]")


def read_table(name: str, items: list[Item], read_cell: Callable[[list[Item]], Element]) -> Element:
    """An mtable whose `layout` is matrix, array, cases, aligned, eqnarray, gathered, stack or lines."""
    layout = {r"\substack": "stack", r"\\": "lines"}.get(name) or ENVIRONMENTS.get(name.removesuffix("*"))
    if layout is None:
        raise FaultyFormula(rf"\begin{{{name}}} is not an environment that quizgen knows")
    columns = ""
    if layout == "array" or name.startswith(("alignat", "alignedat")):
        start = next((index for index, item in enumerate(items) if isinstance(item, Group)), None)
        if start is None or not re.fullmatch(r" ?(\[[tbc]\])? ?", spelled(items[:start])):
            raise FaultyFormula(rf"\begin{{{name}}} lacks its columns, such as {{lcr}}")
        columns, items = spelled([items[start]]).replace(" ", ""), items[start + 1 :]
    if layout == "array" and not re.fullmatch(r"[lcr|]+", columns):
        raise FaultyFormula(r"\begin{array} takes only l, c, r and | as columns")
    rows, rules = _split(items)
    width = max(map(len, rows))
    if width * len(rows) > MAX_FORMULA_CELLS:
        raise FaultyFormula(f"it has more than {MAX_FORMULA_CELLS:,} cells")
    table = branch(
        "mtable",
        *(branch("mtr", *map(read_cell, row + [[]] * (width - len(row)))) for row in rows),
        layout=layout,
        columns=columns if layout == "array" else "",
        rules=" ".join(str(rule) for rule in sorted(rules) if rule <= len(rows)),
        small="true" if name in ("smallmatrix", r"\substack") else "",
    )
    if fences := MATRIX_FENCES.get(name.removesuffix("*")):
        return branch("mfenced", table, open=fences[0], close=fences[1])
    return table


def _split(items: list[Item]) -> tuple[list[list[list[Item]]], set[int]]:
    """The rows of cells, and the numbers of the rows that have a rule above them."""
    rows: list[list[list[Item]]] = [[[]]]
    rules = set()
    skip_to = 0
    for index, item in enumerate(items):
        if index < skip_to:
            continue
        if item == r"\\":
            rows.append([[]])
            following = "".join(
                token if isinstance(token, str) else "{" for token in items[index + 1 : index + 12]
            )
            if gap := _ROW_GAP.match(following):
                skip_to = index + 1 + gap.end()
        elif item == "&":
            rows[-1].append([])
        elif item == r"\hline":
            rules.add(len(rows) - 1)
        elif item != " " or rows[-1][-1]:
            rows[-1][-1].append(item)
    while len(rows) > 1 and rows[-1] == [[]]:
        rows.pop()
    return rows, rules
