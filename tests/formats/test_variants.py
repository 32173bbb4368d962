from dataclasses import replace

import pytest

from quizgen.errors import QuizgenError
from quizgen.formats.variants import draw_variants
from quizgen.generators.generator import GeneratorError
from quizgen.questions.model import Kind

SMALL = """
from collections import namedtuple
from quizgen.generators.problem import Mistake, Problem

Params = namedtuple("Params", "n unseen")

def draw(rng):
    return Params(rng.randint(5, 7), rng.random())

def solve(p):
    mistakes = [Mistake("Doubled", 2 * p.n, "That is twice it.")]
    texts = {"setting": f"Take {p.n}.", "question": "What is its square?", "steps": ["Square it."]}
    return Problem(**texts, key=p.n**2, mistakes=mistakes, places=0)

def fit(p):
    return p.n * p.n
"""


def generator_of(source, bank, folder):
    (folder / "small.py").write_text(source)
    return replace(bank.entry("split-gini"), id="small", path=folder / "small.py")


def test_variants_differ_are_typed_and_follow_from_the_seed(bank):
    generator = bank.entry("split-gini")
    variants, notes = draw_variants([generator], 8, seed=1)
    assert (len({variant.prompt for variant in variants}), notes) == (8, [])
    assert {variant.kind for variant in variants} == {Kind.NUMERIC}
    assert (
        draw_variants([generator], 3, seed=1)[0] == variants[:3] != draw_variants([generator], 3, seed=2)[0]
    )
    assert draw_variants([generator], 1, seed=1, kind=Kind.SINGLE)[0][0].choices


def test_a_generator_that_runs_out_is_not_repeated(bank, tmp_path):
    variants, (note,) = draw_variants([generator_of(SMALL, bank, tmp_path)], 10, seed=1)
    assert sorted(variant.answer for variant in variants) == ["25", "36", "49"]
    assert (note.where, note.text) == ("small", "only 3 different variants were found")


def test_a_key_that_disagrees_with_its_fit_is_never_exported(bank, tmp_path):
    with pytest.raises(GeneratorError, match="the fit gives"):
        draw_variants([generator_of(SMALL.replace("p.n * p.n", "p.n"), bank, tmp_path)], 1, seed=1)


def test_the_number_of_variants_has_a_limit(bank):
    with pytest.raises(QuizgenError, match="from 1 to 200"):
        draw_variants([bank.entry("split-gini")], 201, seed=1)
