"""Which entries fit a request, and which of them make a good paper or quiz."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from quizgen.bank.entries import Entry, Written
from quizgen.bank.syllabus import syllabus
from quizgen.errors import QuizgenError
from quizgen.questions.fields import slug, suggestion
from quizgen.questions.model import Difficulty, Kind

GENERATED_SHARE = 0.4
# A big imported bank is sampled first, so that picking does not slow down with its size.
_SHORTLIST = 1000


@dataclass(frozen=True, kw_only=True)
class Selection:
    """An entry must fit every field that is given, by any one of that field's values."""

    topics: Collection[str] = ()
    """A name here may also be a course or a concept; `course:NAME` settles which."""
    concepts: Collection[str] = ()
    courses: Collection[str] = ()
    kinds: Collection[Kind | str] = ()
    difficulties: Collection[Difficulty | str] = ()
    ids: Collection[str] = ()
    reserved: bool = False
    """Whether reserved questions are allowed."""
    cards: bool = True


def select(entries: Sequence[Entry], wanted: Selection) -> list[Entry]:
    """A generator that is picked for a course or a concept keeps its draws to that."""
    entries = [entry for entry in entries if wanted.reserved or not entry.reserved]
    ids = {entry.id for entry in entries}
    for name in wanted.ids:
        _require("question", name, ids)
    for subjects in (
        [_subject(name, entries) for name in wanted.topics],
        [_course(name) for name in wanted.courses],
        [_concept(name, entries) for name in wanted.concepts],
    ):
        if subjects:
            entries = list(_within(subjects, entries))
    ids = set(wanted.ids) or ids
    return [
        entry
        for entry in entries
        if entry.id in ids
        and (not wanted.kinds or any(kind in wanted.kinds for kind in entry.kinds))
        and (not wanted.difficulties or entry.difficulty in wanted.difficulties)
        and (wanted.cards or Kind.CARD not in entry.kinds)
    ]


def pick(entries: Sequence[Entry], count: int, rng: Random, taken: Iterable[Entry] = ()) -> list[Entry]:
    """Up to `count` entries to go with those already `taken`.

    In order of weight: nothing twice (only generators ever repeat), no concept twice since one question
    may give away the other, computing mixed with concepts, and topics in proportion to their concepts.
    """
    written = [entry for entry in entries if isinstance(entry, Written)]
    left: list[Entry] = [entry for entry in entries if not isinstance(entry, Written)]
    left += rng.sample(written, min(len(written), _SHORTLIST + count))
    rng.shuffle(left)
    breadth: dict[str, set[str]] = defaultdict(set)
    for entry in left:
        breadth[entry.topic].update(entry.concepts or [entry.id])

    taken = list(taken)
    uses = Counter(entry.id for entry in taken)
    concepts = Counter(concept for entry in taken for concept in entry.concepts)
    topics: Counter[str] = Counter()
    left = [entry for entry in left if not (isinstance(entry, Written) and uses[entry.id])]
    picked: list[Entry] = []
    generated = 0

    def drawbacks(entry: Entry) -> tuple[float, ...]:
        wants_generator = generated + 0.5 <= GENERATED_SHARE * (len(picked) + 1)
        return (
            uses.get(entry.id, 0),
            max([concepts.get(concept, 0) for concept in entry.concepts], default=0),
            isinstance(entry, Written) == wants_generator,
            topics.get(entry.topic, 0) / len(breadth[entry.topic]),
        )

    while left and len(picked) < count:
        place = min(range(len(left)), key=lambda place: drawbacks(left[place]))
        entry = left.pop(place) if isinstance(left[place], Written) else left[place]
        picked.append(entry)
        generated += not isinstance(entry, Written)
        uses[entry.id] += 1
        topics[entry.topic] += 1
        concepts.update(entry.concepts)
    return picked


class _Subject(NamedTuple):
    fits: Callable[[Entry], bool]
    concepts: Collection[str] | None = None
    """None for a topic, which takes whatever its entries ask."""


def _within(subjects: list[_Subject], entries: Sequence[Entry]) -> Iterator[Entry]:
    for entry in entries:
        if fitting := [subject for subject in subjects if subject.fits(entry)]:
            yield entry.about(
                [c for c in entry.concepts for s in fitting if not s.concepts or c in s.concepts]
            )


def _subject(typed: str, entries: Sequence[Entry]) -> _Subject:
    if typed.lower().startswith("course:"):
        return _course(typed.partition(":")[2])
    plan, name = syllabus(), slug(typed)
    topics = {entry.topic for entry in entries}
    titles = {slug(title): topic for topic, title in plan.topics.items()}
    if (topic := name if name in topics else titles.get(name)) in topics:
        return _Subject(lambda entry: entry.topic == topic)
    for course, about in plan.courses.items():
        if name in (course, slug(about.title)):
            return _course(course)
    if name not in _concepts(entries):
        _require("topic", name, topics | plan.courses.keys())
    return _concept(name, entries)


def _course(typed: str) -> _Subject:
    courses = syllabus().courses
    _require("course", slug(typed), courses)
    taught = courses[slug(typed)].concepts
    # The first concept is what a question is about; the others are only touched on.
    return _Subject(lambda entry: bool(entry.concepts) and entry.concepts[0] in taught, taught)


def _concept(typed: str, entries: Sequence[Entry]) -> _Subject:
    name = slug(typed)
    _require("concept", name, _concepts(entries))
    return _Subject(lambda entry: name in entry.concepts, [name])


def _concepts(entries: Sequence[Entry]) -> set[str]:
    return {concept for entry in entries for concept in entry.concepts}


def _require(what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        advice = suggestion(name, known) if known else "the bank is empty."
        raise QuizgenError(f"There is no {what} '{name[:100]}'; {advice}")
