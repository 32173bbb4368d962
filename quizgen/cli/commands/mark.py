"""Mark an exam: scores, a feedback sheet for each student, and a report."""

import os
from contextlib import nullcontext
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from quizgen.cli import own_paper
from quizgen.cli.printing import progress_bar
from quizgen.errors import QuizgenError
from quizgen.exams.exam_file import load_exam
from quizgen.exams.marking.analysis import Analysis, analyse
from quizgen.exams.marking.class_set import ClassSet
from quizgen.exams.marking.corrections import Action, Correction
from quizgen.exams.marking.corrections_file import Corrections, load_corrections
from quizgen.exams.marking.findings import correction_summaries, doubt_findings
from quizgen.exams.marking.marks import Amendments
from quizgen.exams.marking.outputs import Outputs, check_destination, write_outputs
from quizgen.exams.marking.responses import NoAnswers, mark_sheet
from quizgen.exams.record import Exam
from quizgen.exams.templating import figure_of
from quizgen.files import locked
from quizgen.render.markdown import printable

_MOST_REMARKS = 10


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder that `quizgen exam` wrote.")],
    responses: Annotated[
        Path | None,
        typer.Argument(
            metavar="RESPONSES",
            help="CSV or XLSX with the columns student, variant, 1, 2, ... Left out: the sheet in DIR.",
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The scores, as .csv or .xlsx. Left out: DIR/scores.csv."),
    ] = None,
    scores_only: Annotated[
        bool, typer.Option("--scores-only", help="Make no feedback sheets and no report.")
    ] = False,
    mine: Annotated[bool, typer.Option("--mine", help="Mark your own paper: type in the answers.")] = False,
    key: Annotated[
        list[str] | None, typer.Option(metavar="N=ANSWER", help="Correct the key of question N.")
    ] = None,
    accept: Annotated[
        list[str] | None, typer.Option(metavar="N=ANSWER", help="Accept this answer as well as the key.")
    ] = None,
    drop: Annotated[list[str] | None, typer.Option(metavar="N", help="Count question N for nobody.")] = None,
    credit: Annotated[
        list[str] | None, typer.Option(metavar="N", help="Give everyone the points for question N.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The sheet's encoding, such as cp1250.")
    ] = None,
) -> None:
    """Mark an exam: scores, a feedback sheet for each student, and a report.

    Corrections use the numbers and letters of variant 1, as the report does, and reach every variant.
    They can be repeated, and are kept in DIR/corrections.yaml for later runs.
    """
    exam = load_exam(folder)
    folder = folder.parent if folder.is_file() else folder
    added = [_with_answer(Action.KEY, text) for text in key or ()]
    added += [_with_answer(Action.ACCEPT, text) for text in accept or ()]
    for action, given in ((Action.DROP, drop), (Action.CREDIT, credit)):
        added += [Correction(number.strip(), action) for text in given or () for number in text.split(",")]
    for_a_class = bool(responses or out or scores_only or added)
    if mine and for_a_class:
        raise QuizgenError("--mine asks for one paper's answers, and takes only DIR.")
    outputs = Outputs(out or folder / "scores.csv")
    # Two runs at once would lose one's correction, or mix one's scores with the other's sheets.
    with locked(folder) if not mine and os.access(folder, os.W_OK) else nullcontext():
        corrections = load_corrections(exam, folder, added)
        found = None if mine else _marked(exam, corrections.amendments, folder, responses, encoding)
        if not found:
            if not mine and (for_a_class or len(exam.variants) > 1 or not own_paper.at_terminal()):
                raise QuizgenError(
                    f"No responses sheet in {folder} is filled in. Fill one in, or name your own sheet. "
                    f"To type in the answers to one paper, run: quizgen mark {folder} --mine"
                )
            own_paper.mark_own_paper(exam, corrections.amendments, folder)
            return
        responses, marked = found
        check_destination(outputs, folder, responses)
        analysis = None if scores_only else analyse(marked)
        with progress_bar() as progress:
            removed = write_outputs(marked, analysis, outputs, corrections, progress)
    lines = [
        *_outcome(marked, corrections),
        *_files(outputs, analysis, removed),
        *_to_check(marked, analysis),
    ]
    typer.echo(printable("\n".join(lines)))


def _with_answer(action: Action, text: str) -> Correction:
    question, _, answer = text.partition("=")
    if not answer.strip():
        raise QuizgenError(f"--{action} takes a question and an answer, as in: --{action} 7=C")
    return Correction(question.strip(), action, answer.strip())


def _marked(
    exam: Exam, amendments: Amendments, folder: Path, named: Path | None, encoding: str | None
) -> tuple[Path, ClassSet] | None:
    """The sheet that was named, or else the one in the folder that has been filled in."""
    if named:
        return named, mark_sheet(exam, amendments, named, encoding)
    filled = []
    for path in filter(Path.exists, (folder / "responses.csv", folder / "responses.xlsx")):
        try:
            filled.append((path, mark_sheet(exam, amendments, path, encoding)))
        except NoAnswers:
            continue
    if len(filled) > 1:
        raise QuizgenError(f"Both {filled[0][0]} and {filled[1][0]} are filled in. Name the one to mark.")
    return filled[0] if filled else None


def _outcome(marked: ClassSet, corrections: Corrections) -> list[str]:
    papers, left_out = marked.papers, len(marked.results) - len(marked.papers)
    mean, percent = (fmean(float(getattr(each, name)) for each in papers) for name in ("score", "percent"))
    lines = [
        f"Marked {len(papers)} paper{'s' * (len(papers) > 1)}. The mean is {mean:.1f} out of "
        f"{figure_of(papers[0].out_of)} ({percent:.0f}%)."
        + f" Absent or with no answers: {left_out}."
        * bool(left_out)
    ]
    if summaries := correction_summaries(marked):
        lines.append(f"Corrections, kept in {corrections.path}:")
        items = marked.exam.variants[0].items
        lines += [f"  {slot} ({items[slot - 1].question.id}): {text}" for slot, text in summaries.items()]
    return lines


def _files(outputs: Outputs, analysis: Analysis | None, removed: bool) -> list[str]:
    files = {"Scores": outputs.scores}
    if analysis:
        files |= {"Report": outputs.report, "Feedback": outputs.feedback, "Answers": outputs.answers}
    removal = ["The earlier report and feedback sheets were removed, since they no longer match."]
    return [*(f"  {label:<10} {path}" for label, path in files.items()), *removal * removed]


def _to_check(marked: ClassSet, analysis: Analysis | None) -> list[str]:
    remarks = [f"Check {each.label}: {each.remark}." for each in marked.results if each.remark]
    if len(remarks) > _MOST_REMARKS:
        remarks[_MOST_REMARKS:] = [f"The scores' check column has {len(remarks) - _MOST_REMARKS} more."]
    doubts = [
        f"Check the key of question {number}. {evidence} If they are right, mark again with {remedy}"
        for number, evidence, remedy in (doubt_findings(analysis) if analysis else ())
    ]
    return [*marked.notes, *remarks, *doubts]
