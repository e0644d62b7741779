"""Killing a busy server again and again, and finding out what that cost."""

import asyncio
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import func, select

from benchmarks.support.ledger import Ledger, transaction
from benchmarks.support.load import MANY_ROOMS
from parlour.loadtest.crowd import gather
from parlour.loadtest.plan import Plan
from parlour.loadtest.report import Report
from parlour.loadtest.table import STRATEGIES
from parlour.store.engines import sqlite_url
from parlour.store.tables import nodes
from tests.support.server import PATIENCE, Server, wait_until
from tests.support.sockets import Clients

_RATE = 1000
_LONG_OUTAGE_EVERY = 10
_LONG_OUTAGE_SECONDS = 3
# Servers that share a database cannot tell a gap this short from a peer's late heartbeat.
_UNNOTICED_WHEN_SHARED = 2500
_ROUNDING = 5


@dataclass(frozen=True)
class Outage:
    """Moments around one kill, in milliseconds, and what a running clock was given for it."""

    last_beat: int
    killed: int
    restarted: int
    ready: int
    looked: int
    given_back: int

    @property
    def gained(self) -> int:
        """How much more time the round had left when the server was back than at the kill."""
        return self.given_back - (self.ready - self.killed)

    def is_made_good(self, *, shared: bool) -> bool:
        """Whether the clock got all the time when no server can have been running, and no more.

        The bounds are moments that were observed, so they hold however busy the machine is.
        """
        least = self.restarted - self.killed
        if shared and least <= _UNNOTICED_WHEN_SHARED + _ROUNDING:
            least = 0
        return least - _ROUNDING <= self.given_back <= self.looked - self.last_beat + _ROUNDING


@dataclass
class Trial:
    """A server to kill, the URL of its database, and what has been seen of it."""

    server: Server
    database: str
    ledger: Ledger = field(default_factory=Ledger)
    outages: list[Outage] = field(default_factory=list)
    wobble_codes: list[str] = field(default_factory=list)

    async def run(self, kills: int, tables: int) -> Report:
        """Play both games, faster than the server can take them, until the last kill is over."""
        plan = Plan(urls=(self.server.url,), games=tuple(STRATEGIES), tables=tables, rate=_RATE)
        async with gather(plan, self.ledger.record) as crowd:
            self.wobble_codes = [table.code for table in crowd.tables if table.game == "wobble"]
            playing = asyncio.create_task(crowd.play(kills * PATIENCE, grace=PATIENCE))
            try:
                for kill in range(kills):
                    down = 0 if kill % _LONG_OUTAGE_EVERY else _LONG_OUTAGE_SECONDS
                    self.outages.append(await asyncio.to_thread(self._kill, down))
                    await asyncio.to_thread(self._await_moves, tables)
            except BaseException:
                playing.cancel()
                raise
            crowd.finish()
            return await playing

    def faults(self) -> list[str]:
        """Check the log, then the views that a new server makes of it, and the clocks."""
        self.server.restart()
        with transaction(self.database) as connection:
            faults = self.ledger.check_log(connection)
        with Clients() as clients:
            for code in self.wobble_codes:
                faults += self.ledger.check_view(clients.watch(self.server, code).view)
        shared = self.database.startswith("postgresql")
        wrong = [each for each in self.outages if not each.is_made_good(shared=shared)]
        return faults + [f"A clock was not resumed: {outage}" for outage in wrong]

    def _await_moves(self, count: int) -> None:
        enough = self.ledger.total + count
        wait_until(lambda: self.ledger.total >= enough, "play to resume")

    def _kill(self, seconds_down: float) -> Outage:
        server = self.server
        only_a_conundrum = {"letters_rounds": 0, "numbers_rounds": 0, "seconds": 60}
        code = server.create_room("letters-numbers", **only_a_conundrum)
        with Clients() as clients:
            player = clients.join(server, code, "Timekeeper")
            player.do("start")
            time.sleep(random.random())  # Any point between two heartbeats.
            with transaction(self.database) as connection:
                last_beat = connection.execute(select(func.max(nodes.c.beat_at))).scalar_one()
            deadline = clients.watch(server, code).view["round"]["deadline"]
            server.kill()
            killed = _now()
            time.sleep(seconds_down)
            restarted = _now()
            server.start()
            ready = _now()
            resumed = clients.watch(server, code).view["round"]["deadline"]
        assert resumed is not None, "The round ended while the server was down"
        return Outage(last_beat, killed, restarted, ready, _now(), resumed - deadline)


@contextmanager
def trial_on(folder: Path, url: str | None) -> Iterator[Trial]:
    """Start a server on the PostgreSQL database at `url`, or else on SQLite in `folder`."""
    url = url or sqlite_url(folder / "parlour.db")
    flags = ("--database", url, "--max-messages-per-second", _RATE, *MANY_ROOMS)
    with Server(folder, *flags) as server:
        yield Trial(server, url)


def _now() -> int:
    return time.time_ns() // 1_000_000
