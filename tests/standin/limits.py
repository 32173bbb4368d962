"""Discord's documented limits on components and commands."""

import itertools
import re
from collections.abc import Sequence
from typing import Any

from tests.standin.model import (
    Json,
    need,
    walk,
)

CALLBACKS = {
    2: (4, 5, 9),
    3: (4, 5, 6, 7, 9),
    4: (8,),
    5: (4, 5, 6, 7),
}  # interaction type: responses allowed
LENGTHS = {
    2: {"label": 80, "url": 512},
    3: {"placeholder": 150},
    4: {"label": 45, "value": 4000, "placeholder": 100},
    10: {"content": 4000},
    11: {"description": 1024},
    18: {"label": 45, "description": 100},
}
COUNTS = {
    1: ("components", 1, 5),
    3: ("options", 1, 25),
    9: ("components", 1, 3),
    12: ("items", 1, 10),
    17: ("components", 1, 40),
    21: ("options", 2, 10),
    22: ("options", 1, 10),
}


def fits(value: Any, most: int, what: str, least: int = 0) -> None:
    need(least <= len(value or "") <= most, f"{what}: length {len(value or '')} is outside {least}..{most}")


def check_components(top: list[Json], top_types: Sequence[int], most: int) -> None:
    fits(top, most, "top-level components")
    need(all(c["type"] in top_types for c in top), f"top-level component types must be among {top_types}")
    fits(parts := list(walk(top)), 40, "all components")
    fits("".join(c["content"] for c in parts if c["type"] == 10), 4000, "all text displays")
    ids = [c["custom_id"] for c in parts if "custom_id" in c]
    need(len(ids) == len(set(ids)), "duplicate custom_id")
    for n, c in enumerate(parts, 1):
        c.setdefault("id", n)
        for key, limit in {**LENGTHS.get(c["type"], {}), "custom_id": 100}.items():
            fits(
                c.get(key),
                limit,
                f"component type {c['type']} {key}",
                int(key in c and key in ("content", "custom_id")),
            )
        if rule := COUNTS.get(c["type"]):
            fits(c.get(rule[0]), rule[2], f"component type {c['type']} {rule[0]}", rule[1])
        need(
            c["type"] != 1 or len(row := c["components"]) == 1 or all(k["type"] == 2 for k in row),
            "mixed row",
        )
        if options := c.get("options"):
            need(len({o["value"] for o in options}) == len(options), "duplicate option value")
            need(
                c.get("min_values", 0) <= c.get("max_values", len(options)) <= len(options), "min/max_values"
            )
            for o, key in itertools.product(options, ("label", "value", "description")):
                fits(o.get(key), 100, f"option {key}", int(key != "description"))


def check_choices(choices: list[Json]) -> int:
    fits(choices, 25, "choices")
    for c in choices:
        need(0 < len(c["name"]) <= 100 and len(str(c["value"])) <= 100, "choice name or value length")
    return sum(len(c["name"]) + len(str(c["value"])) for c in choices)


def check_command(c: Json) -> int:
    """Check a command or option; return the characters it counts towards the limit of 8000."""
    need(
        re.fullmatch(r"[-\w']{1,32}", c["name"]) and c["name"] == c["name"].lower(), f"bad name {c['name']!r}"
    )
    fits(c["description"], 100, f"description of {c['name']}", 1)
    fits(options := c.get("options", []), 25, f"options of {c['name']}")
    need(
        (flags := [not o.get("required") for o in options]) == sorted(flags),
        "required options must come first",
    )
    return (
        len(c["name"] + c["description"])
        + check_choices(c.get("choices", []))
        + sum(map(check_command, options))
    )
