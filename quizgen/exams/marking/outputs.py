"""Writing what marking gives. Marking again replaces its own files, and never anything else."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.exams.marking.analysis import Analysis
from quizgen.exams.marking.class_set import ClassSet
from quizgen.exams.marking.corrections_file import Corrections
from quizgen.exams.marking.feedback import amendment_sentences, prepare_feedback
from quizgen.exams.marking.report import answers_csv, prepare_report
from quizgen.exams.marking.scores import holds_scores, scores_file
from quizgen.exams.press import Press
from quizgen.files import draft_folder, read_bytes, write_atomically
from quizgen.sheets import MAX_SHEET_BYTES

_BACKLOG = 16
_LONGEST_STEM = 50
_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d", re.IGNORECASE)


@dataclass(frozen=True)
class Outputs:
    """The scores file, and the files that are named after it."""

    scores: Path

    @property
    def report(self) -> Path:
        return self._beside("{}-report.pdf")

    @property
    def answers(self) -> Path:
        return self._beside("{}-answers.csv")

    @property
    def feedback(self) -> Path:
        return self._beside("{}-feedback")

    @property
    def ledger(self) -> Path:
        """A hash of each file written, by which an untouched one is known on the next run."""
        return self._beside(".{}.sha256")

    def _beside(self, pattern: str) -> Path:
        return self.scores.with_name(pattern.format(self.scores.stem))


def feedback_names(students: Sequence[str]) -> list[str]:
    """File names that are safe, and differ, on every system."""
    names: dict[str, str] = {}
    for student in students:
        stem = re.sub(r"\W+", "-", unicodedata.normalize("NFKC", student)).strip("-")
        if len(stem) > _LONGEST_STEM:  # The id is at the end.
            stem = f"{stem[: _LONGEST_STEM - 16]}-{stem[-15:]}"
        stem = f"student-{stem}".strip("-") if not stem or _DEVICE.fullmatch(stem) else stem
        # A suffix from the name itself stays with that student when rows are added or moved.
        if stem.casefold() in names:
            stem += "-" + sha256(student.encode(errors="replace")).hexdigest()[:6]
        while stem.casefold() in names:
            stem += "_"
        names[stem.casefold()] = f"{stem}.pdf"
    return list(names.values())


def write_outputs(
    marked: ClassSet,
    analysis: Analysis | None,
    outputs: Outputs,
    corrections: Corrections,
    progress: Callable[[int, int], object] | None = None,
) -> bool:
    """Without an analysis, only the scores. True if an earlier run's sheets were removed and not replaced.

    Everything is made in a hidden folder first, so a failure leaves the earlier files as they were.
    """
    scores = scores_file(marked, workbook=outputs.scores.suffix.lower() == ".xlsx")
    sheets = _feedback_paths(marked, outputs) if analysis else []
    wanted = [outputs.report, outputs.answers, *sheets] if analysis else []
    try:
        known = (
            set(outputs.ledger.read_text("ascii", "replace").split()) if outputs.ledger.exists() else set()
        )
        origin = _origin(marked) if known or analysis else ""
        earlier = _earlier_files(outputs, known, wanted) if analysis or origin not in known else {}
        with draft_folder(outputs.scores.parent) as draft:
            if analysis:
                _make(marked, analysis, [draft / str(at) for at in range(len(wanted))], progress)
            made = [_hash(draft / str(at)) for at in range(len(wanted))]
            if corrections.unsaved:  # First, or the scores could show one that the next run lacks.
                write_atomically(corrections.path, corrections.unsaved)
            write_atomically(outputs.scores, scores)
            if made:  # Until all are in place, the old files and the new must both be known.
                write_atomically(outputs.ledger, "\n".join([*earlier.values(), *made]).encode())
                outputs.feedback.mkdir(exist_ok=True)
            for path in earlier:
                path.unlink()
            for at, path in enumerate(wanted):
                (draft / str(at)).replace(path)
            if made:
                write_atomically(outputs.ledger, "\n".join([origin, *made]).encode())
            elif earlier:
                outputs.ledger.unlink()
    except OSError as error:
        path = Path(error.filename2 or error.filename or outputs.scores)
        shown = outputs.scores if ".quizgen-" in str(path) else path  # a draft's name would mean nothing
        raise QuizgenError(
            f"Cannot write {shown}: {error.strerror}. Put that right, and mark again."
        ) from error
    return bool(earlier) and not analysis


def check_destination(outputs: Outputs, folder: Path, responses: Path) -> None:
    """The scores replace only earlier scores."""
    path = outputs.scores
    if path.suffix.lower() not in (".csv", ".xlsx") or path.is_dir():
        raise QuizgenError(f"--out takes a file name that ends in .csv or .xlsx, not {path}.")
    if path.exists() and path.samefile(responses):
        raise QuizgenError(f"{path} holds the responses. Give --out another name.")
    if path.resolve().parent == folder.resolve() and path.stem.casefold() in ("key", "responses"):
        raise QuizgenError(f"{path} belongs to the exam. Give --out another name.")
    if path.exists() and not holds_scores(read_bytes(path, MAX_SHEET_BYTES)):
        raise QuizgenError(
            f"{path} exists and holds something that marking did not write. Give --out another name."
        )


def _feedback_paths(marked: ClassSet, outputs: Outputs) -> list[Path]:
    students = [result.label for result in marked.results if result.sat]
    return [outputs.feedback / name for name in feedback_names(students)]


def _origin(marked: ClassSet) -> str:
    """A hash of what the sheets are made from. While it is the same, they are not out of date."""
    responses = [(paper.variant.code, [mark.response for mark in paper.marks]) for paper in marked.papers]
    corrections = [(place, amendment_sentences(each)) for place, each in marked.amendments.items()]
    return sha256(
        ascii(([each.label for each in marked.results], responses, corrections)).encode()
    ).hexdigest()


def _earlier_files(outputs: Outputs, known: set[str], wanted: list[Path]) -> dict[Path, str]:
    """What an earlier run wrote and nobody has changed. A sheet with the instructor's comments is not."""
    found = [outputs.report, outputs.answers, *outputs.feedback.glob("*.pdf")]
    ours = {path: digest for path in found if path.is_file() and (digest := _hash(path)) in known}
    blocked = [outputs.feedback] if wanted and outputs.feedback.is_file() else []
    if blocked := blocked + [path for path in wanted if path not in ours and path.exists()]:
        raise QuizgenError(
            f"{blocked[0]} is in the way: marking did not write it, or it has been changed since. "
            "Move it, or give --out another name."
        )
    return ours


def _hash(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()


def _make(
    marked: ClassSet, analysis: Analysis, paths: list[Path], progress: Callable[[int, int], object] | None
) -> None:
    report, answers, *sheets = paths
    written = []

    def write(path: Path, pdf: bytes) -> None:
        path.write_bytes(pdf)
        written.append(path)
        if progress:
            progress(len(written), len(sheets) + 1)

    students = [result.label for result in marked.results if result.sat]
    with Press() as press:
        press.order(prepare_report(marked, analysis), partial(write, report))
        answers.write_bytes(answers_csv(marked, analysis))
        for student, paper, path in zip(students, analysis.papers, sheets, strict=True):
            make = prepare_feedback(marked.exam, paper, student, tagged=marked.exam.layout.large_print)
            press.order(make, partial(write, path))
            press.work_until(lambda: len(press) <= _BACKLOG)
        press.finish()
