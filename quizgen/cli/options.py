"""Options that several commands share."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from quizgen import settings
from quizgen.bank.bank import Bank
from quizgen.bank.loading import load_bank
from quizgen.generators.catalogue import builtin_generators
from quizgen.questions.model import Kind

BankOption = Annotated[
    list[Path] | None,
    typer.Option("--bank", metavar="DIR", help="Also use the questions in this folder. Repeatable."),
]
NoBuiltinOption = Annotated[
    bool, typer.Option("--no-builtin", help="Leave out the built-in questions and generators.")
]
KindsOption = Annotated[
    list[Kind] | None,
    typer.Option(
        "--kind", metavar="KIND", case_sensitive=False, help=f"One of {', '.join(Kind)}. Repeatable."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print only JSON.")]


def open_bank(folders: Sequence[Path] | None, no_builtin: bool, *, only: Sequence[str] = ()) -> Bank:
    """The built-in bank, the user's own questions and generators, and the folders named.

    Where `only` names nothing but built-in generators, the rest of the built-in bank is left out.
    """
    named = [each for each in builtin_generators() if each.id in only] if only and not no_builtin else []
    if named and len(named) == len(set(only)):
        return Bank([*named, *open_bank(folders, no_builtin=True).entries.values()])
    own = [settings.own_questions()] if settings.own_questions().is_dir() else []
    return load_bank(*own, *(folders or ()), builtin=not no_builtin, generators=settings.own_generators())


def print_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=2))
