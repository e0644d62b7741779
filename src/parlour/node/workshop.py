"""The threads on which slow work is done, so that the event loop never waits for it."""

import asyncio
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Literal, TypeAlias, TypeVar, get_args

T = TypeVar("T")

Bench: TypeAlias = Literal["thinking", "words", "puzzles", "replays", "links", "files"]

THINKERS_AT_ONCE = 16
"""So that a table's computer queues behind no other's. Every other bench has one thread, since more
would only compete with play for the interpreter. Threads start as they are needed."""
_ITEMS_A_TURN = 20


class Workshop:
    """Each kind of work has a bench of its own, so a flood of one kind holds up no other.

    Work that is cancelled before its turn is never done.
    """

    def __init__(self) -> None:
        self._benches = {
            name: ThreadPoolExecutor(THINKERS_AT_ONCE if name == "thinking" else 1, name)
            for name in get_args(Bench)
        }

    async def do(self, bench: Bench, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._benches[bench], work)

    async def gather(self, bench: Bench, items: Iterable[T]) -> list[T]:
        """Make a few items at a time, in turn with other work, so that a long job can stop."""
        made: list[T] = []
        left = iter(items)
        while some := await self.do(bench, lambda: list(islice(left, _ITEMS_A_TURN))):
            made += some
        return made

    def close(self) -> None:
        for threads in self._benches.values():
            threads.shutdown(wait=False, cancel_futures=True)
