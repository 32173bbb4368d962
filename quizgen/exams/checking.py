"""Comparing an exam's keys with their fits, without keeping the rest of the work waiting."""

import json
import subprocess
import sys
from contextlib import suppress
from threading import Timer
from typing import Self

from quizgen.generators.generator import Draw, Generator
from quizgen.render.compiler import CORES

_PATIENCE_SECONDS = 60
"""The second process is ended if it goes this long without reporting. Its fits are then made here."""


class Checker:
    """Collects draws. Leaving its `with` block raises unless every one agrees with its fit."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Generator, Draw, str]] = []
        self._printed: dict[str, str] = {}
        """What each fit's code printed over there. Small numbers recur, and need fitting only once."""
        self._fitted: dict[tuple[str, str], str] = {}
        """The fits made here, by generator and parameters: code that does not run may leave those out."""
        self._runner: subprocess.Popen[bytes] | None = None
        self._deadline: Timer | None = None

    @property
    def unchecked(self) -> int:
        return len(self._waiting)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        try:
            if error is None:
                self.check()
        finally:
            self.use_one_core()

    def use_another_core(self) -> None:
        """Loading scikit-learn takes as long as making a small exam, so a second process does it."""
        if CORES > 1 and not self._runner and "sklearn" not in sys.modules:
            command = [sys.executable, "-P", "-m", "quizgen.exams.fit_runner"]
            with suppress(OSError):
                self._runner = subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
                )
            self._renew_deadline()

    def use_one_core(self) -> None:
        if runner := self._runner:
            self._runner = None
            self._renew_deadline()
            with suppress(OSError), runner:
                runner.kill()

    def add(self, generator: Generator, draw: Draw, code: str) -> None:
        """`code` is the generator's fit for this draw, as lines that print the result."""
        self._waiting.append((generator, draw, code))
        if "sklearn" in sys.modules:  # a generator has loaded it here after all
            self.use_one_core()
        if code not in self._printed:
            self._send(code)

    def check(self) -> None:
        """Whatever the other process has not confirmed, for any reason, is fitted here."""
        self._printed |= self._printed_by_runner() if self._waiting else {}
        self._renew_deadline()
        for generator, draw, code in self._waiting:
            if not _confirms(self._printed.get(code), draw):
                numbers = (generator.id, repr(draw.params))
                if not _confirms(self._fitted.get(numbers), draw):
                    self._fitted[numbers] = str(generator.checked(draw).oracle)
        self._waiting.clear()

    def _renew_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        if self._runner:
            self._deadline = Timer(_PATIENCE_SECONDS, self._runner.kill)
            self._deadline.daemon = True
            self._deadline.start()

    def _send(self, code: str | None) -> None:
        if self._runner and self._runner.stdin:
            with suppress(OSError):
                self._runner.stdin.write(json.dumps(code).encode() + b"\n")
                self._runner.stdin.flush()

    def _printed_by_runner(self) -> dict[str, str]:
        self._send(None)
        try:
            return json.loads(self._runner.stdout.readline()) if self._runner and self._runner.stdout else {}
        except (OSError, ValueError):
            self.use_one_core()
            return {}


def _confirms(printed: str | None, draw: Draw) -> bool:
    try:
        return printed is not None and draw.agrees_with(float(printed) if draw.number else printed)
    except ValueError:
        return False
