"""Deliberately broken generators, to prove that each check can fail."""

from dataclasses import asdict, replace
from fractions import Fraction

import pytest

from quizgen import QuizgenError, load_bank
from quizgen.generators import checks
from quizgen.generators.catalogue import read_generator
from quizgen.generators.generator import Generator, GeneratorError
from quizgen.generators.harness import check_generators

SOUND = '''"""The mean of two numbers.

topic: arithmetic
"""
import random
from typing import NamedTuple

import numpy as np
import sympy

from quizgen.generators.problem import Estimate, Mistake, Problem, Redraw


class Params(NamedTuple):
    a: int
    b: int
    ask: str


def draw(rng):
    return Params(rng.randint(10, 40), rng.randint(50, 90), rng.choice(["mean", "average"]))


def solve(p):
    key = sympy.Rational(p.a + p.b, 2)
    return Problem(
        setting=f"Take {p.a} and {p.b}.",
        question=f"What is their {p.ask}?",
        key=key,
        steps=["Add them, and halve."],
        mistakes=[Mistake("Sum", p.a + p.b, "That is the sum.")],
    )


def fit(p):
    return np.mean([p.a, p.b])


def sampled_fit(p):
    values = np.random.default_rng(0).choice([p.a, p.b], 4000)
    return Estimate(values.mean(), values.std() / 4000**0.5)
'''


@pytest.fixture
def make(tmp_path):
    def make(old="", new=""):
        assert old in SOUND
        (path := tmp_path / "mean.py").write_text(SOUND.replace(old, new))
        return read_generator(path)

    return make


BROKEN_FILES = {
    checks.agrees_with_its_fit: ("p.a + p.b, 2)", "p.a + p.b, 3)"),
    checks.agrees_with_its_sampled_fit: ("choice([p.a, p.b]", "choice([p.a, p.a, p.b]"),
    checks.is_deterministic: ("rng.randint(10, 40)", "random.randint(10, 40)"),
    checks.mistakes_are_explained: ("That is the sum.", ""),
    checks.numbers_are_fresh: ("rng.randint(10, 40), rng.randint(50, 90)", "10, 50"),
    checks.every_ask_is_served: ("def solve(p):", "def solve(p):\n    if p.ask == 'mean': raise Redraw"),
    checks.code_reproduces_the_key: ("np.mean([p.a, p.b])", "sympy.Rational(p.a + p.b, 2)"),
    checks.typesets: ("Add them", r"$\\nosuchcommand$"),
}


def wrong_choices(question, text):
    """With each wrong choice rewritten by `text(key, position)`."""
    key = Fraction(question.answer)
    choices = [
        choice if choice.id in question.key else replace(choice, text=text(key, place))
        for place, choice in enumerate(question.choices)
    ]
    return replace(question, choices=tuple(choices))


# The frame rules these faults out, so they are put into what it serves.
BROKEN_SERVING = {
    checks.own_key_grades_right: lambda q: replace(
        q, number=q.number and replace(q.number, value=Fraction(0))
    ),
    checks.no_distractor_grades_right: lambda q: wrong_choices(q, lambda key, n: f"{float(key)}000{n}"),
    checks.choices_are_distinct: lambda q: wrong_choices(q, lambda key, n: "7"),
    checks.key_rank_is_not_guessable: lambda q: wrong_choices(q, lambda key, n: str(int(key) + 2 + n)),
    checks.key_position_is_not_guessable: lambda q: replace(
        q, choices=tuple(sorted(q.choices, key=lambda choice: choice.id not in q.key))
    ),
}


def test_the_sound_generator_passes(make):
    assert checks.failures(make(), 60) == []


def test_every_check_has_a_broken_generator():
    assert BROKEN_FILES.keys() | BROKEN_SERVING.keys() == set(checks.CHECKS)


@pytest.mark.parametrize("check", BROKEN_FILES, ids=lambda check: check.__name__)
def test_a_broken_file_fails(make, check):
    with pytest.raises(QuizgenError):
        check(checks.Sample(make(*BROKEN_FILES[check]), 60))


@pytest.mark.parametrize("check", BROKEN_SERVING, ids=lambda check: check.__name__)
def test_broken_serving_fails(make, check):
    class Broken(Generator):
        def serve(self, *args, **options):
            return BROKEN_SERVING[check](super().serve(*args, **options))

    with pytest.raises(checks.CheckFailed):
        check(checks.Sample(Broken(**asdict(make())), 60))


def test_a_disagreement_is_an_error_with_its_seed_and_never_a_redraw(make):
    with pytest.raises(GeneratorError, match=r"mean, seed 7: the exact key is .* but the fit gives"):
        make("np.mean([p.a, p.b])", "np.mean([p.a, p.b]) + 0.001").draw(7)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("sympy.Rational(p.a + p.b, 2)", "(p.a + p.b) / 2", "not exact"),
        ("sympy.Rational(p.a + p.b, 2)", "1 // 0", r"mean\.py:25: ZeroDivisionError"),
        ("def solve(p):", "def solve(p):\n    raise Redraw('a tie')", "no usable numbers.*a tie"),
        ("np.mean([p.a, p.b])", "np.nan", "the fit gives nan"),
    ],
)
def test_a_faulty_generator_says_what_is_wrong(make, old, new, cause):
    with pytest.raises(GeneratorError, match=cause):
        make(old, new).draw(0)


def test_draws_that_depend_on_the_process_are_caught(make):
    generator = make("rng.randint(10, 40)", "rng.randint(10, 40) + __import__('os').getpid() % 1009")
    assert list(check_generators([generator], 10)) == [
        ["mean: failed 'is deterministic': another process draws differently"]
    ]


def test_a_users_generator_joins_the_bank_only_when_its_folder_is_named(make, tmp_path):
    make()
    assert "mean" not in load_bank(tmp_path).entries
    question = load_bank(generators=tmp_path).draw("mean", seed=1, kind="numeric")
    assert question.grade(question.answer).outcome == "right"
