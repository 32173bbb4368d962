"""Marking a simulated class, as whole runs of the command.

python -m benchmarks.marking [STUDENTS]
"""

import math
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random

from quizgen import load_bank
from quizgen.exams.blueprint import practice_blueprint
from quizgen.exams.drawing import make_exam
from quizgen.exams.exam_file import FILE_NAME, encode_exam
from quizgen.exams.form_codes import new_codes
from quizgen.exams.record import Exam, Item, Student
from quizgen.questions.model import LETTERS, Kind
from quizgen.questions.rounding import rounded
from quizgen.sheets import write_csv, write_xlsx

QUESTIONS = 20
VARIANTS = 30
WITH_SHEETS = 100


def simulated_class(exam: Exam, students: int, rng: Random) -> list[list[str]]:
    """A responses sheet. A student's chance on a question follows a logistic curve in their ability."""
    items = exam.variants[0].items
    hardness = {item.slot: rng.gauss(-0.3, 0.9) for item in items}
    rows = [["student", "variant", *(str(item.number) for item in items)]]
    for at in range(students):
        variant, ability = exam.variants[at % len(exam.variants)], rng.gauss(0, 1)
        row = [variant.student.label if variant.student else f"s{at + 1:05}", variant.code]
        for item in variant.items:
            knows = rng.random() < 1 / (1 + math.exp(1.3 * (hardness[item.slot] - ability)))
            row.append(_response(item, knows, rng))
        rows.append(row)
    return rows


def _response(item: Item, knows: bool, rng: Random) -> str:
    question, letters = item.question, list(LETTERS[: len(item.question.choices)])
    if question.kind is Kind.CARD:
        return str(float(item.points) * (1 if knows else rng.choice([0, 0.5])))
    if knows:
        return question.typed_key
    if rng.random() < 0.1:
        return ""
    if key := question.number:
        slips = [wrong.value for wrong in key.wrong] + [
            key.value + rng.randint(1, 30) * (key.tolerance or 1) * 3
        ]
        return rounded(rng.choice(slips), len(key.shown.partition(".")[2]))
    if question.kind in (Kind.MULTI, Kind.ORDER):
        size = len(letters) if question.kind is Kind.ORDER else rng.randint(1, len(letters))
        return ", ".join(rng.sample(letters, size))
    return rng.choice(letters or ["boosting", "variance", "pruning"])


def _one_each(exam: Exam, students: int) -> Exam:
    """A named variant for each student. Marking does not notice that their questions repeat."""
    variants = (
        replace(
            exam.variants[at % VARIANTS], number=at + 1, code=code, student=Student("Student", f"{at:05}")
        )
        for at, code in enumerate(new_codes(students))
    )
    return replace(exam, variants=tuple(variants))


def _timed(*arguments: object) -> tuple[float, float]:
    """Seconds on the clock and of CPU, for a whole process."""
    start, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.perf_counter() - start, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(students: int) -> None:
    drawn = make_exam(practice_blueprint(questions=QUESTIONS), load_bank(), variants=VARIANTS, seed=1)
    for exam in (drawn, _one_each(drawn, students)):
        rows = simulated_class(exam, students, Random(1))
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / FILE_NAME).write_bytes(encode_exam(exam))
            (folder / "all.csv").write_bytes(write_csv(rows))
            (folder / "all.xlsx").write_bytes(write_xlsx(rows))
            (folder / "some.csv").write_bytes(write_csv(rows[: WITH_SHEETS + 1]))
            mark = ("-m", "quizgen", "mark", folder)
            runs = {
                "start-up alone": ("-m", "quizgen", "mark", "--help"),
                f"{students} students, CSV, scores only": (*mark, folder / "all.csv", "--scores-only"),
                f"{students} students, XLSX, scores only": (*mark, folder / "all.xlsx", "--scores-only"),
                f"{WITH_SHEETS} students, with sheets and report": (*mark, folder / "some.csv"),
            }
            print(f"{len(exam.variants)} variants of {QUESTIONS} questions")
            times = {label: _timed(*arguments) for label, arguments in runs.items()}
            for label, (clock, cpu) in times.items():
                ratio = cpu / times["start-up alone"][1]
                print(f"  {label:<40} {clock:6.2f} s, {cpu:6.2f} s of CPU, {ratio:5.1f} times start-up")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3000)
