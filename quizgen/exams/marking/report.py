"""The report on an exam, as a PDF that names no student, and the table of who chose what."""

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from statistics import fmean
from typing import Any

from quizgen.bank.syllabus import syllabus
from quizgen.exams.fitting import choice_columns
from quizgen.exams.marking.analysis import Analysis, QuestionAnalysis
from quizgen.exams.marking.answers import BLANK, OTHER, RIGHT, Answer
from quizgen.exams.marking.class_set import ClassSet
from quizgen.exams.marking.feedback import legible
from quizgen.exams.marking.findings import FEWEST_TO_JUDGE, correction_summaries, doubt_findings, warnings
from quizgen.exams.marking.scores import figure
from quizgen.exams.record import Layout
from quizgen.exams.templating import Markup, markdown, prepare
from quizgen.questions.model import Kind
from quizgen.questions.statistics import histogram, spread
from quizgen.sheets import write_results_csv

_MOST_ANSWERS = 6
_MOST_MISTAKES = 10
_MOST_VARIANTS = 30
_MOST_BARS = 30


def prepare_report(marked: ClassSet, analysis: Analysis) -> Callable[[], bytes]:
    exam, papers, questions = marked.exam, analysis.papers, analysis.questions
    corrections = correction_summaries(marked)
    mistakes = [
        (count, name, each.item.number) for each in questions for name, count in each.mistakes.items()
    ]
    values = {
        "title": exam.cover.title,
        "paper": exam.layout.paper.value,
        "students": len(papers),
        "absent": len(marked.results) - len(papers),
        "few": len(papers) < FEWEST_TO_JUDGE,
        "variant_count": len(exam.variants),
        "out_of": papers[0].out_of,
        "mean_percent": fmean(float(paper.percent) for paper in papers),
        "scores": analysis.scores,
        "reliability": analysis.reliability,
        "standard_error": analysis.standard_error,
        "bars": _bars(analysis),
        "doubts": [(number, legible(text), legible(fix)) for number, text, fix in doubt_findings(analysis)],
        "corrections": corrections,
        "topics": _topics(questions),
        "variants": _variants(analysis),
        "mistakes": sorted(mistakes, key=lambda each: (-each[0], each[2]))[:_MOST_MISTAKES],
        "questions": [_question_view(each, corrections.get(each.item.number, "")) for each in questions],
    }
    return prepare(
        "report.typ.j2", values, [image for each in questions for image in each.item.question.images]
    )


def answers_csv(marked: ClassSet, analysis: Analysis) -> bytes:
    """A row for each student and question. `question` and `answer` are as the report has them."""
    students = [result.label for result in marked.results if result.sat]
    rows: list[tuple[object, ...]] = [
        ("student", "question", "id", "answer", "mistake", "points", "variant", "number_on_paper", "response")
    ]
    for at, (student, paper) in enumerate(zip(students, analysis.papers, strict=True)):
        for question in analysis.questions:
            mark, answer, item = question.marks[at], question.answers[at], question.item
            counted = (
                student,
                item.number,
                item.question.id,
                answer.text,
                answer.mistake,
                figure(mark.points),
            )
            rows.append((*counted, paper.variant.number, mark.item.number, mark.response))
    return write_results_csv(rows)


def _bars(analysis: Analysis) -> list[tuple[str, int]]:
    """A bar for each score while they are few and whole, since bands would then be uneven."""
    scores, out_of = [paper.score for paper in analysis.papers], analysis.papers[0].out_of
    if out_of <= _MOST_BARS and all(score.denominator == 1 for score in scores):
        counts = Counter(scores)
        return [(str(score), counts[Fraction(score)]) for score in range(int(out_of) + 1)]
    labels = [f"{low}–{low + 9 + (low == 90)}%" for low in range(0, 100, 10)]
    return list(zip(labels, histogram([score / out_of for score in scores], 10), strict=True))


