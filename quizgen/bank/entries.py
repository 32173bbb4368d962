"""What a bank holds: written questions and generators, drawn in the same way."""

from collections.abc import Collection
from dataclasses import dataclass

from quizgen.errors import QuizgenError
from quizgen.generators.generator import Draw, Generator
from quizgen.questions.model import Difficulty, Kind, Question
from quizgen.questions.shuffling import shuffled


@dataclass(frozen=True, slots=True)
class Written:
    question: Question
    """With its choices in the order written."""
    source: str = ""
    """File and line, for messages."""

    @property
    def id(self) -> str:
        return self.question.id

    @property
    def topic(self) -> str:
        return self.question.topic

    @property
    def concepts(self) -> tuple[str, ...]:
        return self.question.concepts

    @property
    def difficulty(self) -> Difficulty:
        return self.question.difficulty

    @property
    def reserved(self) -> bool:
        return self.question.reserved

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return (self.question.kind,)

    def about(self, concepts: Collection[str]) -> "Written":
        """Unlike a generator, it has only one thing to ask."""
        return self

    def draw(self, seed: int, kind: Kind | str | None = None) -> Question:
        if kind and kind not in self.kinds:
            raise QuizgenError(f"{self.id} is a {self.question.kind} question, not a {kind} one.")
        return shuffled(self.question, seed)


Entry = Written | Generator


def typed_if_possible(draw: Draw) -> Kind:
    """What a generator serves to a script that names no kind, so that a number can be graded."""
    return Kind.NUMERIC if draw.number else Kind.SINGLE
