"""Marking one paper. No I/O: the command line and the bot both come here."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from quizgen.errors import QuizgenError
from quizgen.exams.record import Item, Variant
from quizgen.questions.grading import Outcome, Verdict
from quizgen.questions.model import Kind, Question
from quizgen.questions.numbers import Unreadable, read_number
from quizgen.questions.rounding import rounded

BLANKS = frozenset({"", "-", "--", "–", "—", "?"})

_POINTS = re.compile(r"([\d.,/]+) ?(?:pts?|points?)\.?", re.IGNORECASE)
_NONE = Fraction(0)


@dataclass(frozen=True, slots=True, kw_only=True)
class Amendment:
    """What the instructor's corrections mean for one question of one variant."""

    rekeyed: Question | None = None
    also_right: tuple[Question, ...] = ()
    """The question again, with each other key that is accepted."""
    dropped: bool = False
    credited: bool = False
    """Everyone gets its points."""
    notes: tuple[str, ...] = ()


UNAMENDED = Amendment()

Amendments = Mapping[tuple[int, int], Amendment]
"""By variant number and slot."""


@dataclass(frozen=True, slots=True)
class Mark:
    item: Item
    """With its corrected key, if it has one."""
    response: str
    verdict: Verdict | None
    """None for a blank."""
    amendment: Amendment = UNAMENDED
    by_hand: bool = False
    """The response is points that a person gave, not an answer."""

    @property
    def unreadable(self) -> str:
        """Why the response cannot be read, if it cannot."""
        verdict = self.verdict
        return verdict.feedback if verdict and verdict.outcome is Outcome.UNREADABLE else ""

    @property
    def share(self) -> Fraction:
        """What the response itself is worth, from 0 to 1."""
        return self.verdict.score if self.verdict else _NONE

    @property
    def out_of(self) -> Fraction:
        return _NONE if self.amendment.dropped else self.item.points

    @property
    def points(self) -> Fraction:
        share = self.share
        if self.amendment.credited or share == 1:
            return self.out_of
        return share * self.out_of if share else _NONE


@dataclass(frozen=True, slots=True)
class TopicScore:
    topic: str
    score: Fraction
    out_of: Fraction


@dataclass(frozen=True)
class MarkedPaper:
    variant: Variant
    marks: tuple[Mark, ...]
    """In the paper's order."""

    @cached_property
    def score(self) -> Fraction:
        return _total([mark.points for mark in self.marks])

    @cached_property
    def out_of(self) -> Fraction:
        return _total([mark.out_of for mark in self.marks])

    @property
    def percent(self) -> Fraction:
        return 100 * self.score / self.out_of if self.out_of else _NONE

    @property
    def by_topic(self) -> list[TopicScore]:
        """The weakest first."""
        topics: dict[str, list[Mark]] = {}
        for mark in self.marks:
            if mark.out_of:
                topics.setdefault(mark.item.question.topic, []).append(mark)
        scores = [
            TopicScore(
                topic, _total([mark.points for mark in marks]), _total([mark.out_of for mark in marks])
            )
            for topic, marks in topics.items()
        ]
        return sorted(scores, key=lambda each: (each.score / each.out_of, -each.out_of, each.topic))


def mark_paper(
    variant: Variant, responses: Mapping[int, str], amendments: Amendments | None = None
) -> MarkedPaper:
    """Mark what a student typed, by question number. A question left out is a blank.

    If any response is unreadable nothing is marked, and the error names each one. It tells nothing of a key.
    """
    items = variant.items
    faults = [
        f"There is no question {number}: the paper has {len(items)}."
        for number in sorted(responses.keys() - {item.number for item in items})
    ]
    amended = amendments or {}
    marks = tuple(
        mark_item(item, responses.get(item.number, ""), amended.get((variant.number, item.slot), UNAMENDED))
        for item in items
    )
    faults += [
        f"Question {mark.item.number}: cannot read '{mark.response[:40]}'. {mark.unreadable}"
        for mark in marks
        if mark.unreadable
    ]
    if faults:
        raise QuizgenError("\n".join(faults))
    return MarkedPaper(variant, marks)


def mark_item(
    item: Item,
    response: str,
    amendment: Amendment = UNAMENDED,
    *,
    decimal_comma: bool = False,
    from_marker: bool = False,
) -> Mark:
    """An open question takes points. A response `from_marker` may give any question points, as "1.5 pt"."""
    if amendment.rekeyed:
        item = replace(item, question=amendment.rekeyed)
    response = response.strip()
    verdict = item.question.grade(response, partial=item.partial_credit, decimal_comma=decimal_comma)
    for other in amendment.also_right:
        second = other.grade(response, partial=item.partial_credit, decimal_comma=decimal_comma)
        verdict = second if second.score > verdict.score else verdict
    if not verdict.score and not verdict.chosen:
        if response in BLANKS:
            return Mark(item, "", None, amendment)
        given = _POINTS.fullmatch(response)
        if (item.question.kind is Kind.CARD and verdict.outcome is Outcome.UNREADABLE) or (
            given and from_marker
        ):
            verdict = _by_hand(given[1] if given else response, item.points, decimal_comma)
            return Mark(item, response, verdict, amendment, by_hand=True)
    return Mark(item, response, verdict, amendment, by_hand=item.question.kind is Kind.CARD)


def _total(points: list[Fraction]) -> Fraction:
    """Most points are whole, and adding those as integers is many times faster."""
    whole = sum(each.numerator for each in points if each.denominator == 1)
    return sum((each for each in points if each.denominator != 1), Fraction(whole))


def _by_hand(text: str, most: Fraction, decimal_comma: bool) -> Verdict:
    limit = rounded(most, 2).rstrip("0").removesuffix(".")
    refusal = Verdict(Outcome.UNREADABLE, feedback=f"Give the points earned, as a number from 0 to {limit}.")
    earned, slash, out_of = text.partition("/")
    try:
        points = read_number(earned, decimal_comma=decimal_comma)
        # On a question worth 2, "1/2" is one point; on one worth 3, it could be 0.5 or 1.5.
        if slash and read_number(out_of, decimal_comma=decimal_comma) != most:
            return refusal
    except Unreadable:
        return refusal
    if earned.endswith("%"):
        points *= most
    if not 0 <= points <= most:
        return refusal
    share = points / most if most else Fraction(1)
    return Verdict(Outcome.RIGHT if share == 1 else Outcome.WRONG, share)
