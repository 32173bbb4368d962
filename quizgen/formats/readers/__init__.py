"""One module or sub-package for each format that can be imported. Nothing else lists them."""

import importlib
import pkgutil
from collections.abc import Iterator
from functools import cache
from typing import Protocol

from quizgen.formats.items import Item
from quizgen.formats.source import Source


class Reader(Protocol):
    """What a format's module defines. Its name, with hyphens for underscores, is the format's name."""

    TITLE: str

    def confidence(self, source: Source) -> float:
        """From 0 (not this format) through 0.5 (plausible) to 1 (certain), from a quick look."""

    def read(self, source: Source) -> Iterator[Item]:
        """Every item of the file, usable or not. Raises QuizgenError if the file as a whole is unreadable."""


@cache
def readers() -> dict[str, Reader]:
    return {
        module.name.replace("_", "-"): importlib.import_module(f"{__name__}.{module.name}")
        for module in pkgutil.iter_modules(__path__)
    }
