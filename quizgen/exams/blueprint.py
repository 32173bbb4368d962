"""What an exam should hold, before any question is chosen."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from quizgen.bank.selection import Selection
from quizgen.bank.syllabus import syllabus
from quizgen.errors import QuizgenError
from quizgen.exams.record import Cover, Layout
from quizgen.questions.fields import slug

USUAL_QUESTIONS = 20
MAX_QUESTIONS = 500
MAX_POINTS = 1000


@dataclass(frozen=True, kw_only=True)
class SectionPlan:
    selection: Selection = field(default_factory=Selection)
    generated: bool | None = None
    """True for generators alone, False for written questions alone."""
    count: int | None = None
    """Left out: one for each id named, or else the usual number, or as many as the bank has."""
    points: Fraction = Fraction(1)
    """For each question."""
    partial_credit: bool = False
    shuffle: bool = True
    title: str = ""
    instructions: str = ""
    place: str = ""
    """File and line, for messages."""

    @property
    def size(self) -> int:
        return self.count or len(self.selection.ids) or USUAL_QUESTIONS


@dataclass(frozen=True, kw_only=True)
class Blueprint:
    sections: tuple[SectionPlan, ...]
    cover: Cover = field(default_factory=Cover)
    layout: Layout = field(default_factory=Layout)
    topics: tuple[str, ...] = ()
    """Given, every section keeps to these."""

    def resized(self, questions: int) -> "Blueprint":
        """With that many questions, shared among the sections as before, and the time to match."""
        _require_size(questions)
        total, before, sections = sum(section.size for section in self.sections), 0, []
        for section in self.sections:
            count = (before + section.size) * questions // total - before * questions // total
            before += section.size
            sections += [replace(section, count=count)] if count else []
        minutes = self.cover.minutes and max(1, round(self.cover.minutes * questions / total))
        return replace(self, sections=tuple(sections), cover=replace(self.cover, minutes=minutes))


def practice_blueprint(
    *, topics: Sequence[str] = (), only: Sequence[str] = (), questions: int | None = None
) -> Blueprint:
    """`topics` may name courses and concepts too. A reserved question comes in only by name, in `only`."""
    if questions is not None:
        _require_size(questions)
    topics, only = ([names] if isinstance(names, str) else names for names in (topics, only))
    selection = Selection(topics=tuple(topics), ids=tuple(dict.fromkeys(only)), reserved=bool(only))
    subject = ", ".join(dict.fromkeys(map(_title, topics))) or "Statistical learning"
    return Blueprint(
        sections=(SectionPlan(selection=selection, count=questions),), cover=Cover(subtitle=subject)
    )


def _title(topic: str) -> str:
    name = slug(topic.removeprefix("course:"))
    return (
        syllabus().topics[name] if name in syllabus().topics and ":" not in topic else syllabus().title(name)
    )


def _require_size(questions: int) -> None:
    if not 1 <= questions <= MAX_QUESTIONS:
        raise QuizgenError(f"An exam has from 1 to {MAX_QUESTIONS} questions, not {questions}.")
