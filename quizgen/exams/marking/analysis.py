"""What the exam showed, question by question. Questions are matched across variants by slot."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import fmean

from quizgen.exams.marking.answers import BLANK, OTHER, Answer, answer_of
from quizgen.exams.marking.class_set import ClassSet
from quizgen.exams.marking.marks import UNAMENDED, Amendment, Mark, MarkedPaper
from quizgen.exams.record import Item
from quizgen.questions import statistics
from quizgen.questions.statistics import Dissent, Spread

_FEWEST_FOR_A_VARIANT = 10


@dataclass(frozen=True, slots=True)
class Doubt:
    """A key that the strongest students disagree with."""

    dissent: Dissent[Answer]
    question: str
    """As a correction names it."""
    variant: int | None = None
    """Set if only this variant's key is in doubt."""


@dataclass(frozen=True, kw_only=True)
class QuestionAnalysis:
    item: Item
    """As on variant 1, with the key that it was marked by."""
    amendment: Amendment
    varies: bool
    """Each variant has its own numbers."""
    marks: list[Mark]
    answers: list[Answer]
    """Like `marks`, one for each paper."""
    difficulty: float
    """The mean share of its points that the answers earned."""
    discrimination: float | None
    strongest: list[int]
    weakest: list[int]
    """Positions in `answers`. Both are empty if the class cannot be split."""
    doubts: list[Doubt]

    @property
    def counts(self) -> bool:
        return not (self.amendment.dropped or self.amendment.credited)

    @property
    def mistakes(self) -> Counter[str]:
        return Counter(answer.mistake for answer in self.answers if answer.mistake)


@dataclass(frozen=True, kw_only=True)
class Analysis:
    papers: list[MarkedPaper]
    scores: Spread
    reliability: float | None
    questions: list[QuestionAnalysis]

    @property
    def standard_error(self) -> float | None:
        """Of one student's score, in points."""
        if self.reliability is None or self.reliability < 0 or self.scores.deviation is None:
            return None
        return float(self.scores.deviation * (1 - self.reliability) ** 0.5)


def analyse(marked: ClassSet) -> Analysis:
    """Dropped and credited questions are described, but add nothing to reliability or to who is strong."""
    papers, models = marked.papers, marked.exam.variants[0].items
    by_slot = (sorted(paper.marks, key=lambda mark: mark.item.slot) for paper in papers)
    columns = [list(marks) for marks in zip(*by_slot, strict=True)]
    earned = statistics.in_whole_units([[_earned(mark) for mark in marks] for marks in columns])
    amendments = [marked.amendments.get((1, item.slot), UNAMENDED) for item in models]
    counted = [not (amendment.dropped or amendment.credited) for amendment in amendments]
    totals = _sums(
        scores if counts else [0] * len(papers) for scores, counts in zip(earned, counted, strict=True)
    )
    questions = []
    for at, model in enumerate(models):
        rest = [total - own * counted[at] for total, own in zip(totals, earned[at], strict=True)]
        varies = model.question.generated and len(marked.exam.variants) > 1
        answers = [answer_of(mark, model.question, varies=varies) for mark in columns[at]]
        strongest, weakest = statistics.strongest(rest), statistics.weakest(rest)
        apart = not set(strongest) & set(weakest)
        doubts = _doubts(model, answers, rest) or (
            _variant_doubts(papers, columns[at], rest) if varies else []
        )
        questions.append(
            QuestionAnalysis(
                item=_rekeyed(model, amendments[at]),
                amendment=amendments[at],
                varies=varies,
                marks=columns[at],
                answers=answers,
                difficulty=fmean(map(float, (mark.share for mark in columns[at]))),
                discrimination=statistics.correlation(earned[at], rest),
                strongest=strongest * apart,
                weakest=weakest * apart,
                doubts=doubts * counted[at],
            )
        )
    return Analysis(
        papers=papers,
        scores=statistics.spread([float(paper.score) for paper in papers]),
        reliability=statistics.reliability([earned[at] for at, counts in enumerate(counted) if counts]),
        questions=questions,
    )


def _earned(mark: Mark) -> Fraction:
    return mark.share * mark.item.points


def _sums(columns: Iterable[Sequence[int]]) -> list[int]:
    return [sum(scores) for scores in zip(*columns, strict=True)]


def _rekeyed(item: Item, amendment: Amendment) -> Item:
    return replace(item, question=amendment.rekeyed or item.question)


def _dissent(answers: list[Answer], rest: list[int]) -> Dissent[Answer] | None:
    votes = [None if answer in (BLANK, OTHER) or answer.by_hand else answer for answer in answers]
    return statistics.dissent(votes, {answer for answer in answers if answer.right}, rest)


def _doubts(model: Item, answers: list[Answer], rest: list[int]) -> list[Doubt]:
    found = _dissent(answers, rest)
    return [Doubt(found, str(model.number))] if found else []


def _variant_doubts(papers: list[MarkedPaper], marks: list[Mark], rest: list[int]) -> list[Doubt]:
    """Where each variant has its own numbers, one variant's key can be wrong by itself."""
    sitters: dict[int, list[int]] = {}
    for at, paper in enumerate(papers):
        sitters.setdefault(paper.variant.number, []).append(at)
    doubts = []
    for variant, places in sorted(sitters.items()):
        if len(places) >= _FEWEST_FOR_A_VARIANT:
            item = marks[places[0]].item
            answers = [answer_of(marks[at], item.question, varies=False) for at in places]
            found = _dissent(answers, [rest[at] for at in places])
            # Many small groups give chance many tries, so this asks for more.
            if found and 2 * found.for_rival > found.strongest and not found.for_key:
                doubts.append(Doubt(found, f"{variant}:{item.number}", variant))
    return doubts
