"""What a class gets wrong, and its results as tables."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby

from sqlalchemy import Connection

from quizgen.bank.bank import Bank
from quizgen.bank.syllabus import syllabus
from quizgen.sheets import write_csv
from quizgen.store.class_results import StudentTotal, mistakes_by_question, question_totals
from quizgen.study.catalogue import Listing, catalogue

_LONGEST_PROMPT = 500
_COUNTS = ("answers", "right", "first tries", "right at first try")


@dataclass(frozen=True, slots=True)
class QuestionResult:
    """Of each student's first try, so that repeating a question does not hide a difficulty."""

    listing: Listing
    students: int
    right: int
    mistakes: Counter[str]

    @property
    def wrong(self) -> int:
        return self.students - self.right


def question_results(connection: Connection, common: Bank, server: int) -> list[QuestionResult]:
    """The hardest first. One miss in one try ranks below nine in ten."""
    listings = {each.id: each for each in catalogue(connection, common, server)}
    mistakes = mistakes_by_question(connection, server)
    results = [
        QuestionResult(listings[total.id], total.students, total.right, mistakes.get(total.id, Counter()))
        for total in question_totals(connection, server)
        if total.id in listings
    ]
    return sorted(results, key=lambda each: -each.wrong / (each.students + 2))


def weakest_topics(results: Sequence[QuestionResult]) -> list[tuple[str, int, int]]:
    """Of those with a miss: the title, the first tries that were right, and all first tries."""
    right: Counter[str] = Counter()
    tries: Counter[str] = Counter()
    for each in results:
        right[each.listing.topic] += each.right
        tries[each.listing.topic] += each.students
    ranked = sorted(
        (topic for topic in tries if right[topic] < tries[topic]),
        key=lambda topic: (right[topic] + 2) / (tries[topic] + 2),
    )
    return [(syllabus().title(topic), right[topic], tries[topic]) for topic in ranked]


def results_tables(
    students: Sequence[StudentTotal], questions: Sequence[QuestionResult], names: Mapping[int, str]
) -> dict[str, bytes]:
    """CSV files by name. A spreadsheet would round a bare user id, so it is written as a mention."""

    def who(user: int) -> list[object]:
        return [names.get(user, ""), f"<@{user}>"]

    by_student: list[Sequence[object]] = [("student", "user", *_COUNTS, "last answer (UTC)")]
    for user, group in groupby(students, key=lambda each: each.user):
        totals = list(group)
        last = datetime.fromtimestamp(max(each.last_at for each in totals), UTC)
        by_student.append(
            [*who(user), *map(sum, zip(*map(_counts, totals), strict=True)), f"{last:%Y-%m-%d %H:%M}"]
        )
    by_topic = [[*who(each.user), syllabus().title(each.topic), *_counts(each)] for each in students]
    by_question = [
        [
            " ".join(each.listing.prompt.split())[:_LONGEST_PROMPT],
            each.listing.id,
            syllabus().title(each.listing.topic),
            each.students,
            each.right,
            "; ".join(f"{name} ({count})" for name, count in each.mistakes.most_common()),
        ]
        for each in questions
    ]
    return {
        "students.csv": write_csv(by_student),
        "topics.csv": write_csv([("student", "user", "topic", *_COUNTS), *by_topic]),
        "questions.csv": write_csv([("question", "id", "topic", *_COUNTS[2:], "mistakes"), *by_question]),
    }


def _counts(total: StudentTotal) -> tuple[int, ...]:
    return total.answers, total.right, total.first_tries, total.right_first
