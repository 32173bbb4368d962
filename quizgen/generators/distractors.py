"""Turning a solved problem into a number key and into choices."""

from collections.abc import Container, Iterator
from fractions import Fraction
from random import Random
from statistics import median_low

from quizgen.generators.problem import Problem, Redraw, as_fraction
from quizgen.questions.fields import slug
from quizgen.questions.model import Choice, NumberKey, WrongNumber
from quizgen.questions.rounding import rounded, units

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
    right = _near(value, places)
    slips = [(slip := as_fraction(each.value), units(slip, places), each) for each in problem.mistakes]
    reasons: dict[int, dict[str, None]] = {}
    for slip, shown, mistake in slips:
        if shown in right or (right.start - 1 <= shown <= right.stop and abs(slip - value) <= tolerance):
            raise Redraw(f"the mistake '{mistake.name}' gives the right answer")
        reasons.setdefault(shown, {})[mistake.why] = None
    # Where two mistakes lead to one number, either may have been the student's.
    wrong = tuple(WrongNumber(slip, " Or: ".join(reasons[shown]), each.name) for slip, shown, each in slips)
    return NumberKey(value, tolerance, rounded(value, places), wrong=wrong)


def number_choices(problem: Problem, key: NumberKey, below: int, rng: Random) -> list[Choice]:
    """The key with `below` smaller distractors and the rest larger: named mistakes first, then made-up ones.

    The caller draws `below` uniformly, so the key's rank says nothing.
    """
    places = problem.places
    mistakes = [wrong for wrong in rng.sample(key.wrong, len(key.wrong)) if _within(problem, wrong.value)]
    choices, taken = [Choice(KEY_ID, key.shown)], set(_near(key.value, places))

    def take(shown: int) -> None:
        taken.update(range(shown - bool(places), shown + bool(places) + 1))

    def offer(value: Fraction, avoid: Container[int], name: str, why: str, mistake: str = "") -> bool:
        shown = units(value, places)
        if shown in taken or shown in avoid:
            return False
        take(shown)
        choices.append(Choice(name, rounded(value, places), why, mistake))
        return True

    take(units(key.value, places))
    named = {shown for mistake in mistakes for shown in _near(mistake.value, places)}
    for side, wanted in ((-1, below), (1, CHOICES - 1 - below)):
        for mistake in mistakes:
            if wanted and (mistake.value > key.value) == (side > 0):
                wanted -= offer(mistake.value, (), slug(mistake.mistake), mistake.why, mistake.mistake)
        for value in _made_up(problem, key, side, rng) if wanted else ():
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


def _near(value: Fraction, places: int) -> range:
    """What would be graded as `value`, in units of the last decimal."""
    top, bottom, tolerance = value.numerator * 10**places, value.denominator, bool(places)
    return range(-(-top // bottom) - tolerance, top // bottom + tolerance + 1)


def _within(problem: Problem, value: Fraction) -> bool:
    low, high = problem.bounds
    return (low is None or as_fraction(low) <= value) and (high is None or value <= as_fraction(high))


def _made_up(problem: Problem, key: NumberKey, side: int, rng: Random) -> Iterator[Fraction]:
    """About as far off as the real mistakes, and as round as the key, so that they do not stand out."""
    unit = Fraction(1, 10**problem.places)
    gaps = [abs(mistake.value - key.value) for mistake in key.wrong]
    size = abs(key.value) or Fraction(1)
    usual_reach = max(min(median_low(gaps or [size]) * Fraction(3, 2), size), size / 5)
    bound = problem.bounds[side > 0]
    room = None if bound is None else (as_fraction(bound) - key.value) * side
    for attempt in range(_TRIES):
        reach = max(usual_reach, unit * (3 + attempt // 5))
        reach = reach if room is None else min(reach, room)
        step = unit
        if problem.places and key.value.denominator <= 100 and attempt < _TRIES * 3 // 4:
            step = Fraction(1, key.value.denominator * 2 ** (attempt // 10))
        offset = max(1, round(reach * rng.randint(15, 100) / (100 * step))) * step
        # A count may sit on its bound, but a probability of exactly 0 or 1 would be struck out at sight.
        if room is None or offset < room or (offset == room and not problem.places):
            yield key.value + side * offset
