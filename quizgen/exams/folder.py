"""Writing an exam's folder, and reprinting from one."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from os import PathLike
from pathlib import Path

from quizgen.bank.bank import Bank
from quizgen.exams import keys
from quizgen.exams.blueprint import Blueprint
from quizgen.exams.drafts import PRINT_FILE, drafting, numbered
from quizgen.exams.drawing import Plan, plan_exam
from quizgen.exams.exam_file import FILE_NAME, encode_exam
from quizgen.exams.papers import prepare_pdf
from quizgen.exams.press import Press
from quizgen.exams.printing import for_duplex
from quizgen.exams.record import Cover, Exam, Layout, Student, Variant

Progress = Callable[[int, int], object]
"""Told how many papers and solutions are done, and of how many."""

TEMPLATE_FILE = "template.typ.j2"
_BACKLOG = 32
_FITS_AT_ONCE = 700
"""Enough that Typst has a backlog to work on meanwhile."""


def write_exam(
    blueprint: Blueprint,
    bank: Bank,
    out: str | PathLike[str] | None = None,
    *,
    variants: int | None = None,
    students: Sequence[Student] = (),
    seed: int | None = None,
    progress: Progress | None = None,
) -> tuple[Exam, Path]:
    """Draw an exam and write all its files, to a new numbered folder unless `out` names one."""
    return write_plan(
        plan_exam(blueprint, bank, variants=variants, students=students, seed=seed), out, progress
    )


def write_plan(plan: Plan, out: str | PathLike[str] | None, progress: Progress | None) -> tuple[Exam, Path]:
    target = numbered(Path(), "exam") if out is None else Path(out)
    with drafting(target, renumber=out is None) as draft, plan.checker, Press() as press:
        if plan.fits:
            plan.checker.use_another_core()
        else:
            plan.checker.use_one_core()
        folder, drawn = draft.folder, []
        run = _PrintRun(
            press, folder, plan.cover, plan.layout, len(plan.numbers), len(plan.numbers), progress
        )
        for number in plan.numbers:
            drawn.append(plan.draw(number))
            run.add(drawn[-1])
            if plan.checker.unchecked >= _FITS_AT_ONCE:
                plan.checker.check()
            run.catch_up()
        exam = plan.exam(drawn)
        with (folder / FILE_NAME).open("wb") as record:
            record.write(encode_exam(exam))
            record.flush()
            os.fsync(record.fileno())  # all else can be reprinted from it
        (folder / "responses.csv").write_bytes(keys.responses_csv(exam))
        if len(drawn) > 1:
            (folder / "responses.xlsx").write_bytes(keys.responses_xlsx(exam))
        if exam.layout.template:
            (folder / TEMPLATE_FILE).write_text(exam.layout.template.source, encoding="utf-8")
        run.finish(exam)
    return exam, draft.folder


def reprint(
    exam: Exam,
    out: str | PathLike[str],
    variants: Sequence[Variant] = (),
    *,
    progress: Progress | None = None,
) -> Path:
    """Papers, solutions and the key again, from the record alone: all variants, or only those given."""
    wanted = variants or exam.variants
    with drafting(Path(out)) as draft, Press() as press:
        run = _PrintRun(
            press, draft.folder, exam.cover, exam.layout, len(exam.variants), len(wanted), progress
        )
        for variant in wanted:
            run.add(variant)
            run.catch_up()
        run.finish(exam)
    return draft.folder


@dataclass
class _PrintRun:
    """Each variant's paper and solutions, the key, and the one file to print."""

    press: Press
    folder: Path
    cover: Cover
    layout: Layout
    variants: int
    """How many the exam has."""
    wanted: int
    progress: Progress | None
    papers: list[Path] = field(default_factory=list)

    def add(self, variant: Variant) -> None:
        """As one order: set straight after its paper, the solutions reuse much of its layout."""
        paper, solutions = (
            prepare_pdf(self.cover, self.layout, variant, solved=solved, variants=self.variants)
            for solved in (False, True)
        )
        self.press.order(lambda: (paper(), solutions()), partial(self._write, variant.number))

    def catch_up(self) -> None:
        self.press.work_until(lambda: len(self.press) <= _BACKLOG)

    def finish(self, exam: Exam) -> None:
        self.press.order(partial(keys.key_pdf, exam), (self.folder / "key.pdf").write_bytes)
        (self.folder / "key.csv").write_bytes(keys.key_csv(exam))
        self.press.work_until(lambda: len(self.papers) == self.wanted)
        papers = map(Path.read_bytes, self.papers)
        (self.folder / PRINT_FILE).write_bytes(for_duplex(papers) if self.papers[1:] else next(papers))
        self.press.finish()

    def _write(self, number: int, pdfs: tuple[bytes, bytes]) -> None:
        self.papers.append(self.folder / f"paper-{number:02}.pdf")
        self.papers[-1].write_bytes(pdfs[0])
        (self.folder / f"solutions-{number:02}.pdf").write_bytes(pdfs[1])
        if self.progress:
            self.progress(2 * len(self.papers), 2 * self.wanted)
