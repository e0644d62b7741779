"""The chores that keep a node's rooms right while nobody is asking for anything."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from sqlalchemy import Connection

from parlour.games.calendar import day_at
from parlour.millis import MINUTE, SECOND, Millis
from parlour.node.heartbeat import BEAT_EVERY
from parlour.rooms.live.directory import Directory
from parlour.rooms.live.drafts import DraftRecorder
from parlour.rooms.live.journal import UNUSED_CODE_LASTS
from parlour.store.dailies import claims, goes
from parlour.store.errors import StoreUnavailableError
from parlour.store.records import drills, holds, join_requests
from parlour.store.rooms import log, replays
from parlour.store.writer import LAST

logger = logging.getLogger(__name__)

_POLL_WITHOUT_HINTS = 250
_POLL_WITH_HINTS = 2 * SECOND


class Upkeep:
    def __init__(self, directory: Directory, keep_replays_for: Millis | None = None) -> None:
        self._directory = directory
        self._services = directory.services
        self._keep_replays_for = keep_replays_for
        self._polled_at: Millis = 0
        self._news: object = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Do the chores until the block ends, and then stop the node."""
        services = self._services
        with suppress(StoreUnavailableError):
            await self.beat()
            await self.tidy()
        services.tasks.start(services.database.look_for_damage())
        services.tasks.start(services.bus.run(self._directory.receive))
        self._repeat(BEAT_EVERY, self.beat)
        self._repeat(SECOND, self.wake_due)
        self._repeat(SECOND, self.save_drafts)
        self._repeat(MINUTE, self.tidy)
        if services.database.shared:
            self._repeat(_POLL_WITHOUT_HINTS, self.poll)
        try:
            yield
        finally:
            for room in self._directory:
                room.close()
            await services.close()
            with suppress(StoreUnavailableError):
                await asyncio.gather(self.save_drafts(), services.heartbeat.beat())

    async def beat(self) -> None:
        """Beat, and have every room take note if a peer, an outage or a dictionary is news."""
        heartbeat, lexicons = self._services.heartbeat, self._services.lexicons
        await heartbeat.beat()
        await lexicons.refresh()
        news = (heartbeat.peers, heartbeat.outages, lexicons.current)
        if news != self._news:
            self._news = news
            for room in self._directory:
                room.wake()

    async def wake_due(self) -> None:
        """Load the rooms that have a deadline to meet and are in nobody's memory."""
        # A room that another node has in hand will have moved on within the second.
        overdue = partial(log.due, now=self._services.clock.now() - SECOND)
        for record in await self._services.database.read(overdue):
            if record.code not in self._directory:
                self._services.tasks.start(self._wake(record.code))

    async def save_drafts(self) -> None:
        await DraftRecorder.save([r.drafts for r in self._directory], self._services.database)

    async def poll(self) -> None:
        """Catch up with entries whose hints never came, and with rooms that another node erased."""
        services, rooms = self._services, list(self._directory)
        now = services.clock.now()
        if not rooms or (services.bus.connected and now - self._polled_at < _POLL_WITH_HINTS):
            return
        self._polled_at = now
        heads = await services.database.read(partial(log.heads, ids=[room.id for room in rooms]))
        self._directory.discard({room.id for room in rooms} - heads.keys())
        for room in rooms:
            if heads.get(room.id, 0) > room.journal.seq:
                services.tasks.start(room.refresh(heads[room.id]))

    async def tidy(self) -> None:
        """Let go of idle rooms, their codes, and old replays and practice."""
        self._directory.evict_idle()
        now = self._services.clock.now()
        # Not only those with visitors: any room in memory can be entered by its code.
        loaded = [room.id for room in self._directory]

        def write(connection: Connection) -> None:
            log.keep_codes(connection, loaded, until=now + UNUSED_CODE_LASTS)
            log.free_codes(connection, now)
            holds.forget_closed(connection)
            claims.wake_names(connection, day_at(now))
            join_requests.forget(connection, now)
            if self._keep_replays_for is not None:
                goes.forget(connection, before=now - self._keep_replays_for, in_use=loaded)
                drills.forget(connection, before=now - self._keep_replays_for)
                replays.forget(connection, ended_before=now - self._keep_replays_for)

        await self._services.database.write(write, order=LAST)

    async def _wake(self, code: str) -> None:
        async with self._directory.open(code) as room:
            room.wake()

    def _repeat(self, interval: Millis, chore: Callable[[], Awaitable[None]]) -> None:
        async def loop() -> None:
            while True:
                await self._services.clock.sleep(interval)
                try:
                    await chore()
                except StoreUnavailableError:
                    pass  # The heartbeat reports it, and the next turn tries again.
                except Exception:
                    logger.exception("A chore failed")

        self._services.tasks.start(loop())
