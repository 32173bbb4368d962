"""Every generator against every check."""

from functools import cache

import pytest

from quizgen.generators.catalogue import builtin_generators
from quizgen.generators.checks import CHECKS, Sample

SEEDS = 60
GENERATORS = builtin_generators()
sample_of = cache(lambda generator: Sample(generator, SEEDS))

every_generator = pytest.mark.parametrize("generator", GENERATORS, ids=lambda generator: generator.id)


def test_there_are_48():
    assert len({generator.id for generator in GENERATORS}) == 48


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@every_generator
def test_generator_passes(generator, check):
    check(sample_of(generator))


@every_generator
def test_it_asks_several_things_in_many_prompts(generator):
    sample = sample_of(generator)
    assert len({draw.ask for draw in sample.draws}) >= 2
    problems = [draw.problem for draw in sample.draws]
    assert len({(p.setting, p.figure and p.figure.alt, p.question) for p in problems}) >= SEEDS * 0.7


@every_generator
def test_a_draw_tests_only_the_generators_concepts(generator):
    assert {c for single, _ in sample_of(generator).forms for c in single.concepts} <= set(generator.concepts)
