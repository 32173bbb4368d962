"""Typesetting many PDFs on all cores, while the caller goes on with its own work."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple, Self

from quizgen.render.compiler import CORES


class _Order(NamedTuple):
    future: Future[bytes]
    make: Callable[[], bytes]
    deliver: Callable[[bytes], object]


class Press:
    """Other threads make the PDFs. They are delivered on the caller's, which also helps when it is free."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(max(1, CORES - 1), "press")
        self._orders: deque[_Order] = deque()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(cancel_futures=True)

    def __len__(self) -> int:
        return len(self._orders)

    def order(self, make: Callable[[], bytes], deliver: Callable[[bytes], object]) -> None:
        self._orders.append(_Order(self._threads.submit(make), make, deliver))
        self._deliver_finished()

    def work_until(self, done: Callable[[], object]) -> None:
        while self._deliver_finished() and not done():
            waiting = next((order for order in self._orders if order.future.cancel()), None)
            order = waiting or self._orders[0]
            self._orders.remove(order)
            order.deliver(order.make() if waiting else order.future.result())

    def finish(self) -> None:
        self.work_until(lambda: False)

    def _deliver_finished(self) -> bool:
        """True if orders are left."""
        while self._orders and self._orders[0].future.done():
            order = self._orders.popleft()
            order.deliver(order.future.result())
        return bool(self._orders)
