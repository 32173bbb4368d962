"""A question outside a quiz, for whoever writes or looks after it."""

from dataclasses import replace
from typing import TYPE_CHECKING

from quizgen.questions.model import Kind, Question
from quizgen.questions.rounding import unrounded
from quizgen.questions.shuffling import shuffled
from quizgen.render.discord import escape_for_discord
from quizgen.render.markdown import escape
from quizgen.render.plain import to_plain

from .screen import Panel, clip

if TYPE_CHECKING:
    from .client import QuizBot


async def question_with_key(bot: "QuizBot", question: Question, title: str) -> list[Panel]:
    """As a student would see it, and all that its grading rests on."""
    if question.kind is Kind.ORDER and question.seed is None:
        question = shuffled(question, 0)
    remarks = [f"**Not {letter}:** {choice.why}" for letter, choice in question.lettered if choice.why]
    if number := question.number:
        remarks.append(f"**Tolerance:** {escape(unrounded(number.tolerance))}")
        remarks += [f"**Not {escape(unrounded(wrong.value))}:** {wrong.why}" for wrong in number.wrong]
    if question.kind is Kind.SHORT and question.key[1:]:
        remarks.append(f"**Also accepted:** {'; '.join(question.key[1:])}")
    explanation = "\n\n".join(filter(None, [question.explanation, *([] if question.generated else remarks)]))
    return [
        await bot.presenter.question(question, title),
        await bot.presenter.solution(replace(question, explanation=explanation)),
    ]


def opening_of(prompt: str, most: int = 90) -> str:
    """Plain text on one line, for a menu."""
    return clip(" ".join(to_plain(prompt).split()), most) or "(a picture)"


def quoted(text: str) -> str:
    return escape_for_discord(" ".join(text.split()))
