"""Make a PDF exam, with worked solutions and a key."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli.options import BankOption, NoBuiltinOption, open_bank
from quizgen.cli.printing import (
    AnswerSheetOption,
    LargePrintOption,
    PaperOption,
    TemplateOption,
    progress_bar,
    with_options,
)
from quizgen.errors import QuizgenError
from quizgen.exams.blueprint import Blueprint, practice_blueprint
from quizgen.exams.checking import Checker
from quizgen.exams.record import Exam, Student
from quizgen.exams.roster import read_roster


def command(
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to write. Left out: exam-01, exam-02, ...")
    ] = None,
    blueprint: Annotated[
        str | None,
        typer.Option(metavar="NAME_OR_FILE", help="A course (see `quizgen topics`) or your own YAML file."),
    ] = None,
    topic: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Keep to this topic, concept or course. Repeatable."),
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Use only this question or generator. Repeatable.")
    ] = None,
    questions: Annotated[int | None, typer.Option(metavar="N", help="How many. Left out: 20.")] = None,
    variants: Annotated[
        int | None, typer.Option(metavar="K", help="How many papers. Any beyond the roster have no name.")
    ] = None,
    roster: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A CSV or XLSX class list: one named paper each.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The roster's encoding, such as cp1250.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same questions. Left out, it is random.")
    ] = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The title on the paper.")] = None,
    paper: PaperOption = None,
    large_print: LargePrintOption = False,
    answer_sheet: AnswerSheetOption = False,
    template: TemplateOption = None,
    bank: BankOption = None,
    no_builtin: NoBuiltinOption = False,
) -> None:
    with Checker() as checker, progress_bar() as progress:
        checker.use_another_core()  # first, so that scikit-learn loads beside the rest
        from quizgen.exams.drawing import plan_exam
        from quizgen.exams.folder import write_plan

        wanted = _blueprint(blueprint, topic or [], only or [], questions)
        wanted = replace(
            wanted,
            cover=replace(wanted.cover, title=title or wanted.cover.title),
            layout=with_options(wanted.layout, paper, large_print, answer_sheet, template),
        )
        students = _students(roster, encoding) if roster else []
        questions_at_hand = open_bank(bank, no_builtin, only=only if only and not topic else ())
        plan = plan_exam(
            wanted, questions_at_hand, variants=variants, students=students, seed=seed, checker=checker
        )
        exam, folder = write_plan(plan, out, progress)
    typer.echo(_summary(exam, folder))


def _blueprint(name: str | None, topics: list[str], only: list[str], questions: int | None) -> Blueprint:
    if name is None:
        return practice_blueprint(topics=topics, only=only, questions=questions)
    if only:
        raise QuizgenError("--only cannot go with --blueprint. List the ids in one of its sections.")
    from quizgen.exams.blueprint_file import read_blueprint

    blueprint = replace(read_blueprint(name), topics=tuple(topics))
    return blueprint if questions is None else blueprint.resized(questions)


def _students(path: Path, encoding: str | None) -> list[Student]:
    roster = read_roster(path, encoding)
    if roster.assumed_cp1252:
        typer.echo(f"{path} was read as Windows-1252. If a name looks wrong, give --encoding.", err=True)
    return roster.students


def _summary(exam: Exam, folder: Path) -> str:
    from quizgen.exams.templating import figure_of

    first, count = exam.variants[0], len(exam.variants)
    size = f"questions: {len(first.items)}, points: {figure_of(first.points)}, minutes: {exam.cover.minutes}"
    if count == 1:
        files = {"Paper": "paper-01.pdf", "Solutions": "solutions-01.pdf", "Key": "key.pdf"}
        heading = f"Wrote an exam ({size})."
    else:
        files = {"To print": "print.pdf", "Key": "key.pdf", "Responses": "responses.xlsx"}
        heading = f"Wrote {count} variants, each with its solutions ({size})."
    listed = [f"  {label:<10} {folder / name}" for label, name in files.items()]
    quoted = f'"{folder}"' if " " in str(folder) else folder
    return "\n".join([heading, *listed, f"To mark: quizgen mark {quoted}{' --mine' * (count == 1)}"])
