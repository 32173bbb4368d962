"""What a student reads about their review, so that the terminal and Discord say the same."""

from collections.abc import Callable

from quizgen.bank.syllabus import syllabus
from quizgen.study.review.agenda import Agenda
from quizgen.study.review.days import spelt_out


def agenda_text(agenda: Agenda, when: Callable[[float], str]) -> str:
    """Plain lines that hold no user's text. `when` words a time, to follow "Come back"."""
    return "\n".join(filter(None, [_goal_line(agenda), _due_line(agenda, when)]))


def _goal_line(agenda: Agenda) -> str:
    course = syllabus().title(agenda.course) if agenda.course else ""
    if not agenda.exam:
        return course and f"Course: {course}."
    distance = {0: "today", 1: "tomorrow"}.get(agenda.days_left, f"in {agenda.days_left} days")
    left = f"Concepts still to come up: {agenda.concepts_left}" if agenda.concepts_left else ""
    return (
        f"Exam on {spelt_out(agenda.exam)}, {distance}: {course or 'all topics, as no course is chosen'}. "
        f"{left or 'Every concept has come up'}."
    )


def _due_line(agenda: Agenda, when: Callable[[float], str]) -> str:
    if agenda.due:
        parts = {
            "for the exam": len(agenda.concepts),
            "to repeat": len(agenda.repeats) + len(agenda.just_missed),
            "new": len(agenda.new),
        }
        named = [f"{count} {name}" for name, count in parts.items() if count]
        split = f" ({', '.join(named)})" if len(named) > 1 else ""
        return f"Due today: {agenda.due}{split}."
    if agenda.come_back:
        return f"Nothing is due now. Come back {when(agenda.come_back)}."
    if agenda.exam:
        return "Nothing more is due before the exam."
    return "Nothing is due yet. Each question that you answer comes back here when it is time to repeat it."
