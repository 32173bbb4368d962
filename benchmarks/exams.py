"""Exams beside Auto Multiple Choice, and one exam beside the imports that it cannot do without.

    python -m benchmarks.exams [PEER.tex]

PEER.tex is an Auto Multiple Choice source of 20 questions that sets `\\copies` papers. Without it, the class
sets are timed alone. Each figure is the best of a few rounds, and the commands take turns within a round.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

import quizgen
from quizgen.exams.blueprint import practice_blueprint
from quizgen.exams.drawing import make_exam
from quizgen.exams.papers import paper_pdf, solutions_pdf

GENERATORS = ("split-gini", "oob-probability", "spline-df", "confusion-metrics")
ROUNDS_FOR_VARIANTS = {30: 5, 300: 3}
EXAM = [sys.executable, "-m", "quizgen", "exam"]
SAME_QUESTIONS = [*(f"--only={name}" for name in GENERATORS), "--questions=20", "--seed=1"]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mib: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s ({self.cpu_seconds:.2f} s of CPU, {self.peak_mib:.0f} MiB)"


def cost_of(command: Sequence[str], files: Sequence[Path] = ()) -> Cost:
    """In an empty folder. The memory is the peak of all the command's processes together."""
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(1) as watcher:
        for path in files:
            shutil.copy(path, folder)
        environment = os.environ | {"QUIZGEN_HOME": folder}
        start, cpu_start = time.perf_counter(), sum(os.times()[2:4])
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
        peak = watcher.submit(peak_mib, process.pid)
        if process.wait():
            sys.exit(f"This failed: {' '.join(command)}")
        return Cost(time.perf_counter() - start, sum(os.times()[2:4]) - cpu_start, peak.result())


def peak_mib(pid: int) -> float:
    peak = 0
    while psutil.pid_exists(pid):
        with suppress(psutil.Error):
            parent = psutil.Process(pid)
            peak = max(peak, sum(each.memory_info().rss for each in [parent, *parent.children()]))
        time.sleep(0.2)
    return peak / (1 << 20)


def best(commands: Sequence[Sequence[str]], rounds: int, files: Sequence[Path] = ()) -> list[Cost]:
    costs = [[cost_of(command, files) for command in commands] for _ in range(rounds)]
    return [min(tries) for tries in zip(*costs, strict=True)]


def class_set(variants: int, peer: Path | None) -> str:
    ours = [*EXAM, *SAME_QUESTIONS, f"--variants={variants}"]
    if not peer:
        return f"{variants} variants: {best([ours], ROUNDS_FOR_VARIANTS[variants])[0]}"
    theirs = ["pdflatex", "-interaction=batchmode", rf"\def\copies{{{variants}}}\input{{{peer.stem}}}"]
    own, other = best([ours, theirs], ROUNDS_FOR_VARIANTS[variants], [peer])
    ratio = other.seconds / own.seconds
    return f"{variants} variants: {own}; the peer's papers alone: {other}; {ratio:.1f} times as fast"


def cold_start(label: str, options: Sequence[str]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        cost_of([*EXAM, *options, f"--out={folder}"])
        fits = "\n".join(item.question.code for item in quizgen.load_exam(folder).variants[0].items)
    modules = sorted(set(re.findall(r"from (sklearn[.\w]*) import", fits)))
    bare = [sys.executable, "-c", f"import {', '.join(['sympy', *modules])}"]
    own, floor = best([[*EXAM, *options], bare], 3)
    return f"One exam, {label}: {own}; the bare import: {floor}; {own.seconds / floor.seconds:.2f} times that"


def running_process(label: str, only: Sequence[str]) -> str:
    bank, times = quizgen.load_bank(), []
    for seed in range(21):
        start = time.perf_counter()
        exam = make_exam(practice_blueprint(only=only, questions=20), bank, seed=seed)
        paper_pdf(exam, exam.variants[0])
        solutions_pdf(exam, exam.variants[0])
        times.append(time.perf_counter() - start)
    return f"One exam in a running process, {label}: {sorted(times)[10]:.2f} s at the median"


def main(arguments: Sequence[str]) -> None:
    peer = Path(arguments[0]).resolve() if arguments else None
    for variants in ROUNDS_FOR_VARIANTS:
        print(class_set(variants, peer), flush=True)
    for variants in ROUNDS_FOR_VARIANTS:
        cost = cost_of([*EXAM, "--blueprint=ml-techniques", "--seed=11", f"--variants={variants}"])
        print(f"{variants} variants of a course's paper with three figures: {cost}", flush=True)
    print(cold_start("four generators", SAME_QUESTIONS), flush=True)
    for seed in (1, 2, 3):
        print(cold_start(f"the whole bank, seed {seed}", [f"--seed={seed}"]), flush=True)
    print(running_process("four generators", GENERATORS))
    print(running_process("the whole bank with its figures", ()))


if __name__ == "__main__":
    main(sys.argv[1:])
