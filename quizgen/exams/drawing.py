"""From a blueprint and a bank to an exam whose variants all test the same things."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from random import Random

from quizgen.bank.bank import Bank
from quizgen.bank.entries import Entry, Written
from quizgen.errors import QuizgenError
from quizgen.exams.blueprint import Blueprint, SectionPlan
from quizgen.exams.checking import Checker
from quizgen.exams.choosing import choose_entries
from quizgen.exams.form_codes import new_codes
from quizgen.exams.record import Cover, Exam, Item, Layout, Section, Student, Variant
from quizgen.generators.generator import Draw, Generator
from quizgen.questions.model import Kind, Question

MAX_VARIANTS = 5000
MAX_DRAWS = 200_000
"""Variants times questions."""

_SEED_BITS = 53
_TRIES = 400
_TRIES_FOR_VARIETY = 8


def make_exam(
    blueprint: Blueprint,
    bank: Bank,
    *,
    variants: int | None = None,
    students: Sequence[Student] = (),
    seed: int | None = None,
) -> Exam:
    """One variant, or `variants`, or one for each student. The same seed gives the same questions."""
    plan = plan_exam(blueprint, bank, variants=variants, students=students, seed=seed)
    with plan.checker:
        return plan.exam([plan.draw(number) for number in plan.numbers])


def plan_exam(
    blueprint: Blueprint,
    bank: Bank,
    *,
    variants: int | None = None,
    students: Sequence[Student] = (),
    seed: int | None = None,
    checker: Checker | None = None,
) -> "Plan":
    count = max(len(students), 1) if variants is None else variants
    if not 1 <= count <= MAX_VARIANTS:
        raise QuizgenError(f"An exam has from 1 to {MAX_VARIANTS:,} variants, not {count:,}.")
    if count < len(students):
        raise QuizgenError(f"Each of the {len(students)} students gets a variant, so {count} are too few.")
    seed = secrets.randbits(_SEED_BITS) if seed is None else seed
    chosen = choose_entries(blueprint, bank, Random(f"entries:{seed}"))
    entries = [entry for section in chosen for entry in section]
    if count * len(entries) > MAX_DRAWS:
        raise QuizgenError(
            f"{count:,} variants of {len(entries)} are more than {MAX_DRAWS:,} questions, the limit."
        )
    cover = replace(blueprint.cover, minutes=blueprint.cover.minutes or _minutes_for(entries))
    sections = tuple(zip(blueprint.sections, chosen, strict=True))
    codes = tuple(new_codes(count))
    return Plan(seed, cover, blueprint.layout, sections, codes, tuple(students), checker or Checker())


@dataclass(frozen=True)
class Plan:
    """An exam whose entries are chosen. Draw its variants inside `with plan.checker`."""

    seed: int
    cover: Cover
    layout: Layout
    sections: tuple[tuple[SectionPlan, list[Entry]], ...]
    codes: tuple[str, ...]
    students: tuple[Student, ...]
    checker: Checker

    @property
    def numbers(self) -> range:
        return range(1, len(self.codes) + 1)

    @property
    def fits(self) -> int:
        """How many draws there are to check."""
        entries = [entry for _, entries in self.sections for entry in entries]
        return len(self.codes) * sum(isinstance(entry, Generator) for entry in entries)

    def exam(self, variants: Sequence[Variant]) -> Exam:
        return Exam(seed=self.seed, cover=self.cover, layout=self.layout, variants=tuple(variants))

    def draw(self, number: int) -> Variant:
        questions = self._first if number == 1 else self._questions(number, self._first)
        rng, sections, start = Random(f"order:{self.seed}:{number}"), [], 1
        for plan, entries in self.sections:
            slots = list(range(start, start + len(entries)))
            while number > 1 and plan.shuffle and len(slots) > 1 and slots == sorted(slots):
                rng.shuffle(slots)
            items = tuple(
                Item(
                    number=place,
                    slot=slot,
                    question=questions[slot - 1],
                    points=plan.points,
                    partial_credit=plan.partial_credit,
                )
                for place, slot in enumerate(slots, start)
            )
            sections.append(Section(title=plan.title, instructions=plan.instructions, items=items))
            start += len(entries)
        student = self.students[number - 1] if number <= len(self.students) else None
        return Variant(number=number, code=self.codes[number - 1], student=student, sections=tuple(sections))

    @cached_property
    def _first(self) -> list[Question]:
        """Variant 1 settles what each generator asks, and in which kind."""
        return self._questions(1, None)

    def _questions(self, number: int, models: list[Question] | None) -> list[Question]:
        paper: list[Question] = []
        repeats = _Repeats()
        for plan, entries in self.sections:
            for entry in entries:
                rng = Random(f"question:{self.seed}:{number}:{len(paper)}")
                if isinstance(entry, Written):
                    paper.append(entry.draw(rng.getrandbits(_SEED_BITS)))
                    continue
                model = models[len(paper)] if models else None
                kind = model.kind if model else _kind_for(entry, plan)
                draw = repeats.fresh(entry, rng, kind, model.ask if model else None)
                paper.append(entry.serve(draw, kind))
                self.checker.add(entry, draw, paper[-1].code)
        return paper


class _Repeats:
    """Keeps the draws of a generator that comes up more than once on a paper apart."""

    def __init__(self) -> None:
        self.seen: Counter[tuple[object, ...]] = Counter()

    def fresh(self, generator: Generator, rng: Random, kind: Kind | None, ask: str | None) -> Draw:
        for attempt in range(_TRIES):
            draw = generator.unchecked(rng.getrandbits(_SEED_BITS), kind, ask=ask)
            problem, name = draw.problem, generator.id
            wording = (name, problem.setting, problem.question, problem.figure and repr(draw.params))
            key, asked = (name, draw.ask, draw.value), (name, draw.ask)
            stale = self.seen[key] or (ask is None and draw.ask and self.seen[asked])
            if not self.seen[wording] and not (stale and attempt < _TRIES_FOR_VARIETY):
                self.seen.update([wording, key, asked])
                return draw
        raise QuizgenError(
            f"{generator.id} has run out of different questions for one paper. "
            "Ask for fewer questions, or allow more generators."
        )


def _kind_for(generator: Generator, section: SectionPlan) -> Kind | None:
    allowed = [kind for kind in generator.kinds if kind in section.selection.kinds]
    return allowed[0] if len(allowed) == 1 else None


def _minutes_for(entries: Sequence[Entry]) -> int:
    worked = sum(Kind.NUMERIC in entry.kinds or Kind.CARD in entry.kinds for entry in entries)
    return 5 * ceil((4 * worked + 1.5 * (len(entries) - worked)) / 5)
