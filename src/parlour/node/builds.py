"""Answers that are costly to build, and that a whole room may ask for at once."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from parlour.errors import RuleError

T = TypeVar("T")

_MOST_AT_ONCE = 200


@dataclass(slots=True)
class _Build(Generic[T]):
    task: asyncio.Task[T]
    waiting: int = 0


class Builds(Generic[T]):
    """Each is built once however many ask, and stops when nobody is waiting for it.

    Those that were used last are kept, up to `most_bytes` in all.
    """

    def __init__(self, most_bytes: int, size: Callable[[T], int]) -> None:
        self._most_bytes, self._size = most_bytes, size
        self._running: dict[Hashable, _Build[T]] = {}
        self._kept: OrderedDict[Hashable, T] = OrderedDict()
        self._bytes = 0

    async def get(
        self, key: Hashable, build: Callable[[], Coroutine[Any, Any, T]], allow: Callable[[], None]
    ) -> T:
        """`allow` is asked only before a new build, and may refuse it with `RuleError`."""
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        if key not in self._running:
            if len(self._running) >= _MOST_AT_ONCE:
                raise RuleError("busy", "The server has too much in hand. Try again in a moment.")
            allow()
            self._running[key] = _Build(asyncio.create_task(build()))
        running = self._running[key]
        running.waiting += 1
        try:
            built = await asyncio.shield(running.task)
        finally:
            running.waiting -= 1
            if not running.waiting:
                running.task.cancel()
                del self._running[key]
        self._keep(key, built)
        return built

    def _keep(self, key: Hashable, built: T) -> None:
        if key not in self._kept:
            self._kept[key] = built
            self._bytes += self._size(built)
        while self._bytes > self._most_bytes and len(self._kept) > 1:
            self._bytes -= self._size(self._kept.popitem(last=False)[1])
