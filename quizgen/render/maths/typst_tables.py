"""Rows and columns of a formula, as a Typst matrix."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

_GHOST = 'class("normal","")'
"""The missing left side of an = or + that starts a cell, without which it would lose its space."""
# In a cell of a Typst matrix, an alignment point pushes the content away.
_ALIGNED = {"l": "&{}", "c": "{}", "r": "{}&"}


def cells_of(row: Element, layout: str, write: Callable[[Element], str]) -> list[str]:
    cells = list(map(write, row))
    if layout == "aligned":
        for index in range(1, len(cells)):
            cells[index] = (_GHOST if index % 2 else "#h(2em);") + cells[index]
    return cells


def matrix_of(table: Element, write: Callable[[Element], str]) -> str:
    layout, small, width = table.attrib["layout"], table.get("small"), len(table[0])
    equations = layout in ("aligned", "eqnarray", "gathered")
    style = "display" if equations else "script" if small else "inline"
    alignments = {"aligned": "rl" * width, "eqnarray": "rc" + "l" * width, "cases": "l" * width}.get(
        layout, table.attrib["columns"].replace("|", "") + "c" * width
    )
    rows = (
        ",".join(
            _ALIGNED[alignment].format(f"{style}({cell or _GHOST})")
            for cell, alignment in zip(cells_of(row, layout, write), alignments, strict=False)
        )
        for row in table
    )
    column_gap = {"aligned": 0, "eqnarray": 0.5}.get(layout, 0.4 if small else 1)
    row_gap = 0.5 if equations else 0 if small else 0.25
    return f"mat(delim:#none,column-gap:#{column_gap}em,row-gap:#{row_gap}em{_rules(table)},{';'.join(rows)})"


def _rules(table: Element) -> str:
    columns = table.attrib["columns"]
    bars = {len(columns[: bar.start()].replace("|", "")) for bar in re.finditer(r"\|", columns)}
    vertical = "".join(f"{place}," for place in sorted(bars) if place <= len(table[0]))
    horizontal = "".join(f"{place}," for place in table.attrib["rules"].split())
    return (
        f",augment:#(vline:({vertical}),hline:({horizontal}),stroke:0.4pt)" if vertical or horizontal else ""
    )
