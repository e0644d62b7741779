"""Time that passes only when a test says so."""

import asyncio
from dataclasses import dataclass

from parlour.millis import SECOND
from parlour.node.clock import Clock
from tests.support.server import PATIENCE

# Whatever is left once no node is busy, such as emptying an outbox and closing its socket, waits
# for nothing but its turn. The longest such chain is half of this.
_CALM_TURNS = 8


@dataclass(eq=False)
class FakeTimer:
    at: int
    callback: object
    timers: list

    def cancel(self):
        if self in self.timers:
            self.timers.remove(self)


class FakeClock(Clock):
    """Stands still until `time` is set. Nodes that share one fire each other's timers too."""

    def __init__(self, time=1_800_000_000_000):
        self.time = time
        self.nodes = []
        self._timers = []
        self._sleepers = {}

    def now(self):
        return self.time

    def call_later(self, delay, callback):
        self._timers.append(FakeTimer(self.time + delay, callback, self._timers))
        return self._timers[-1]

    async def wait(self, event, longest):
        task = asyncio.current_task()
        self._sleepers[task] = event
        try:
            await super().wait(event, longest)
        finally:
            del self._sleepers[task]

    def holds_up(self, task):
        """Whether a task is waiting for time to pass."""
        return task in self._sleepers and not self._sleepers[task].is_set()

    async def settle(self):
        """Let the nodes finish what they have in hand, fire what is due, and so on to the end."""
        async with asyncio.timeout(PATIENCE):
            await self._calm()
            while self.fire_due():
                await self._calm()

    def fire_due(self):
        """Returns whether anything was."""
        due = [timer for timer in self._timers if timer.at <= self.time]
        for timer in due:
            timer.cancel()
            timer.callback()
        return bool(due)

    async def run_for(self, span):
        """Let time pass with the servers running. To pass it with them stopped, add to `time`."""
        await self.settle()
        while span:
            tick = min(span, SECOND)
            self.time, span = self.time + tick, span - tick
            for node in self.nodes:
                await node.upkeep.beat()
                await node.upkeep.wake_due()
            await self.settle()

    async def _calm(self):
        turns = 0
        while turns < _CALM_TURNS:
            turns = 0 if any(node.busy for node in self.nodes) else turns + 1
            await asyncio.sleep(0 if turns else 0.001)
