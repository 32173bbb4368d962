"""This process's Typst compilers, which can read nothing but the files that they are handed."""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

import typst


@dataclass(frozen=True, slots=True)
class Job:
    source: str
    options: dict[str, Any]
    files: dict[str, bytes] = field(default_factory=dict)
    font_folder: Path | None = None
    """Given, its fonts and the system's join Typst's own."""


@dataclass(frozen=True, slots=True)
class Failure:
    message: str
    diagnostic: str


CORES = min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, 4)
"""How many jobs run at once. Typst releases the GIL, so threads are enough."""

_turns = threading.Semaphore(CORES)
_idle: dict[Path | None, list[typst.Compiler]] = {}
_threads_started_in: int | None = None


def run(job: Job) -> list[bytes] | Failure:
    """The PDF, or a PNG of each page."""
    global _threads_started_in
    _threads_started_in = _threads_started_in or os.getpid()
    if _threads_started_in != os.getpid():
        # A fork keeps Typst's thread pool but not its threads, and would wait on them for ever.
        command = [sys.executable, "-P", "-m", "quizgen.render.compiler"]
        fresh = subprocess.run(command, input=pickle.dumps(job), stdout=subprocess.PIPE, check=True)
        return pickle.loads(fresh.stdout)
    # Nothing lies under a file, so as a root it is an empty folder that costs no system call.
    folder = tempfile.TemporaryDirectory(prefix="quizgen-") if job.files else nullcontext(__file__)
    with _turns, folder as root, _compiler(job.font_folder) as compiler:
        for name, data in job.files.items():
            Path(root, Path(name).name).write_bytes(data)
        try:
            output = compiler.compile(job.source.encode(), root=root, **job.options)
        except typst.TypstError as error:
            return Failure(error.message, error.diagnostic)
        except RuntimeError as error:
            return Failure(str(error), "")
        # Typst keeps what its last ten compilations used, which with figures is 200 MiB. These age it.
        for _ in range(3 if job.files else 0):
            compiler.compile(b"", root=root, format="svg")
    return [output] if isinstance(output, bytes) else output or []


def forget_fonts() -> None:
    """The next job looks for fonts afresh."""
    _fonts.cache_clear()
    _idle.clear()


@contextmanager
def _compiler(font_folder: Path | None) -> Iterator[typst.Compiler]:
    """One that no other thread is using."""
    idle = _idle.setdefault(font_folder, [])
    try:
        compiler = idle.pop()
    except IndexError:
        compiler = typst.Compiler(font_paths=_fonts(font_folder))
    try:
        yield compiler
    finally:
        idle.append(compiler)


@lru_cache(maxsize=2)
def _fonts(font_folder: Path | None) -> typst.Fonts:
    folders = [font_folder] if font_folder else []
    return typst.Fonts(include_system_fonts=bool(folders), font_paths=folders)


if __name__ == "__main__":
    from quizgen.render import compiler  # Pickles must name the real module, not __main__.

    sys.stdout.buffer.write(pickle.dumps(compiler.run(pickle.load(sys.stdin.buffer))))
