"""Copy out the exam template, or an example blueprint, to make your own."""

from pathlib import Path
from typing import Annotated

import typer

from quizgen.errors import QuizgenError
from quizgen.exams.blueprint_file import EXAMPLE
from quizgen.exams.template_file import starting_template
from quizgen.files import write_atomically


def command(
    file: Annotated[
        Path | None, typer.Argument(help="Where to write. Left out: exam.typ.j2, or blueprint.yaml.")
    ] = None,
    blueprint: Annotated[
        bool, typer.Option("--blueprint", help="Write the commented example of a blueprint.")
    ] = False,
) -> None:
    blueprint = blueprint or (file is not None and file.suffix.lower() in (".yaml", ".yml"))
    name = "blueprint.yaml" if blueprint else "exam.typ.j2"
    path = file / name if file and file.is_dir() else file or Path(name)
    if path.exists():
        raise QuizgenError(f"{path} already exists. Name another file.")
    write_atomically(path, EXAMPLE.read_bytes() if blueprint else starting_template().encode())
    typer.echo(
        f"Wrote {path}. Edit it, then: quizgen exam --{'blueprint' if blueprint else 'template'} {path}"
    )
