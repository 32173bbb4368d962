"""The checks that every generator must pass, ours and users' alike. Each is named for one property."""

import io
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout, suppress
from functools import cached_property
from itertools import product
from random import Random

from quizgen.errors import QuizgenError
from quizgen.generators.generator import Draw, Generator
from quizgen.generators.problem import Redraw
from quizgen.questions.grading import Outcome
from quizgen.questions.model import Kind, Question
from quizgen.questions.numbers import read_number
from quizgen.render.validation import check_typesets

# Slow checks take this many draws of each thing asked.
_EXAMPLES = 2
_SEEDS_FOR_EACH_ASK = 8
_STANDARD_ERRORS = 4


class CheckFailed(QuizgenError):
    pass


class Sample:
    """A generator's draws for the seeds from 0 up, made once for all the checks."""

    def __init__(self, generator: Generator, seeds: int) -> None:
        self.generator, self.seeds = generator, seeds

    @cached_property
    def draws(self) -> list[Draw]:
        return [self.generator.work_out(seed) for seed in range(self.seeds)]

    @cached_property
    def forms(self) -> list[tuple[Question, Question | None]]:
        """Each draw as multiple choice and, where its key is a number, as a typed number."""
        serve = self.generator.serve
        return [
            (serve(d, Kind.SINGLE, figure=False), serve(d, Kind.NUMERIC, figure=False) if d.number else None)
            for d in self.draws
        ]

    def examples(self, each: int) -> Iterator[Draw]:
        seen: Counter[str] = Counter()
        for draw in self.draws:
            seen[draw.ask] += 1
            if seen[draw.ask] <= each:
                yield draw


def _require(holds: object, seed: int | None, otherwise: str) -> None:
    if not holds:
        raise CheckFailed(otherwise if seed is None else f"seed {seed}: {otherwise}")


def agrees_with_its_fit(sample: Sample) -> None:
    for draw in sample.draws:
        _require(draw.agrees_with(draw.oracle), draw.seed, f"the fit gives {draw.oracle}, not {draw.value}")


def agrees_with_its_sampled_fit(sample: Sample) -> None:
    sampled_fit = getattr(sample.generator.module, "sampled_fit", None)
    for draw in sample.examples(1) if sampled_fit else ():
        if sampled_fit and (estimate := sampled_fit(draw.params)):
            gap = abs(estimate.value - float(draw.value))
            agrees = gap <= _STANDARD_ERRORS * estimate.standard_error + 1e-9
            _require(agrees, draw.seed, f"the key is {draw.value}, but sampling gives {estimate}")


def is_deterministic(sample: Sample) -> None:
    generator = sample.generator
    for draw in sample.examples(_EXAMPLES):
        same = generator.draw(draw.seed) == generator.serve(draw)
        _require(same, draw.seed, "a second draw differs; take all randomness from rng")


def own_key_grades_right(sample: Sample) -> None:
    for single, typed in sample.forms:
        attempts = [(single, single.typed_key), *([(typed, str(single.answer))] if typed else [])]
        for question, response in attempts:
            right = question.grade(response).outcome is Outcome.RIGHT
            _require(right, question.seed, f"the key {response} is not graded right")


def no_distractor_grades_right(sample: Sample) -> None:
    for single, typed in sample.forms:
        for letter, choice in single.lettered:
            if letter != single.typed_key:
                verdicts = [single.grade(letter), *([typed.grade(choice.text)] if typed else [])]
                wrong = all(verdict.outcome is Outcome.WRONG for verdict in verdicts)
                _require(wrong, single.seed, f"the wrong choice {choice.text} is not graded wrong")


def choices_are_distinct(sample: Sample) -> None:
    for single, _ in sample.forms:
        texts = [" ".join(choice.text.split()) for choice in single.choices]
        distinct = len(set(texts)) == len({choice.id for choice in single.choices}) == len(texts)
        _require(distinct, single.seed, f"two choices look the same or share a mistake's name: {texts}")


