"""The course and the exam date that a student reviews for. Both are remembered."""

from dataclasses import replace

from sqlalchemy import Connection

from quizgen.bank.syllabus import syllabus
from quizgen.errors import QuizgenError
from quizgen.questions.fields import slug, suggestion
from quizgen.store.review import Goal, goal_of, save_goal
from quizgen.store.students import Student
from quizgen.study.review.dates import read_exam_date
from quizgen.study.review.days import Calendar

ALL_TOPICS = "all"
"""In place of a course."""

_NO_EXAM = ("none", "no", "off", "clear", "never")


def set_goal(
    connection: Connection, student: Student, course: str | None, exam_date: str | None, calendar: Calendar
) -> Goal:
    """Both are as typed. What is left out stays as it was, and the date "none" takes the exam away."""
    goal = goal_of(connection, student)
    if course:
        goal = replace(goal, course=read_course(course))
    if exam_date and exam_date.strip().casefold() in _NO_EXAM:
        goal = replace(goal, exam=None)
    elif exam_date:
        exam = read_exam_date(exam_date, calendar.today)
        if exam != goal.exam:
            goal = replace(goal, exam=exam, since=calendar.now)
    save_goal(connection, student, goal)
    return goal


def read_course(typed: str) -> str:
    """By its id or its title. It may be `ALL_TOPICS`."""
    courses = syllabus().courses
    names = {slug(course.title): name for name, course in courses.items()} | {"all-topics": ALL_TOPICS}
    name = slug(typed.strip().casefold().removeprefix("course:"))
    name = names.get(name, name)
    if name != ALL_TOPICS and name not in courses:
        raise QuizgenError(f"There is no course '{typed[:100]}'; {suggestion(name, [*courses, ALL_TOPICS])}")
    return name


def course_for(*preferred: str | None) -> str | None:
    """The first that is given and still in the syllabus. None stands for all topics."""
    known = (name for name in preferred if name == ALL_TOPICS or name in syllabus().courses)
    name = next(known, None)
    return None if name == ALL_TOPICS else name
