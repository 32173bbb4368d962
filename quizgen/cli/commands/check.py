"""Validate and typeset the bank, and run every check on every generator."""

from itertools import islice
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from quizgen.bank.cues import cues
from quizgen.bank.entries import Written
from quizgen.bank.loading import FaultyBank
from quizgen.bank.selection import Selection
from quizgen.bank.syllabus import BUILTIN
from quizgen.cli.options import BankOption, NoBuiltinOption, open_bank
from quizgen.errors import QuizgenError
from quizgen.generators.generator import Generator
from quizgen.generators.harness import check_generators
from quizgen.questions.written import fingerprint, same_key
from quizgen.render.validation import font_warnings, typesetting_faults

MAX_SEEDS = 100_000
_CHARACTERS_NAMED = 3


def command(
    seeds: Annotated[int, typer.Option(min=1, max=MAX_SEEDS, help="Draws of each generator.")] = 50,
    only: Annotated[list[str] | None, typer.Option(metavar="ID", help="Check just this. Repeatable.")] = None,
    bank_only: Annotated[bool, typer.Option("--bank-only", help="Skip the generators.")] = False,
    bank: BankOption = None,
    no_builtin: NoBuiltinOption = False,
) -> None:
    try:
        whole, faults = open_bank(bank, no_builtin), []
    except FaultyBank as error:  # go on with the sound questions, so that one run finds every fault
        whole, faults = error.sound, list(error.args)
    entries = whole.select(Selection(ids=only or (), reserved=True))
    written = [entry for entry in entries if isinstance(entry, Written)]
    generators = [entry for entry in entries if isinstance(entry, Generator) and not bank_only]

    untypeset = typesetting_faults([entry.question for entry in written])
    faults += [f"{entry.source}: {untypeset[entry.id]}" for entry in written if entry.id in untypeset]
    faults += _contradictions(written)
    for fault in faults:
        typer.echo(fault, err=True)
    _report_fonts([entry for entry in written if entry.id not in untypeset])
    _report_cues(written)
    if generators and not faults:
        faults += _check_generators(generators, seeds)
    if faults:
        raise QuizgenError(f"{_counted(len(faults), 'fault')} found.")
    checked = [_counted(len(written), "question")] * bool(written or not generators)
    checked += [f"{_counted(len(generators), 'generator')} ({_counted(seeds, 'seed')} each)"] * bool(
        generators
    )
    typer.echo(f"No faults in {' and '.join(checked)}.")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _contradictions(written: list[Written]) -> list[str]:
    first: dict[str, Written] = {}
    pairs = [(first.setdefault(fingerprint(entry.question), entry), entry) for entry in written]
    return [
        f"{later.source}: the same question is at {earlier.source} with another key"
        for earlier, later in pairs
        if not same_key(earlier.question, later.question)
    ]


def _report_fonts(written: list[Written]) -> None:
    """No fault, since the machine that prints may have the font."""
    sources = {entry.id: entry.source for entry in written}
    warnings = font_warnings(entry.question for entry in written)
    for owner, warning in islice(warnings, _CHARACTERS_NAMED):
        typer.echo(f"{sources[owner]}: Question {owner} cannot be printed here. {warning}")
    if next(warnings, None):
        typer.echo("More characters have no font.")


def _report_cues(written: list[Written]) -> None:
    """Apart, or the built-in bank's size would hide a cue in the user's."""
    for whose, builtin in (("the built-in bank", True), ("your questions", False)):
        group = [entry.question for entry in written if entry.source.startswith(str(BUILTIN)) == builtin]
        for cue in cues(group):
            typer.echo(f"Cue in {whose}: {cue}")


def _check_generators(generators: list[Generator], seeds: int) -> list[str]:
    console, faults = Console(stderr=True), []
    results = check_generators(generators, seeds)
    if console.is_terminal:
        results = iter(
            track(results, "Checking generators", len(generators), console=console, transient=True)
        )
    for done, found in enumerate(results, 1):
        for fault in found:
            console.out(fault, highlight=False)
        if not console.is_terminal and (done % 8 == 0 or done == len(generators)):
            console.out(f"Checked {done} of {len(generators)} generators", highlight=False)
        faults += found
    return faults