def mistakes_are_explained(sample: Sample) -> None:
    for draw in sample.draws:
        _require(draw.problem.steps, draw.seed, "there are no worked steps")
        explained = all(mistake.name and mistake.why for mistake in draw.problem.mistakes)
        _require(explained, draw.seed, "a mistake lacks its name or its explanation")
    _require(any(draw.problem.mistakes for draw in sample.draws), None, "it names no mistakes")


def key_position_is_not_guessable(sample: Sample) -> None:
    places = [(ord(single.typed_key) - ord("A"), len(single.choices)) for single, _ in sample.forms]
    _require_chance(places, "position")


def key_rank_is_not_guessable(sample: Sample) -> None:
    places = []
    for single, typed in sample.forms:
        if typed:
            key = read_number(str(single.answer))
            places.append((sum(read_number(c.text) < key for c in single.choices), len(single.choices)))
    _require_chance(places, "rank by size")


def _require_chance(places: list[tuple[int, int]], what: str) -> None:
    """`places` holds the key's place and the number of choices, for each draw."""
    for place in range(max((size for _, size in places), default=0)):
        chances = [1 / size for _, size in places if place < size]
        expected, spread = sum(chances), math.sqrt(sum(chance * (1 - chance) for chance in chances))
        seen = sum(taken == place for taken, _ in places)
        message = f"the key has {what} {place + 1} in {seen} draws, where chance gives {expected:.0f}"
        _require(abs(seen - expected) <= _STANDARD_ERRORS * spread + 1, None, message)


def numbers_are_fresh(sample: Sample) -> None:
    keys = {draw.value for draw in sample.draws}
    _require(len(keys) >= min(5, 1 + sample.seeds // 10), None, f"it has only {len(keys)} different keys")


def every_ask_is_served(sample: Sample) -> None:
    """Redraws must not swallow one of the things to ask, even when an exam's variants insist on it."""
    rng, asks = Random(0), set()
    for _ in range(100):
        with suppress(Redraw):
            asks.add(getattr(sample.generator.module.draw(rng), "ask", ""))
    for ask, seed in product(sorted(asks), range(_SEEDS_FOR_EACH_ASK)):
        sample.generator.unchecked(seed, ask=ask)


def code_reproduces_the_key(sample: Sample) -> None:
    for draw in sample.examples(_EXAMPLES):
        code = sample.generator.serve(draw, figure=False).code
        _require(
            not re.search(r"\bsympy\b", code), draw.seed, "the fit uses sympy, so it is no second opinion"
        )
        with redirect_stdout(io.StringIO()) as output:
            exec(code, {})  # the generator's own fit, as the student gets it
        printed = output.getvalue().strip()
        agrees = draw.agrees_with(float(printed) if draw.number else printed)
        _require(agrees, draw.seed, f"its code prints {printed}, not {draw.value}")


def typesets(sample: Sample) -> None:
    for draw in sample.examples(_EXAMPLES):
        check_typesets(sample.generator.serve(draw, Kind.SINGLE))
        if draw.number:
            check_typesets(sample.generator.serve(draw, Kind.NUMERIC, figure=False))


CHECKS: tuple[Callable[[Sample], None], ...] = (
    agrees_with_its_fit,
    agrees_with_its_sampled_fit,
    is_deterministic,
    own_key_grades_right,
    no_distractor_grades_right,
    choices_are_distinct,
    mistakes_are_explained,
    key_position_is_not_guessable,
    key_rank_is_not_guessable,
    numbers_are_fresh,
    every_ask_is_served,
    code_reproduces_the_key,
    typesets,
)


def failures(generator: Generator, seeds: int) -> list[str]:
    """One line for each check that fails."""
    sample, found = Sample(generator, seeds), []
    for check in CHECKS:
        try:
            check(sample)
        except Exception as error:  # a generator may be the user's own code
            cause = error if isinstance(error, QuizgenError) else f"{type(error).__name__}: {error}"
            found.append(f"{generator.id}: failed '{check.__name__.replace('_', ' ')}': {cause}")
            if check is agrees_with_its_fit:  # without draws there is nothing else to check
                break
    return found
