"""What all the rooms of one server share."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random, SystemRandom
from typing import TypeVar

from parlour.node.bus import Bus
from parlour.node.clock import Clock
from parlour.node.heartbeat import Heartbeat
from parlour.node.lexicons import Lexicons
from parlour.node.tasks import Tasks
from parlour.store.database import Database

T = TypeVar("T")


class Services:
    def __init__(
        self,
        database: Database,
        *,
        bus: Bus | None = None,
        clock: Clock | None = None,
        random: Random | None = None,
    ) -> None:
        self.database = database
        self.bus = bus or Bus()
        self.clock = clock or Clock()
        self.random = random or SystemRandom()
        self.heartbeat = Heartbeat(database, self.clock)
        self.lexicons = Lexicons(database)
        self.tasks = Tasks()
        # One thread each: more would only compete with the event loop for the interpreter.
        self._thinker = ThreadPoolExecutor(1, "thinker")
        self._scholar = ThreadPoolExecutor(1, "scholar")

    async def think(self, work: Callable[[], T]) -> T:
        """Work something out off the event loop, while a table waits for it."""
        return await asyncio.get_running_loop().run_in_executor(self._thinker, work)

    async def study(self, work: Callable[[], T]) -> T:
        """Work something out off the event loop, such as a replay, without delaying any table."""
        return await asyncio.get_running_loop().run_in_executor(self._scholar, work)

    async def close(self) -> None:
        await self.tasks.close()
        for executor in (self._thinker, self._scholar):
            executor.shutdown(wait=False, cancel_futures=True)
