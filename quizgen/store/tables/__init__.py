"""Every table: one module for each feature, found by itself. A change needs a migration to match.

Times are seconds since 1970. Users and servers are Discord's ids; 0 is the terminal's user, and "no server".
"""

import pkgutil
from importlib import import_module

from quizgen.store.tables.base import metadata
from quizgen.store.tables.core import (
    answers,
    bank_questions,
    banks,
    images,
    quizzes,
    served_questions,
    timers,
)

__all__ = [
    "answers",
    "bank_questions",
    "banks",
    "images",
    "metadata",
    "quizzes",
    "served_questions",
    "timers",
]

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
