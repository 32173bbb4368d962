"""What /review, /progress and /mock know of a student."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from discord import app_commands
from sqlalchemy import Connection

from quizgen.bank.bank import Bank
from quizgen.bank.syllabus import syllabus
from quizgen.store.review import Card, Goal, goal_of, save_decks
from quizgen.store.servers import default_course
from quizgen.store.students import Student
from quizgen.study.review.cards import remember
from quizgen.study.review.goals import ALL_TOPICS, course_for

if TYPE_CHECKING:
    from .client import QuizBot

COURSE_TITLES = {name: course.title for name, course in syllabus().courses.items()} | {
    ALL_TOPICS: "All topics"
}
COURSE_CHOICES = [app_commands.Choice(name=title, value=name) for name, title in COURSE_TITLES.items()]


@dataclass(frozen=True, slots=True)
class Study:
    bank: Bank
    cards: list[Card]
    goal: Goal
    default_course: str | None

    @property
    def course(self) -> str | None:
        return course_for(self.goal.course, self.default_course)


async def study_of(bot: "QuizBot", student: Student) -> Study:
    memory = await bot.read(remember, student)
    if memory.replayed:
        await bot.write(save_decks, student, memory.replayed)
    bank = await bot.read(bot.library.bank_to_start_from, student)
    return Study(bank, memory.cards, *await bot.read(_choices, student))


async def course_of(bot: "QuizBot", student: Student) -> str | None:
    """The one that the student reviews for, or else their server's."""
    goal, default = await bot.read(_choices, student)
    return course_for(goal.course, default)


def _choices(connection: Connection, student: Student) -> tuple[Goal, str | None]:
    return goal_of(connection, student), default_course(connection, student.server)
