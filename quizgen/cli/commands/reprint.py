"""Print an exam again exactly as it was set, or in large print."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli.printing import (
    AnswerSheetOption,
    LargePrintOption,
    PaperOption,
    TemplateOption,
    progress_bar,
    with_options,
)
from quizgen.exams.drafts import numbered
from quizgen.exams.exam_file import load_exam
from quizgen.exams.folder import reprint
from quizgen.exams.marking import corrections_file


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder that holds exam.json.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to write. Left out: reprint-01, ... in DIR.")
    ] = None,
    variant: Annotated[
        list[str] | None,
        typer.Option(metavar="N", help="Only this variant, by number or form code. Repeatable."),
    ] = None,
    paper: PaperOption = None,
    large_print: LargePrintOption = False,
    answer_sheet: AnswerSheetOption = False,
    template: TemplateOption = None,
) -> None:
    exam = load_exam(folder)
    exam = replace(exam, layout=with_options(exam.layout, paper, large_print, answer_sheet, template))
    wanted = {each.number: each for each in map(exam.variant, variant or ())}
    folder = folder if folder.is_dir() else folder.parent
    out = out or numbered(folder, "reprint")
    with progress_bar() as progress:
        written = reprint(exam, out, list(wanted.values()), progress=progress)
    count = len(wanted or exam.variants)
    typer.echo(f"Reprinted {count} variant{'s' * (count > 1)} in {written}")
    if (corrections := folder / corrections_file.FILE_NAME).exists():
        typer.echo(f"The key and the solutions are as first printed. Only marking applies {corrections}.")
