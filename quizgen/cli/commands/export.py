"""Write questions out for Moodle, Canvas, Anki or a spreadsheet."""

import secrets
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from quizgen.bank.selection import Selection
from quizgen.cli.options import BankOption, JsonOption, NoBuiltinOption, open_bank, print_json
from quizgen.errors import QuizgenError
from quizgen.files import write_atomically
from quizgen.formats.exporting import export_questions, format_for, format_named
from quizgen.formats.items import Note
from quizgen.formats.remarks import remark_lines
from quizgen.formats.variants import DEFAULT_VARIANTS, MAX_VARIANTS, draw_variants
from quizgen.formats.writers import writers
from quizgen.plurals import counted
from quizgen.questions.model import Kind

_FORMATS = ", ".join(f"{name} ({writer.SUFFIX})" for name, writer in writers().items())


def command(
    out: Annotated[Path, typer.Option(metavar="FILE", dir_okay=False, help="The file to write or replace.")],
    format: Annotated[str | None, typer.Option(help=f"One of {_FORMATS}. Default: by FILE's suffix.")] = None,
    course: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only what this course covers. Repeatable.")
    ] = None,
    topic: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A topic or concept. Repeatable.")
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="This question or generator. Repeatable.")
    ] = None,
    kind: Annotated[list[Kind] | None, typer.Option(help="Only this kind of question. Repeatable.")] = None,
    variants: Annotated[
        int, typer.Option(min=1, max=MAX_VARIANTS, help="How many of each generator.")
    ] = DEFAULT_VARIANTS,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same variants.")] = None,
    reserved: Annotated[bool, typer.Option("--reserved", help="Include reserved questions.")] = False,
    bank: BankOption = None,
    no_builtin: NoBuiltinOption = False,
    json: JsonOption = False,
) -> None:
    """Write questions out with their keys, solutions and figures, and say what the format cannot hold."""
    name = format_named(format) if format else format_for(out)
    writer, kinds = writers()[name], kind or []
    # Reserved questions are selected too, so that the export can say how many it held back.
    selection = Selection(
        courses=course or (), topics=topic or (), ids=only or (), kinds=kinds, reserved=True
    )
    entries = open_bank(bank, no_builtin).select(selection)
    if unfit := sorted(set(only or ()) - {entry.id for entry in entries}):
        raise QuizgenError(f"'{unfit[0]}' is not of the course, topic or kind asked for.")
    # With a fixed default, any student could make the same variants and read their keys.
    seed = secrets.randbits(48) if seed is None else seed
    served = {Kind.NUMERIC, Kind.SINGLE}.intersection(kinds)
    questions, notes = draw_variants(entries, variants, seed, served.pop() if len(served) == 1 else None)
    export = export_questions(questions, name, reserved=reserved)
    write_atomically(out, export.data)

    notes += export.notes
    if out.suffix.lower() != writer.SUFFIX:
        notes.append(Note("", f"the name of such a file should end in {writer.SUFFIX}"))
    if json:
        report = {"exported": export.exported, "withheld": export.withheld, "format": name, "seed": seed}
        skipped = [asdict(skipped) for skipped in export.skipped]
        print_json(report | {"file": str(out), "skipped": skipped, "notes": [asdict(note) for note in notes]})
        return
    lines = remark_lines(export.skipped, notes)
    if export.withheld:
        lines.append(f"Left out {counted(export.withheld, 'reserved question')}; --reserved includes them.")
    lines.append(
        f"Wrote {counted(export.exported, 'question')} to {out} as {writer.TITLE}, with --seed {seed}."
    )
    typer.echo("\n".join([*lines, writer.NEXT_STEP]))