def _topics(questions: list[QuestionAnalysis]) -> list[tuple[str, list[int], float]]:
    topics: dict[str, list[QuestionAnalysis]] = {}
    for question in questions:
        if question.counts and question.item.points:
            topics.setdefault(question.item.question.topic, []).append(question)
    rows = [
        (
            syllabus().title(topic),
            [each.item.number for each in held],
            fmean([each.difficulty for each in held], [float(each.item.points) for each in held]),
        )
        for topic, held in topics.items()
    ]
    return sorted(rows, key=lambda row: row[2])


def _variants(analysis: Analysis) -> list[dict[str, Any]]:
    """Empty where variants are personal, since a mean would then be one student's score."""
    scores: dict[tuple[int, str], list[float]] = {}
    for paper in analysis.papers:
        scores.setdefault((paper.variant.number, paper.variant.code), []).append(float(paper.score))
    if not 1 < len(scores) <= _MOST_VARIANTS or min(map(len, scores.values())) < 3:
        return []
    return [
        {"number": number, "code": code, "students": len(held), "scores": spread(held)}
        for (number, code), held in sorted(scores.items())
    ]


def _question_view(analysed: QuestionAnalysis, correction: str) -> dict[str, Any]:
    question = analysed.item.question
    return {
        "number": analysed.item.number,
        "id": question.id,
        "topic": syllabus().title(question.topic),
        "kind": question.kind.value,
        "points": analysed.item.points,
        "prompt": markdown(question.prompt),
        "key": "" if question.kind is Kind.CARD else question.typed_key,
        "varies": analysed.varies,
        "columns": choice_columns(question, Layout()),
        "listed": [(letter, markdown(choice.text)) for letter, choice in question.lettered]
        * (analysed.varies or question.kind is Kind.ORDER),
        "difficulty": analysed.difficulty,
        "discrimination": analysed.discrimination,
        "blank": analysed.answers.count(BLANK) / len(analysed.answers),
        "doubted": bool(analysed.doubts),
        "warning": warnings(analysed),
        "correction": correction,
        "split": bool(analysed.strongest),
        "rows": list(_rows(analysed)),
    }


def _rows(analysed: QuestionAnalysis) -> Iterable[dict[str, Any]]:
    question, given = analysed.item.question, Counter(analysed.answers)

    def row(letter: str, text: Markup | str, right: bool, mistake: str, held: set[Answer]) -> dict[str, Any]:
        def share(places: list[int]) -> float | None:
            return fmean(analysed.answers[at] in held for at in places) if places else None

        count = sum(given[answer] for answer in held)
        return {
            "letter": letter,
            "text": text,
            "right": right,
            "mistake": mistake,
            "count": count,
            "share": count / given.total(),
            "strongest": share(analysed.strongest),
            "weakest": share(analysed.weakest),
        }

    left = set(given) - {BLANK}
    if question.choices and question.kind is not Kind.ORDER and not analysed.varies:
        keys = {each for keyed in (question, *analysed.amendment.also_right) for each in keyed.key}
        for letter, choice in question.lettered:
            held = {answer for answer in given if letter in answer.text.split(", ")}
            left -= held
            right = choice.id in keys
            yield row(letter, markdown(choice.text), right, "" if right else choice.mistake, held)
    elif question.kind is not Kind.CARD and not any(answer.right for answer in given):
        yield row("", RIGHT.text, True, "", set())
    ranked = sorted(left - {OTHER}, key=lambda answer: (not answer.right, -given[answer], answer.text))
    for rank, answer in enumerate(ranked):
        if rank < _MOST_ANSWERS or (answer.mistake and not question.choices) or analysed.varies:
            left.remove(answer)
            mistake = answer.mistake * (answer.mistake != answer.text)
            yield row("", legible(answer.text), answer.right, mistake, {answer})
    if left:
        yield row("", OTHER.text, False, "", left)
    if given[BLANK]:
        yield row("", BLANK.text, False, "", {BLANK})
