"""Bring in questions from flashcards, an LMS bank or a spreadsheet."""

from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from quizgen import settings
from quizgen.bank.loading import read_folders
from quizgen.bank.saving import save_questions
from quizgen.cli.options import JsonOption, print_json
from quizgen.cli.preview import preview
from quizgen.errors import QuizgenError
from quizgen.files import locked, read_bytes, write_atomically
from quizgen.formats.importing import MAX_FILE_BYTES, Options, Reading, read_questions
from quizgen.formats.readers import readers
from quizgen.formats.readers.spreadsheet.template import template_bytes
from quizgen.formats.report import remarks, summary
from quizgen.questions.written import entry_of

PREVIEWED = 5


def command(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="Its format is recognized from what it holds.")
    ],
    bank: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save here, not among your own questions.")
    ] = None,
    topic: Annotated[
        str | None, typer.Option(help="File them under this, not the category, deck or file name.")
    ] = None,
    reserved: Annotated[bool, typer.Option("--reserved", help="Keep them for your own exams.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would be imported.")] = False,
    format: Annotated[str | None, typer.Option(help=f"One of {', '.join(readers())}.")] = None,
    encoding: Annotated[str | None, typer.Option(help="For example cp1251 or shift_jis.")] = None,
    swap: Annotated[bool, typer.Option("--swap", help="The flashcards have the answer first.")] = False,
    separator: Annotated[
        str | None, typer.Option(help=r"What stands between a card's sides. \t is a tab.")
    ] = None,
    card_separator: Annotated[
        str | None, typer.Option(help=r"What stands between cards. \n is a line break.")
    ] = None,
    template: Annotated[
        bool, typer.Option("--template", help="Write a spreadsheet to fill in to FILE (.xlsx or .csv).")
    ] = False,
    json: JsonOption = False,
) -> None:
    if template:
        _write_template(file)
        return
    options = Options(
        format=format,
        encoding=encoding,
        topic=topic,
        reserved=reserved,
        swap=swap,
        separator=separator,
        card_separator=card_separator,
        folder=file.parent,
    )
    data = read_bytes(file, MAX_FILE_BYTES)
    folder = bank or settings.own_questions()
    # The lock spans the search for duplicates, so two imports at once cannot both add a question.
    with nullcontext() if dry_run else locked(folder):
        known = [entry.question for entry in read_folders([folder])] if folder.exists() else []
        reading = read_questions(data, file.name, options, known)
        saving = reading.questions and not dry_run
        path = save_questions(folder, file.stem, reading.questions) if saving else None
    if json:
        _print_as_json(reading, path, dry_run)
    else:
        _print_as_text(reading, path, dry_run)
    if not reading.questions and not reading.duplicates:
        first = reading.skipped[0]
        raise QuizgenError(f"Nothing in {file.name} could be imported. First, {first.where}: {first.reason}")


def _write_template(path: Path) -> None:
    if path.exists():
        raise QuizgenError(f"{path} exists already. Give the template a new name.")
    write_atomically(path, template_bytes(path.suffix))
    typer.echo(f"Wrote {path}. Replace its examples with your questions, then run: quizgen import {path}")


def _print_as_json(reading: Reading, path: Path | None, dry_run: bool) -> None:
    report = {
        "imported": len(reading.questions),
        "duplicates": reading.duplicates,
        "skipped": [asdict(skipped) for skipped in reading.skipped],
        "notes": [asdict(note) for note in reading.notes],
        "format": reading.format,
        "items": reading.items,
        "extra_parts": reading.extra_parts,
        "file": path and str(path),
    }
    print_json(report | {"questions": list(map(entry_of, reading.questions))} if dry_run else report)


def _print_as_text(reading: Reading, path: Path | None, dry_run: bool) -> None:
    if dry_run:
        # Spread over the file, since a shifted pair shows only after the place where it went wrong.
        last = len(reading.questions) - 1
        for position in sorted({last * step // (PREVIEWED - 1) for step in range(PREVIEWED)} - {-1}):
            if position <= last:
                typer.echo(preview(reading.questions[position]) + "\n\n" + "─" * 40)
    typer.echo("\n".join([*remarks(reading), summary(reading)]))
    if path:
        topics = sorted({question.topic for question in reading.questions})
        typer.echo(f"Saved in {path}, under the topic{'s' * (len(topics) > 1)} {', '.join(topics[:10])}.")
    elif dry_run:
        typer.echo("This was a dry run, so nothing was saved.")
