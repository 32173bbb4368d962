"""Runs blocking work off the event loop, in lanes that never wait for each other."""

import asyncio
import multiprocessing
import os
import signal
import sys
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
    def __init__(self, *, will_fit: bool = False) -> None:
        """With `will_fit`, the processes that draw from generators share scikit-learn and sympy."""
        self._shared = will_fit and sys.platform == "linux"  # elsewhere a fork is unsafe or impossible
        self._executors: dict[Lane, Executor] = {
            lane: ThreadPoolExecutor(count, thread_name_prefix=lane.name.lower())
            for lane, count in _THREADS.items()
        }
        self._opening = {lane: asyncio.Lock() for lane in Lane}

    async def run(self, lane: Lane, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        loop, job = asyncio.get_running_loop(), partial(work, *args, **kwargs)
        executor = self._executors.get(lane)
        if executor:
            try:
                result = loop.run_in_executor(executor, job)
            except BrokenExecutor:  # its process died, perhaps for want of memory
                pass
            else:
                return await result
        async with self._opening[lane]:
            if self._executors.get(lane) is executor:
                self._executors[lane] = await asyncio.to_thread(self._open, lane)
        return await loop.run_in_executor(self._executors[lane], job)

    def close(self) -> None:
        for executor in self._executors.values():
            executor.shutdown(wait=False, cancel_futures=True)

    def _open(self, lane: Lane) -> Executor:
        """Blocks until the process has started, which for the first fork means seconds of imports."""
        forked = self._shared and lane is not Lane.TYPESETTING
        context = multiprocessing.get_context("forkserver" if forked else "spawn")
        if forked:
            context.set_forkserver_preload([f"{__package__}.fitting_libraries"])
        executor = ProcessPoolExecutor(1, context, _enter_process, (lane,))
        executor.submit(int)
        return executor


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
