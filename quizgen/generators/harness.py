"""Running the checks on many generators, on all cores."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from multiprocessing import get_context

from quizgen.generators.checks import failures
from quizgen.generators.generator import Generator
from quizgen.questions.model import Question

_SEEDS_ACROSS_PROCESSES = 10
_MAX_WORKERS = 8


def check_generators(generators: Sequence[Generator], seeds: int) -> Iterator[list[str]]:
    """The failures of each generator, as it finishes."""
    if not generators:
        return
    workers = min(len(generators), os.cpu_count() or 1, _MAX_WORKERS)
    # Spawned, not forked: a fresh process hashes strings differently, which shows up a reliance on set order.
    pool = ProcessPoolExecutor(workers, get_context("spawn"))
    try:
        jobs = {pool.submit(_check, generator, seeds): generator for generator in generators}
        for job in as_completed(jobs):
            found, elsewhere = job.result()
            if not found and elsewhere != _first_questions(jobs[job]):
                found = [f"{jobs[job].id}: failed 'is deterministic': another process draws differently"]
            yield found
    finally:
        pool.shutdown(cancel_futures=True)


def _check(generator: Generator, seeds: int) -> tuple[list[str], list[Question]]:
    found = failures(generator, max(seeds, _SEEDS_ACROSS_PROCESSES))
    return found, [] if found else _first_questions(generator)


def _first_questions(generator: Generator) -> list[Question]:
    draws = map(generator.work_out, range(_SEEDS_ACROSS_PROCESSES))
    return [generator.serve(draw, figure=False) for draw in draws]
