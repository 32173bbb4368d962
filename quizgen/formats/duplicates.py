"""Tells new questions from duplicates, and duplicates from questions that disagree about the key."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from quizgen.formats.items import Skipped, excerpt
from quizgen.formats.source import Source
from quizgen.questions.model import Kind, Question
from quizgen.questions.written import fingerprint, same_key
from quizgen.render.markdown import MAX_TEXT_LENGTH

MAX_BACKS = 10
"""For one front. More than that is no word with several meanings, but a front that lost its picture."""


@dataclass(frozen=True, slots=True)
class Candidate:
    where: str
    question: Question
    notes: list[str]


@dataclass(slots=True)
class _Earlier:
    place: str
    question: Question
    is_new: bool
    backs: int = 1


class Sorter:
    def __init__(self, known: Iterable[Question], source: Source) -> None:
        self.source = source
        self.skipped: list[Skipped] = []
        self.duplicates = 0
        self._new: list[_Earlier] = []
        self._seen: dict[str, list[_Earlier]] = {}
        self._ids: set[str] = set()
        for question in known:
            self._remember(fingerprint(question), _Earlier(f"'{question.id}' in the bank", question, False))

    @property
    def questions(self) -> list[Question]:
        return [new.question for new in self._new]

    def sort(self, outcome: Candidate | Skipped) -> None:
        if isinstance(outcome, Skipped):
            self.skipped.append(outcome)
            return
        where, question = outcome.where, outcome.question
        # A card in the bank is never changed, so another back for it goes on "front (2)".
        for number in range(1, MAX_BACKS + 1):
            question = _numbered(outcome.question, number)
            asked = fingerprint(question)
            alike = self._seen.get(asked, [])
            if not alike:
                self._add(replace(outcome, question=question), asked)
                if number > 1:
                    self.source.note(where, "another card has its front, so a number was put after it")
                return
            if same := next((earlier for earlier in alike if _covers(earlier.question, question)), None):
                self._count_duplicate(where, question, same)
                return
            if not question.kind is alike[0].question.kind is Kind.CARD or alike[0].backs == MAX_BACKS:
                break
            if self._joined(alike[0], outcome):
                return
        keys = f"the key {_key(question)}, not {_key(alike[0].question)}"
        self.skipped.append(Skipped(where, f"the same question as {alike[0].place}, but with {keys}"))

    def _add(self, candidate: Candidate, asked: str) -> None:
        question = candidate.question
        if question.id in self._ids:
            question = replace(question, id=f"{question.id[:60]}-{asked[:10]}")
            self.source.note(candidate.where, "another question has its id, so the id was lengthened")
        self._new.append(_Earlier(candidate.where, question, True))
        self._remember(asked, self._new[-1])
        self._pass_on_notes(candidate)

    def _joined(self, earlier: _Earlier, candidate: Candidate) -> bool:
        """Put a second back on a card of this file, since whoever sees the front may think of either."""
        card, other = earlier.question, candidate.question
        back = f"{card.key[0]}\n\n{other.key[0]}"
        explanation = "\n\n".join(dict.fromkeys(filter(None, (card.explanation, other.explanation))))
        if not earlier.is_new or card.reserved != other.reserved or len(back + explanation) > MAX_TEXT_LENGTH:
            return False
        images, tags = dict.fromkeys(card.images + other.images), dict.fromkeys(card.tags + other.tags)
        earlier.question = replace(
            card, key=(back,), explanation=explanation, images=(*images,), tags=(*tags,)
        )
        earlier.backs += 1
        self.duplicates += 1
        self.source.note(candidate.where, "an earlier card has the same front, and now has both backs")
        self._pass_on_notes(candidate)
        return True

    def _pass_on_notes(self, candidate: Candidate) -> None:
        for note in dict.fromkeys(candidate.notes):
            self.source.note(candidate.where, note)

    def _count_duplicate(self, where: str, question: Question, same: _Earlier) -> None:
        self.duplicates += 1
        place, earlier = same.place, same.question
        if question.reserved and not earlier.reserved:
            self.source.note(where, f"it is to be reserved, but its duplicate {place} is open to practice")
        elif question.number and earlier.number and question.number.tolerance != earlier.number.tolerance:
            self.source.note(where, f"a duplicate of {place} with another tolerance; the earlier one is kept")

    def _remember(self, asked: str, earlier: _Earlier) -> None:
        self._seen.setdefault(asked, []).append(earlier)
        self._ids.add(earlier.question.id)


def _numbered(card: Question, number: int) -> Question:
    if number == 1:
        return card
    gap = "\n\n" if "\n" in card.prompt else " "
    return replace(card, id=f"{card.id[:60]}-{number}", prompt=f"{card.prompt}{gap}({number})")


def _covers(earlier: Question, question: Question) -> bool:
    """Whether it has the same key, or is a card with this back among its backs."""
    if same_key(earlier, question):
        return True
    are_cards = earlier.kind is question.kind is Kind.CARD
    return are_cards and f"\n\n{question.key[0]}\n\n".casefold() in f"\n\n{earlier.key[0]}\n\n".casefold()


def _key(question: Question) -> str:
    return excerpt(question.answer if isinstance(question.answer, str) else ", ".join(question.answer))
