"""Reading the fields of something a person typed, noting every fault with its line."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from quizgen.questions.responses import FALSE_WORDS, TRUE_WORDS

MAX_TEXT_LENGTH = 50_000

Option = TypeVar("Option", bound=StrEnum)
_OTHER_NAMES = {
    "question": "prompt",
    "type": "kind",
    "options": "choices",
    "correct": "right",
    "incorrect": "wrong",
    "solution": "explanation",
    "questions": "count",
    "marks": "points",
}
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")


class Fault(NamedTuple):
    line: int | None
    cause: str


def suggestion(typed: str, known: Collection[str]) -> str:
    """A few words to follow "unknown X"."""
    if (meant := _OTHER_NAMES.get(typed)) in known:
        return f"did you mean {meant}?"
    if close := get_close_matches(typed, known, n=3):
        return f"did you mean {' or '.join(close)}?"
    names = sorted(known)
    return f"use one of {', '.join(names[:30])}{', ...' * (len(names) > 30)}"


@lru_cache(maxsize=1024)  # a bank repeats a few topics and kinds thousands of times
def slug(text: str) -> str:
    """`Random Forests` and `random_forests` are both `random-forests`."""
    return re.sub(r"[\W_]+", "-", text.casefold()).strip("-")


class Fields:
    """A mapping whose scalars are all text. A faulty field is noted and read as if left out."""

    def __init__(self, given: Mapping[str, Any], known: Collection[str], faults: list[Fault]) -> None:
        self.given, self.faults = given, faults
        for name in given:
            if name not in known:
                self.fault(name, f"unknown field '{name}'; {suggestion(name, known)}")

    def fault(self, name: str, cause: str) -> None:
        line = getattr(self.given, "lines", {}).get(name, getattr(self.given, "line", None))
        self.faults.append(Fault(line, cause))

    def text(self, name: str, *, required: bool = False) -> str:
        if not required and name not in self.given:
            return ""
        value = self.given.get(name, "")
        if required and isinstance(value, str) and not value.strip():
            self.fault(name, f"'{name}' is missing or empty")
        return self._as_text(name, value)

    def texts(self, name: str, *, required: bool = False) -> tuple[str, ...]:
        """A list of texts, or one text."""
        value = self.given.get(name)
        if not isinstance(value, list | tuple):
            return (text,) if (text := self.text(name, required=required)) else ()
        if (required and not value) or any(isinstance(item, str) and not item.strip() for item in value):
            self.fault(name, f"'{name}' is empty or has an empty item")
        return tuple(filter(None, (self._as_text(name, item) for item in value)))

    def names(self, name: str) -> tuple[str, ...]:
        """Slugs, given as a list or separated by commas."""
        if name not in self.given:
            return ()
        slugs = (slug(part) for text in self.texts(name) for part in text.split(","))
        return tuple(dict.fromkeys(filter(None, slugs)))

    def flag(self, name: str, default: bool, *, required: bool = False) -> bool:
        word = self.text(name, required=required).casefold()
        if word and word not in TRUE_WORDS | FALSE_WORDS:
            self.fault(name, f"'{name}' must be true or false, not '{word}'")
        return word in TRUE_WORDS if word else default

    def option(self, name: str, options: type[Option], *, required: bool = False) -> Option | None:
        word = self.text(name, required=required)
        try:
            return options(slug(word).replace("-", "")) if word else None
        except ValueError:
            hint = " (multiple choice with one right answer is 'single')" * word.casefold().startswith(
                ("mul", "mc")
            )
            self.fault(name, f"unknown {name} '{word}'; use one of {', '.join(options)}{hint}")
            return None

    def parts(self, name: str, known: Collection[str], example: str) -> list["Fields"]:
        """A list of mappings."""
        value = self.given.get(name) or []
        if not isinstance(value, list | tuple) or not all(isinstance(item, Mapping) for item in value):
            self.fault(name, f"'{name}' must be a list of items such as '- {example}'")
            return []
        return [Fields(item, known, self.faults) for item in value]

    def _as_text(self, name: str, value: object) -> str:
        if not isinstance(value, str):
            self.fault(name, f"'{name}' must be text; quote it if it holds ': ' or starts with a bracket")
        elif len(value) > MAX_TEXT_LENGTH:
            self.fault(name, f"'{name}' is longer than the limit of {MAX_TEXT_LENGTH:,} characters")
        elif control := _CONTROL.search(value):
            self.fault(name, f"'{name}' holds the control character U+{ord(control[0]):04X}")
        else:
            return value.strip()
        return ""
