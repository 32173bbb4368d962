"""Writing an exam's folder, and reprinting from one."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from os import PathLike
from pathlib import Path

from quizgen.bank.bank import Bank
from quizgen.exams import keys
from quizgen.exams.blueprint import Blueprint
from quizgen.exams.drafts import drafting, numbered
from quizgen.exams.drawing import plan_exam
from quizgen.exams.exam_file import FILE_NAME, encode_exam
from quizgen.exams.papers import prepare_pdf
from quizgen.exams.press import Press
from quizgen.exams.printing import for_duplex
from quizgen.exams.record import Cover, Exam, Layout, Student, Variant

Progress = Callable[[int, int], object]
"""Told how many papers and solutions are done, and of how many."""

TEMPLATE_FILE = "template.typ.j2"
_BACKLOG = 64
_FITS_WORTH_A_PROCESS = 1500
"""In a longer run the cores are busy anyway, and the memory is better saved."""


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
    plan = plan_exam(blueprint, bank, variants=variants, students=students, seed=seed)
    target = numbered(Path(), "exam") if out is None else Path(out)
    with drafting(target, renumber=out is None) as draft, plan.checker, Press() as press:
        if 0 < plan.fits <= _FITS_WORTH_A_PROCESS:
            plan.checker.use_another_core()
        folder, drawn = draft.folder, []
        run = _PrintRun(
            press, folder, plan.cover, plan.layout, plan.numbers, progress, class_set=len(plan.numbers) > 1
        )
        for number in plan.numbers:
            drawn.append(plan.draw(number))
            run.add(drawn[-1])
            if len(press) > _BACKLOG and plan.fits > _FITS_WORTH_A_PROCESS:
                plan.checker.check()  # not sooner, so that Typst has work while scikit-learn loads
            run.catch_up()
        exam = plan.exam(drawn)
        with (folder / FILE_NAME).open("wb") as record:
            record.write(encode_exam(exam))
            record.flush()
            os.fsync(record.fileno())  # all else can be reprinted from it
        (folder / "key.csv").write_bytes(keys.key_csv(exam))
        (folder / "key.pdf").write_bytes(keys.key_pdf(exam))
        (folder / "responses.csv").write_bytes(keys.responses_csv(exam))
        if len(drawn) > 1:
            (folder / "responses.xlsx").write_bytes(keys.responses_xlsx(exam))
        if exam.layout.template:
            (folder / TEMPLATE_FILE).write_text(exam.layout.template.source, encoding="utf-8")
        run.finish()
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
        numbers = [variant.number for variant in wanted]
        run = _PrintRun(
            press, draft.folder, exam.cover, exam.layout, numbers, progress, class_set=len(exam.variants) > 1
        )
        for variant in wanted:
            run.add(variant)
            run.catch_up()
        (draft.folder / "key.csv").write_bytes(keys.key_csv(exam))
        (draft.folder / "key.pdf").write_bytes(keys.key_pdf(exam))
        run.finish()
    return draft.folder


class _PrintRun:
    """Each variant's paper and solutions, and the one file to print."""

    def __init__(
        self,
        press: Press,
        folder: Path,
        cover: Cover,
        layout: Layout,
        numbers: Sequence[int],
        progress: Progress | None,
        class_set: bool,
    ) -> None:
        self.press, self.folder, self.cover, self.layout = press, folder, cover, layout
        self.papers = [self._path(number, solved=False) for number in numbers]
        self.written: set[Path] = set()
        self.progress, self.class_set = progress, class_set

    def add(self, variant: Variant) -> None:
        for solved in (False, True):
            make = prepare_pdf(self.cover, self.layout, variant, solved=solved, class_set=self.class_set)
            self.press.order(make, partial(self._write, self._path(variant.number, solved=solved)))

    def catch_up(self) -> None:
        self.press.work_until(lambda: len(self.press) <= _BACKLOG)

    def finish(self) -> None:
        self.press.work_until(
            lambda: self.papers[-1] in self.written and self.written.issuperset(self.papers)
        )
        papers = map(Path.read_bytes, self.papers)
        (self.folder / "print.pdf").write_bytes(for_duplex(papers) if self.papers[1:] else next(papers))
        self.press.finish()

    def _path(self, number: int, *, solved: bool) -> Path:
        return self.folder / f"{'solutions' if solved else 'paper'}-{number:02}.pdf"

    def _write(self, path: Path, pdf: bytes) -> None:
        path.write_bytes(pdf)
        self.written.add(path)
        if self.progress:
            self.progress(len(self.written), 2 * len(self.papers))
