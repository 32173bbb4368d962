"""Texts that are no quiz are refused, and cards that look a little like them are not."""

import inspect
import textwrap

import pytest

from quizgen.errors import QuizgenError
from tests.formats.reading import read

PARAGRAPHS = [
    f"A flexible model follows sample {n} closely, and another sample would have led it elsewhere. "
    "Averaging many such models helps a good deal, but it is no cure for a table that is too small."
    for n in range(6)
]
STEMS = list(enumerate(["The lasso penalizes", "The bootstrap draws", "A forest samples", "PCA maximizes"]))


@pytest.mark.parametrize(
    ("text", "what"),
    [
        ("\n\n".join(["Why simple models last", *PARAGRAPHS]), "running text"),
        ("\n\n".join(textwrap.fill(paragraph) for paragraph in PARAGRAPHS), "running text"),
        ("".join(f"2026-03-01 10:0{n}:11 INFO worker - started job {n}\n" for n in range(9)), "a log"),
        (inspect.getsource(inspect.getmodule(read)), "source code"),
        ("".join(f"function f{n}(x) {{\n  draw(x, {n});\n}}\n" for n in range(4)), "source code"),
        ("#!/bin/sh\n# Install\nmake\n# Check\nmake test\n", "a script"),
        (
            "".join(f"{stem}\n{n} rows\n{n} folds\n{n} knots\n\n" for n, stem in STEMS),
            "choices with no letters",
        ),
        (
            "".join(f"The penalty of model {n} is on\n{n} rows\n{n} folds\n{n} knots\n" for n in range(6)),
            "no letters",
        ),
    ],
    ids=["essay", "wrapped essay", "log", "Python", "JavaScript", "shell", "keyless choices", "with no gaps"],
)
def test_refused_unless_the_format_is_named(text, what):
    with pytest.raises(QuizgenError, match=what):
        read(text)
    assert read(text, format="pasted").items


@pytest.mark.parametrize(
    "shape",
    [
        "Fit model {n}\tfit(x, {n});\n",
        "What does line {n} do?\nreturn fit(x, {n});\n",
        "Is model {n} the best of them? Say why, in a line or two.\n\n{long}\n\n",
        "The main reason that forest {n} beats bagging on a table of many columns\n\n{long}\n\n",
        "Model {n} - {long}\n",
        "Fit model {n}\n\nfit <- lm(y ~ x{n}, data = d)\n\n",
        "fit <- lm(y ~ x{n}) - Fit model {n}\n",
        "## Model {n}\n\n    fit = tree({n})\n    out = summary(fit)\n\n",
        "Score {n}\n\nz = (x - {n}) / s\n\n",
        "{n}000 seconds - 0{n}:10:20\n",
        "Model {n} never overfits its rows.\n\nFalse. Every flexible model can.\n\n",
        "Model {n}\n  - has slopes (many)\n  - needs:\n  - scale (first)\n",
    ],
)
def test_cards_about_code_and_long_cards_are_still_read(shape):
    reading = read("".join(shape.format(n=n, long=long) for n, long in enumerate(PARAGRAPHS)))
    assert (len(reading.questions), reading.skipped) == (len(PARAGRAPHS), [])
