"""This process's Typst compiler, which can read nothing but the files that it is handed."""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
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


_lock = threading.Lock()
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
    with _lock, tempfile.TemporaryDirectory(prefix="quizgen-") as root:
        for name, data in job.files.items():
            Path(root, Path(name).name).write_bytes(data)
        try:
            output = _compiler(job.font_folder).compile(job.source.encode(), root=root, **job.options)
        except typst.TypstError as error:
            return Failure(error.message, error.diagnostic)
        except RuntimeError as error:
            return Failure(str(error), "")
    return [output] if isinstance(output, bytes) else output or []


def forget_fonts() -> None:
    """The next job looks for fonts afresh."""
    _compiler.cache_clear()


@lru_cache(maxsize=2)
def _compiler(font_folder: Path | None) -> typst.Compiler:
    folders = [font_folder] if font_folder else []
    return typst.Compiler(font_paths=typst.Fonts(include_system_fonts=bool(folders), font_paths=folders))


if __name__ == "__main__":
    from quizgen.render import compiler  # Pickles must name the real module, not __main__.

    sys.stdout.buffer.write(pickle.dumps(compiler.run(pickle.load(sys.stdin.buffer))))
