"""One module or sub-package for each format that can be exported. Nothing else lists them."""

import importlib
import pkgutil
from functools import cache
from typing import Protocol

from quizgen.formats.batch import Batch


class Writer(Protocol):
    """What a format's module defines. Its name, with hyphens for underscores, is the format's name."""

    TITLE: str
    SUFFIX: str
    NEXT_STEP: str
    """How to load the file where it is going."""

    def write(self, batch: Batch) -> bytes:
        """The whole file. Whatever the format cannot hold goes to `batch.note` or `batch.skip`."""


@cache
def writers() -> dict[str, Writer]:
    return {
        module.name.replace("_", "-"): importlib.import_module(f"{__name__}.{module.name}")
        for module in pkgutil.iter_modules(__path__)
    }
