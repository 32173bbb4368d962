"""A generator, and the path from a seed to a question whose key has been checked against a fit.

A generator's file has three functions: `draw(rng)` gives hand-sized parameters, `solve(p)` gives a
`Problem` with the exact key, and `fit(p)` reads the same quantity off a fitted model.
"""

import sys
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from inspect import signature
from math import nan
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, ClassVar

from quizgen.errors import QuizgenError
from quizgen.generators.distractors import CHOICES, KEY_ID, label_choices, number_choices, number_key
from quizgen.generators.problem import Figure, Problem, Redraw
from quizgen.questions.model import Choice, Difficulty, Kind, NumberKey, Question
from quizgen.questions.shuffling import shuffled

MAX_REDRAWS = 300
# Some concepts are only ever touched on, so keeping to one cannot be insisted on.
_TRIES_ON_SUBJECT = 80


class GeneratorError(QuizgenError):
    """A generator failed, or its key and its fit disagree. The question is never served."""


@dataclass(frozen=True)
class Draw:
    """One set of numbers, solved, before it takes the form of a question."""

    seed: int
    params: Any
    problem: Problem
    number: NumberKey | None
    """None where the key is a label."""
    choices: list[Choice]
    usual_kind: Kind
    oracle: float | str = nan
    """What the fit gave. Until the draw is checked, it agrees with nothing."""

    @property
    def ask(self) -> str:
        """Which of the generator's things to ask this is."""
        return getattr(self.params, "ask", "")

    @property
    def value(self) -> float | str:
        return float(self.number.value) if self.number else self.problem.key

    def agrees_with(self, fitted: float | str) -> bool:
        if not self.number or isinstance(fitted, str):
            return fitted == self.value
        allowed = self.problem.fit_tolerance * max(1.0, abs(float(self.number.value)))
        return abs(fitted - self.number.value) <= min(allowed, 0.1 ** (self.problem.places + 1))


