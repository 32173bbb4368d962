"""Runs blocking work off the event loop, in lanes that never wait for each other."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from enum import Enum, auto
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Lane(Enum):
    """The first three are threads. The rest would hold the GIL for long, so each has a process of its own.

    Work for a process is a module-level function whose arguments and result can be pickled.
    """

    READING = auto()
    WRITING = auto()
    CHOOSING = auto()
    """Picking questions from a bank, which is too big to send to a process for so short a job."""
    DRAWING = auto()
    """One generated question at a time."""
    TYPESETTING = auto()
    """One message's text or picture: milliseconds."""
    HEAVY = auto()
    """Exams, charts, marking: anything that a click in a quiz should not wait for."""


_THREADS = {Lane.READING: 4, Lane.WRITING: 4, Lane.CHOOSING: 1}


class Workers:
    def __init__(self) -> None:
        self._executors: dict[Lane, Executor] = {}

    async def run(self, lane: Lane, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        loop, job = asyncio.get_running_loop(), partial(work, *args, **kwargs)
        try:
            result = loop.run_in_executor(self._executors[lane], job)
        except (KeyError, BrokenExecutor):  # not opened yet, or its process died, perhaps for want of memory
            self._executors[lane] = self._open(lane)
            result = loop.run_in_executor(self._executors[lane], job)
        return await result

    def close(self) -> None:
        for executor in self._executors.values():
            executor.shutdown(wait=False, cancel_futures=True)

    def _open(self, lane: Lane) -> Executor:
        if lane in _THREADS:
            return ThreadPoolExecutor(_THREADS[lane], thread_name_prefix=lane.name.lower())
        return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _enter_process, (lane,))


def _enter_process(lane: Lane) -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):  # these are for the bot, which then closes its workers
        signal.signal(stop, signal.SIG_IGN)
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # the fits are tiny, and idle threads spin
    if lane is Lane.HEAVY and hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
