"""Typesetting many PDFs on all cores, while the caller goes on with its own work."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Self, TypeVar

from quizgen.render.compiler import CORES

_Made = TypeVar("_Made")


class Press:
    """Other threads make the PDFs. They are delivered on the caller's, in the order of ordering."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(CORES, "press")
        self._orders: deque[tuple[Future[Any], Callable[[Any], object]]] = deque()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(cancel_futures=True)

    def __len__(self) -> int:
        return len(self._orders)

    def order(self, make: Callable[[], _Made], deliver: Callable[[_Made], object]) -> None:
        self._orders.append((self._threads.submit(make), deliver))
        self.work_until(lambda: not self._orders[0][0].done())

    def work_until(self, done: Callable[[], object]) -> None:
        while self._orders and not done():
            future, deliver = self._orders.popleft()
            deliver(future.result())

    def finish(self) -> None:
        self.work_until(lambda: False)
