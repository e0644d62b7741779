"""All the tables of a load test: seating them, and setting them playing."""

import asyncio
import gc
import random
import time
from collections.abc import AsyncIterator, Coroutine, Iterable, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from parlour.errors import ParlourError
from parlour.loadtest.pacer import Pacer
from parlour.loadtest.plan import Plan
from parlour.loadtest.report import Report, Tally
from parlour.loadtest.rooms import RoomOpener
from parlour.loadtest.table import Table, Witness
from parlour.web.interpreter import collect_only_on_growth

T = TypeVar("T")

_SEATED_AT_ONCE = 8
_PATIENCE_SECONDS = 60
_STARTING_SECONDS = 1


class Crowd:
    """Seated tables, which move only when told to. `gather` makes one."""

    def __init__(self, plan: Plan, witness: Witness | None, tasks: asyncio.TaskGroup) -> None:
        self.tables: list[Table] = []
        self.tally = Tally()
        """Of the latest spell of play."""
        self._plan = plan
        self._witness = witness
        self._tasks = tasks
        self._stays: list[asyncio.Task[None]] = []
        self._rooms = RoomOpener()
        self._finished = asyncio.Event()

    async def play(self, seconds: float, *, typing: bool = True, grace: float = 5) -> Report:
        """Play for this long, or until `finish`. Moves under way then have `grace` seconds more."""
        self.tally, self._finished = Tally(), asyncio.Event()
        gc.collect()  # Now, so that none falls due while moves are being timed.
        pacer = Pacer(self._plan.rate, seconds)
        # Tables that began together, or always in one order, would take their turns in waves.
        gap = min(1 / self._plan.rate, _STARTING_SECONDS / len(self.tables))
        games = [
            self._tasks.create_task(_keep_playing(table, pacer, typing, after=place * gap))
            for place, table in enumerate(random.sample(self.tables, len(self.tables)))
        ]
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._finished.wait(), seconds)
            pacer.ends_at = min(pacer.ends_at, time.perf_counter())
            await asyncio.wait(games, timeout=grace)
        finally:
            _cancel(games)
        self.tally.unfinished = sum(table.sending for table in self.tables)
        return Report.of(
            self.tally,
            tables=len(self.tables),
            sockets=sum(len(table.devices) for table in self.tables),
            seconds=pacer.ends_at - pacer.began_at,
        )

    def finish(self) -> None:
        """End the spell of play early."""
        self._finished.set()

    async def _seat_everyone(self) -> None:
        numbers = iter(range(self._plan.tables))
        await asyncio.wait(
            [self._tasks.create_task(self._usher(numbers)) for _ in range(_SEATED_AT_ONCE)]
        )
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await asyncio.gather(*(table.next_move() for table in self.tables))
        except TimeoutError:
            raise ParlourError("The games did not all begin within a minute.") from None

    async def _usher(self, numbers: Iterator[int]) -> None:
        plan = self._plan
        homes = [url.removesuffix("/") + "/" for url in plan.urls]
        for number in numbers:
            game = plan.games[number % len(plan.games)]
            nodes = [homes[(number + seat) % len(homes)] for seat in range(plan.players + 1)]
            code = await self._rooms.open(nodes[0], game)
            urls = [f"ws{node[len('http') :]}ws/{code}" for node in nodes]
            table = Table(game, code, urls, lambda: self.tally, self._witness)
            self._stays += [self._tasks.create_task(device.stay()) for device in table.devices]
            try:
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    for device in table.devices:
                        await device.admitted.wait()
            except TimeoutError:
                raise ParlourError("A table could not be seated within a minute.") from None
            self.tables.append(table)


@asynccontextmanager
async def gather(plan: Plan, witness: Witness | None = None) -> AsyncIterator[Crowd]:
    """Open the rooms, seat everyone and begin the games; and at the end, close every socket.

    Raises `ParlourError` if a server cannot be reached at first, or turns a player away for good.
    """
    try:
        async with asyncio.TaskGroup() as tasks:
            # Or the collector's walks over our own screens would count as the server's delays.
            collecting = tasks.create_task(collect_only_on_growth())
            crowd = Crowd(plan, witness, tasks)
            await crowd._seat_everyone()
            yield crowd
            _cancel([collecting, *crowd._stays])
    except ExceptionGroup as failures:  # Every table would tell the same story.
        raise failures.exceptions[0] from None


def run(main: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine on the fastest event loop that this system has."""
    try:
        import uvloop
    except ImportError:
        return asyncio.run(main)
    return uvloop.run(main)


async def _keep_playing(table: Table, pacer: Pacer, typing: bool, after: float) -> None:
    await asyncio.sleep(after)
    while await table.play(pacer, typing):
        pass


def _cancel(tasks: Iterable[asyncio.Task[None]]) -> None:
    for task in tasks:
        task.cancel()
