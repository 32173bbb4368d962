"""What a writer is handed: questions by topic, with each generator's variants together."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256

from quizgen.bank.syllabus import syllabus
from quizgen.formats.items import Note, Skipped
from quizgen.questions.model import Question

# The readers know these words, and so can undo a grouping and a matching that stands for an order.
VARIANTS_OF = "Variants of"
POSITION = "Position"


@dataclass(frozen=True, slots=True)
class Variant:
    question: Question
    number: int
    """From 1 for a generator's; 0 for a written question, which has no others."""

    @property
    def name(self) -> str:
        """Unique in the file. It can hint at the key, so it goes only where students do not look."""
        return f"{self.question.id}-variant-{self.number}" if self.number else self.question.id

    @property
    def lasting_id(self) -> str:
        """The same in every export. With the topic in it, two banks that each have a q1 do not clash."""
        return digest(self.question.topic, self.question.id, str(self.number))


@dataclass(frozen=True, slots=True)
class Topic:
    name: str
    written: list[Variant]
    groups: dict[str, list[Variant]]
    """By generator. A student is to get one variant of each."""

    @property
    def title(self) -> str:
        return syllabus().topics.get(self.name) or syllabus().title(self.name)  # A course may have its name.

    @property
    def variants(self) -> list[Variant]:
        return [*self.written, *(variant for group in self.groups.values() for variant in group)]


class Batch:
    def __init__(self, questions: Iterable[Question], now: float) -> None:
        self.now = now
        self.notes: list[Note] = []
        self.skipped: list[Skipped] = []
        topics: dict[str, Topic] = {}
        for question in questions:
            topic = topics.setdefault(question.topic, Topic(question.topic, [], {}))
            if question.generated:
                group = topic.groups.setdefault(question.id, [])
                group.append(Variant(question, len(group) + 1))
            else:
                topic.written.append(Variant(question, 0))
        self.topics = [topics[name] for name in sorted(topics)]

    def __iter__(self) -> Iterator[Variant]:
        return (variant for topic in self.topics for variant in topic.variants)

    def note(self, question: Question, text: str) -> None:
        self.notes.append(Note(question.id, text))

    def skip(self, variant: Variant, reason: str) -> None:
        self.skipped.append(Skipped(variant.name, reason))


def digest(*names: str) -> str:
    return sha256("\0".join(("quizgen", *names)).encode()).hexdigest()[:32]
