"""The one question type that every surface serves, stores and grades."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from string import ascii_uppercase
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from quizgen.questions.grading import Verdict

LETTERS = ascii_uppercase
MAX_CHOICES = 20


class Kind(StrEnum):
    SINGLE = "single"
    MULTI = "multi"
    TRUEFALSE = "truefalse"
    NUMERIC = "numeric"
    SHORT = "short"
    ORDER = "order"
    CARD = "card"


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Choice:
    id: str
    """The same in every shuffle. It can give the key away, so show students the letter instead."""
    text: str
    why: str = ""
    mistake: str = ""
    """The name of the mistake that leads here, if it has one."""


@dataclass(frozen=True, slots=True)
class WrongNumber:
    """The number that a known mistake leads to."""

    value: Fraction
    why: str
    mistake: str = ""


@dataclass(frozen=True, slots=True)
class NumberKey:
    value: Fraction
    tolerance: Fraction
    """Absolute and inclusive."""
    shown: str
    """The key as a student sees it. Typing it is always right."""
    percent: bool = False
    """The question asks for a percentage, so a typed % sign does not divide by 100."""
    wrong: tuple[WrongNumber, ...] = ()


@dataclass(frozen=True, slots=True)
class Image:
    """A picture that the question's Markdown shows with `![alt text](name)`."""

    name: str
    """A hash of the data with the format's suffix (png, jpg, gif, webp or svg): see `images.image_of`."""
    data: bytes


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    """Plain data, complete in itself. Its texts are Markdown with $LaTeX$."""

    id: str
    kind: Kind
    prompt: str
    choices: tuple[Choice, ...] = ()
    """In served order. A true/false question has the choices True and False."""
    key: tuple[str, ...] = ()
    """Ids of the right choices (in sequence for `order`), a `short`'s accepted texts, or a `card`'s back."""
    number: NumberKey | None = None
    """The key of a `numeric` question."""
    explanation: str = ""
    images: tuple[Image, ...] = ()
    """Those of every text, the explanation's too: before the answer, send only the ones on show."""
    topic: str = "general"
    concepts: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    difficulty: Difficulty = Difficulty.MEDIUM
    reserved: bool = False
    shuffle: bool = True
    seed: int | None = None
    generated: bool = False
    ask: str = ""
    """Which of its generator's things to ask this is."""
    code: str = ""
    """Lines of Python that reproduce a generated key."""

    @property
    def lettered(self) -> list[tuple[str, Choice]]:
        return list(zip(LETTERS, self.choices, strict=False))

    @property
    def answer(self) -> str | list[str]:
        """The key as shown to a student: a list for `multi` and `order`."""
        if self.number:
            return self.number.shown
        if not self.choices:
            return self.key[0]
        texts = [self.choices[position].text for position in self._key_positions()]
        return texts if self.kind in (Kind.MULTI, Kind.ORDER) else texts[0]

    @property
    def typed_key(self) -> str:
        """The key as a student would type it: letters where there are choices."""
        if self.choices:
            return ", ".join(LETTERS[position] for position in self._key_positions())
        return self.number.shown if self.number else self.key[0]

    def grade(self, response: str, *, partial: bool = False, decimal_comma: bool = False) -> "Verdict":
        """Grade what a student typed: a number, "B", "A, C", "true", a word, or "right" for a card.

        `partial` gives part marks for `multi` and `order`. `decimal_comma` settles that 1,250 is 1.25.
        """
        from quizgen.questions.grading import grade  # grading imports this module

        return grade(self, response, partial=partial, decimal_comma=decimal_comma)

    def _key_positions(self) -> list[int]:
        ids = [choice.id for choice in self.choices]
        positions = [ids.index(right) for right in self.key]
        return positions if self.kind is Kind.ORDER else sorted(positions)
