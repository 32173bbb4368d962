"""Imports run only downward."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LAYERS = [
    {"bot", "cli"},
    {"study", "exams", "formats"},
    {"store"},
    {"bank"},
    {"generators", "render"},
    {"questions"},
]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}
# The only imports within a row: checks typeset and figures are drawn; a mock is an exam.
SIDEWAYS = {("generators", "render"), ("study", "exams")}
ENTRY_POINTS = {ROOT / "quizgen" / "__init__.py", ROOT / "quizgen" / "__main__.py"}
SOURCES = sorted({*ROOT.glob("quizgen/**/*.py"), *ROOT.glob("bot/**/*.py")} - ENTRY_POINTS)


def forbidden_imports(part, source):
    modules = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            modules |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            modules |= {f"{node.module}.{alias.name}" for alias in node.names}
    return sorted(module for module in modules if not allowed(part, *module.split(".")))


def allowed(part, package, other="", *_):
    if package in ("discord", "quizgen_bot"):
        return part == "bot"
    if package != "quizgen" or other == part or other not in DEPTH:
        return True
    return DEPTH[other] > DEPTH.get(part, len(LAYERS)) or (part, other) in SIDEWAYS


def test_no_part_imports_from_above():
    found = {}
    for path in SOURCES:
        top, inner, *_ = path.relative_to(ROOT).parts
        if imports := forbidden_imports("bot" if top == "bot" else inner, path.read_text(encoding="utf-8")):
            found[str(path.relative_to(ROOT))] = imports
    assert SOURCES
    assert found == {}


@pytest.mark.parametrize(
    ("part", "source"),
    [
        ("bank", "from quizgen.store.database import Database"),
        ("questions", "def f():\n    from quizgen import render"),
        ("files.py", "import quizgen.questions.model"),
        ("bot", "from quizgen.cli.options import open_bank"),
        ("study", "import discord"),
    ],
)
def test_an_upward_import_is_noticed(part, source):
    assert forbidden_imports(part, source)
