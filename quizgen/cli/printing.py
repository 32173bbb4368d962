"""What the commands that print papers share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from quizgen.exams.record import Layout, PaperSize

PaperOption = Annotated[PaperSize | None, typer.Option(case_sensitive=False, help="The paper size.")]
LargePrintOption = Annotated[bool, typer.Option("--large-print", help="Set the text in 18 point.")]
AnswerSheetOption = Annotated[
    bool, typer.Option("--answer-sheet", help="End each paper with a sheet for the answers.")
]
TemplateOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Your own Jinja template: see `quizgen template`.")
]

_WORTH_A_BAR = 20


def with_options(
    layout: Layout, paper: PaperSize | None, large_print: bool, answer_sheet: bool, template: Path | None
) -> Layout:
    from quizgen.exams.template_file import read_template

    return replace(
        layout,
        paper=paper or layout.paper,
        large_print=large_print or layout.large_print,
        answer_sheet=answer_sheet or layout.answer_sheet,
        template=read_template(template) if template else layout.template,
    )


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """On standard error, if that is a terminal and there are many PDFs to make."""
    with ExitStack() as stack:
        bars: list[Any] = []

        def show(done: int, total: int) -> None:
            if total >= _WORTH_A_BAR and sys.stderr.isatty():
                if not bars:
                    bar = typer.progressbar(length=total, label="Typesetting", file=sys.stderr)
                    bars.append(stack.enter_context(bar))
                bars[0].update(done - bars[0].pos)

        yield show
