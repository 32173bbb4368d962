"""Since when users could be served without a break, so that time lost to an outage can be given back."""

from collections.abc import Callable


class Uptime:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._last_break = clock()
        self._shards_down: set[int] = set()

    @property
    def steady_since(self) -> float:
        return self._clock() if self._shards_down else self._last_break

    def note_break(self) -> None:
        self._last_break = self._clock()

    def shard_down(self, shard: int) -> None:
        self._shards_down.add(shard)

    def shard_up(self, shard: int) -> None:
        self._shards_down.discard(shard)
        self.note_break()
