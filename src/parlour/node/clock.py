"""The server's only source of time, so that tests can replace it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

from parlour.millis import SECOND, Millis


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """The wall clock."""

    def now(self) -> Millis:
        return time.time_ns() // 1_000_000

    def call_later(self, delay: Millis, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(delay / SECOND, callback)

    async def wait(self, event: asyncio.Event, longest: Millis) -> None:
        """Return when `event` is set, or set it when the time is up."""
        timer = self.call_later(longest, event.set)
        try:
            await event.wait()
        finally:
            timer.cancel()

    async def sleep(self, delay: Millis) -> None:
        await self.wait(asyncio.Event(), delay)