@dataclass(frozen=True)
class Generator:
    id: str
    title: str
    topic: str
    concepts: tuple[str, ...]
    difficulty: Difficulty
    path: Path

    reserved: ClassVar[bool] = False
    kinds: ClassVar[tuple[Kind, ...]] = (Kind.NUMERIC, Kind.SINGLE)

    @property
    def module(self) -> ModuleType:
        """Imported on first use, since it brings in sympy and scikit-learn."""
        return _import(self.path)

    def about(self, concepts: Collection[str]) -> "Generator":
        """This generator, asking only about those of its concepts that are among `concepts`."""
        return replace(
            self, concepts=tuple(name for name in self.concepts if name in concepts) or self.concepts
        )

    def draw(self, seed: int, kind: Kind | str | None = None, *, ask: str | None = None) -> Question:
        return self.serve(self.work_out(seed, kind, ask=ask), kind)

    def work_out(self, seed: int, kind: Kind | str | None = None, *, ask: str | None = None) -> Draw:
        """Draw, solve and fit. `ask` fixes what is asked, so that an exam's variants test the same thing."""
        return self.checked(self.unchecked(seed, kind, ask=ask))

    def unchecked(self, seed: int, kind: Kind | str | None = None, *, ask: str | None = None) -> Draw:
        """Draw and solve. Nobody may see the result before it has been through `checked`."""
        if kind and kind not in self.kinds:
            raise QuizgenError(f"{self.id} serves numeric and single questions, not {kind} ones.")
        try:
            return self._work_out(seed, kind, ask)
        except Exception as error:  # a generator may be the user's own code
            raise GeneratorError(f"{self.id}, seed {seed}: {self._describe(error)}") from error

    def checked(self, draw: Draw) -> Draw:
        try:
            draw = replace(draw, oracle=self._fit(draw.params))
        except Exception as error:
            raise GeneratorError(f"{self.id}, seed {draw.seed}: {self._describe(error)}") from error
        if not draw.agrees_with(draw.oracle):
            raise GeneratorError(
                f"{self.id}, seed {draw.seed}: the exact key is {draw.value!r} but the fit gives "
                f"{draw.oracle!r}, for {draw.params}"
            )
        return draw

    def serve(self, draw: Draw, kind: Kind | str | None = None, *, figure: bool = True) -> Question:
        from quizgen.generators.listing import listing

        problem, typed = draw.problem, (kind or draw.usual_kind) == Kind.NUMERIC
        asked = f"{problem.question} {_how_to_answer(problem.places)}" if typed else problem.question
        question = Question(
            id=self.id,
            kind=Kind.NUMERIC if typed else Kind.SINGLE,
            prompt=f"{problem.setting}\n\n{asked.strip()}".strip(),
            choices=() if typed else tuple(draw.choices),
            key=() if typed else (KEY_ID,),
            number=draw.number if typed else None,
            explanation="\n\n".join(problem.steps),
            topic=self.topic,
            concepts=tuple(problem.concepts or self.concepts),
            difficulty=self.difficulty,
            generated=True,
            ask=draw.ask,
            code=listing(self.module.fit, draw.params),
        )
        if figure and problem.figure:
            question = _with_figure(question, problem.figure, problem.setting, asked.strip())
        return shuffled(question, draw.seed)

    def _work_out(self, seed: int, kind: Kind | str | None, ask: str | None) -> Draw:
        rng = Random(f"{self.id}:{seed}")
        # Fixed before any redraw, so that redraws cannot tilt them.
        below, usual_kind = rng.randrange(CHOICES), rng.choice(self.kinds)
        reason = ""
        for attempt in range(MAX_REDRAWS):
            try:
                params = self._draw_asking(ask, rng) if ask else self.module.draw(rng)
                problem = self.module.solve(params)
                off_subject = problem.concepts and problem.concepts[0] not in self.concepts
                if off_subject and not ask and attempt < _TRIES_ON_SUBJECT:
                    continue
                if not isinstance(problem.key, str):
                    number = number_key(problem)
                    choices = number_choices(problem, number, below, rng)
                elif kind == Kind.NUMERIC:
                    raise Redraw("the key is not a number")
                else:
                    number, choices, usual_kind = None, label_choices(problem, rng), Kind.SINGLE
            except Redraw as redraw:
                reason = str(redraw) or reason
            else:
                return Draw(seed, params, problem, number, choices, usual_kind)
        raise ValueError(f"no usable numbers in {MAX_REDRAWS} draws; the last reason was: {reason}")

    def _draw_asking(self, ask: str, rng: Random) -> Any:
        draw = self.module.draw
        hint = {"wanted": ask} if "wanted" in signature(draw).parameters else {}
        for _ in range(MAX_REDRAWS):
            try:
                if (params := draw(rng, **hint)).ask == ask:
                    return params
            except Redraw:
                continue
        raise ValueError(f"it does not ask for '{ask}'")

    def _fit(self, params: Any) -> float | str:
        from sklearn import config_context

        # On a few rows, scikit-learn's input checks cost more than the fit.
        with config_context(assume_finite=True, skip_parameter_validation=True):
            fitted = self.module.fit(params)
        return str(fitted) if isinstance(fitted, str) else float(fitted)

    def _describe(self, error: Exception) -> str:
        from traceback import extract_tb

        lines = [
            frame.lineno for frame in extract_tb(error.__traceback__) if Path(frame.filename) == self.path
        ]
        return f"{self.path}{f':{lines[-1]}' if lines else ''}: {type(error).__name__}: {error}"


def _how_to_answer(places: int) -> str:
    return f"Give your answer to {places} decimal place{'s' * (places > 1)}." if places else ""


def _with_figure(question: Question, figure: Figure, setting: str, asked: str) -> Question:
    from quizgen.render.figures import to_svg

    image = to_svg(figure.paint, figure.size)
    alt = " ".join(figure.alt.replace("[", "(").replace("]", ")").split())
    return replace(
        question, prompt=f"{setting}\n\n![{alt}]({image.name})\n\n{asked}".strip(), images=(image,)
    )


@cache
def _import(path: Path) -> ModuleType:
    package = Path(__file__).parent
    if path.is_relative_to(package):
        return import_module(".".join([__package__, *path.relative_to(package).with_suffix("").parts]))
    spec = spec_from_file_location(f"quizgen_own_generator_{abs(hash(path))}", path)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
