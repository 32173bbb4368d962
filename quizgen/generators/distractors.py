"""Turning a solved problem into a number key and into choices."""

from fractions import Fraction
from random import Random
from statistics import median_low

from quizgen.generators.problem import Problem, Redraw, as_fraction
from quizgen.questions.fields import slug
from quizgen.questions.model import Choice, NumberKey, WrongNumber
from quizgen.questions.rounding import rounded

CHOICES = 4
KEY_ID = "key"

_NO_NAMED_MISTAKE = "No common mistake leads to this value. Compare your working with the steps."
_TRIES = 40


def number_key(problem: Problem) -> NumberKey:
    """One unit of the last decimal either side is right; whole numbers must be exact."""
    value, places = as_fraction(problem.key), problem.places
    if not places and value.denominator != 1:
        raise ValueError(f"places=0 asks for a whole number, but the key is {problem.key}")
    tolerance = Fraction(1, 10**places) if places else Fraction(0)
    wrong = tuple(WrongNumber(as_fraction(m.value), m.why, m.name) for m in problem.mistakes)
    for mistake in wrong:
        as_shown = Fraction(rounded(mistake.value, places))
        if min(abs(mistake.value - value), abs(as_shown - value)) <= tolerance:
            raise Redraw(f"the mistake '{mistake.mistake}' gives the right answer")
    return NumberKey(value, tolerance, rounded(value, places), wrong=wrong)


def number_choices(problem: Problem, key: NumberKey, below: int, rng: Random) -> list[Choice]:
    """The key with `below` smaller distractors and the rest larger: named mistakes first, then made-up ones.

    The caller draws `below` uniformly, so the key's rank says nothing.
    """
    places = problem.places
    mistakes = [wrong for wrong in rng.sample(key.wrong, len(key.wrong)) if _within(problem, wrong.value)]
    choices, used = [Choice(KEY_ID, key.shown)], [Fraction(key.shown)]

    def offer(value: Fraction, avoid: list[Fraction], name: str, why: str, mistake: str = "") -> bool:
        text = rounded(value, places)
        shown = Fraction(text)
        if any(abs(shown - other) <= key.tolerance for other in (key.value, *used, *avoid)):
            return False
        used.append(shown)
        choices.append(Choice(name, text, why, mistake))
        return True

    named = [mistake.value for mistake in mistakes]
    for side, wanted in ((-1, below), (1, CHOICES - 1 - below)):
        for mistake in mistakes:
            if wanted and (mistake.value - key.value) * side > 0:
                wanted -= offer(mistake.value, [], slug(mistake.mistake), mistake.why, mistake.mistake)
        for attempt in range(_TRIES if wanted else 0):
            value = _made_up(problem, key, side, attempt, rng)
            if value is not None:
                wanted -= offer(value, named, f"other-{len(choices)}", _NO_NAMED_MISTAKE)
            if not wanted:
                break
        if wanted:
            raise Redraw("there is no room for wrong choices on one side of the key")
    return choices


def label_choices(problem: Problem, rng: Random) -> list[Choice]:
    if any(mistake.value == problem.key for mistake in problem.mistakes):
        raise Redraw("a mistake gives the right answer")
    wrong: dict[str, Choice] = {}
    for name, label, why in rng.sample(problem.mistakes, len(problem.mistakes)):
        wrong.setdefault(label, Choice(slug(name), label, why, name))
    for label in rng.sample(list(problem.other_labels), len(problem.other_labels)):
        if label != problem.key:
            wrong.setdefault(label, Choice(f"other-{len(wrong)}", label, problem.other_labels[label]))
    if not wrong:
        raise Redraw("there is no wrong label to offer")
    return [Choice(KEY_ID, problem.key), *list(wrong.values())[:CHOICES]]


def _within(problem: Problem, value: Fraction) -> bool:
    low, high = problem.bounds
    return (low is None or as_fraction(low) <= value) and (high is None or value <= as_fraction(high))


def _made_up(problem: Problem, key: NumberKey, side: int, attempt: int, rng: Random) -> Fraction | None:
    """About as far off as the real mistakes, and as round as the key, so that it does not stand out."""
    unit = Fraction(1, 10**problem.places)
    gaps = [abs(mistake.value - key.value) for mistake in key.wrong]
    size = abs(key.value) or Fraction(1)
    reach = max(min(median_low(gaps or [size]) * Fraction(3, 2), size), size / 5, unit * (3 + attempt // 5))
    bound = problem.bounds[side > 0]
    room = None if bound is None else (as_fraction(bound) - key.value) * side
    if room is not None:
        reach = min(reach, room)
    step = unit
    if problem.places and key.value.denominator <= 100 and attempt < _TRIES * 3 // 4:
        step = Fraction(1, key.value.denominator * 2 ** (attempt // 10))
    offset = max(1, round(reach * rng.randint(15, 100) / 100 / step)) * step
    # A count may sit on its bound, but a probability of exactly 0 or 1 would be struck out at sight.
    if room is not None and (offset > room or (offset == room and problem.places)):
        return None
    return key.value + side * offset
