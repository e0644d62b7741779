"""The pace that all the tables keep together."""

import asyncio
import time


class Pacer:
    """Hands out evenly spaced moments to move, on the clock of `time.perf_counter`.

    Tables book ahead, so a slow answer at one delays no other. A moment that no table was ready
    for is not made up later, and shows as a rate below the one asked for.
    """

    def __init__(self, rate: float, seconds: float) -> None:
        self.began_at = self._next = time.perf_counter()
        self.ends_at = self.began_at + seconds
        self._interval = 1 / rate

    def book(self) -> float | None:
        """The next free moment, or None if there are no more."""
        moment = max(self._next, time.perf_counter())
        self._next = moment + self._interval
        return moment if moment < self.ends_at else None


async def sleep_until(moment: float) -> None:
    await asyncio.sleep(moment - time.perf_counter())
