"""Options that several commands share. Annotate a handler's parameters with them, and add `describe`."""

import asyncio
from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands

from quizgen.bank.bank import Bank
from quizgen.bank.selection import Selection
from quizgen.bank.syllabus import syllabus
from quizgen.questions.model import Kind
from quizgen.store.database import StorageAway
from quizgen.study.planning import MAX_QUESTIONS, MAX_SECONDS

from .reply import student_of
from .screen import MAX_OPTIONS, clip, length

if TYPE_CHECKING:
    from .client import QuizBot

KIND_TITLES = {
    Kind.SINGLE: "Multiple choice",
    Kind.MULTI: "Select all that apply",
    Kind.TRUEFALSE: "True or false",
    Kind.NUMERIC: "Typed number",
    Kind.SHORT: "Short answer",
    Kind.ORDER: "Put in order",
    Kind.CARD: "Flash card",
}

DESCRIPTIONS = {
    "topic": "A course, topic or concept. Left out: the server's course, or all of them",
    "questions": "How many questions",
    "seconds": "Time for each question. Left out: 60, or 180 for a calculation",
    "kind": "Only this kind of question",
}


class _Topic(app_commands.Transformer["QuizBot"]):
    async def transform(self, interaction: discord.Interaction["QuizBot"], value: str, /) -> str:
        return value.strip()

    async def autocomplete(self, interaction: discord.Interaction["QuizBot"], value: Any, /) -> list[Any]:
        bot = interaction.client
        try:
            bank = await asyncio.wait_for(bot.bank_for(student_of(interaction)), bot.acknowledge_after)
        except (TimeoutError, StorageAway):  # autocomplete cannot be deferred
            bank = bot.library.common
        words = str(value).casefold().split()
        return [
            app_commands.Choice(name=clip(title, 100), value=name)
            for name, title in _titles(bank).items()
            if length(name) <= 100 and all(word in f"{name} {title}".casefold() for word in words)
        ][:MAX_OPTIONS]


class _Kind(app_commands.Transformer["QuizBot"]):
    @property
    def choices(self) -> list[app_commands.Choice[Any]]:
        return [app_commands.Choice(name=title, value=kind.value) for kind, title in KIND_TITLES.items()]

    async def transform(self, interaction: discord.Interaction["QuizBot"], value: str, /) -> Kind:
        return Kind(value)


class _ScoredKind(_Kind):
    @property
    def choices(self) -> list[app_commands.Choice[Any]]:
        return [choice for choice in super().choices if choice.value != Kind.CARD]


TopicOption = app_commands.Transform[str | None, _Topic]
KindOption = app_commands.Transform[Kind | None, _Kind]
ScoredKindOption = app_commands.Transform[Kind | None, _ScoredKind]
QuestionsOption = app_commands.Range[int, 1, MAX_QUESTIONS]
SecondsOption = app_commands.Range[int, 0, MAX_SECONDS]


def selection_of(topic: str | None, kind: Kind | None = None, *, cards: bool = True) -> Selection:
    return Selection(topics=(topic,) if topic else (), kinds=(kind,) if kind else (), cards=cards)


def _titles(bank: Bank) -> dict[str, str]:
    """Courses, then topics, then concepts: only those that have a question in this bank."""
    entries = bank.entries.values()
    concepts = {concept for entry in entries for concept in entry.concepts}
    main_concepts = {entry.concepts[0] for entry in entries if entry.concepts}
    titles = {
        f"course:{name}": f"{course.title} (course)"
        for name, course in syllabus().courses.items()
        if not main_concepts.isdisjoint(course.concepts)
    }
    titles |= {topic: syllabus().title(topic) for topic in sorted({entry.topic for entry in entries})}
    return titles | {concept: f"{concept} (concept)" for concept in sorted(concepts - titles.keys())}
