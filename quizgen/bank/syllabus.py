"""The courses, topics and concepts that the built-in questions cover."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from quizgen.bank.documents import read_document

BUILTIN = Path(str(files("quizgen.questionbank")))


@dataclass(frozen=True)
class Course:
    title: str
    concepts: frozenset[str]


@dataclass(frozen=True)
class Syllabus:
    courses: dict[str, Course]
    topics: dict[str, str]
    """The title of each topic."""
    concepts: dict[str, str]
    """The topic of each concept."""

    def title(self, name: str) -> str:
        """How to show a course, a topic or a concept, a user's own included."""
        if name in self.courses:
            return self.courses[name].title
        return self.topics.get(name) or name.replace("-", " ").capitalize()


@cache
def syllabus() -> Syllabus:
    document = read_document(BUILTIN / "syllabus.yaml")
    topics = document["topics"]
    taught_in = {name: courses for topic in topics.values() for name, courses in topic["concepts"].items()}
    return Syllabus(
        courses={
            course: Course(title, frozenset(name for name in taught_in if course in taught_in[name]))
            for course, title in document["courses"].items()
        },
        topics={name: topic["title"] for name, topic in topics.items()},
        concepts={concept: name for name, topic in topics.items() for concept in topic["concepts"]},
    )
