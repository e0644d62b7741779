"""This server among its peers: its heartbeat, who else is running, and when nobody was."""

import asyncio
import logging
import secrets

from sqlalchemy import Connection

from parlour.millis import SECOND, Millis
from parlour.node.clock import Clock
from parlour.store import heartbeats
from parlour.store.database import Database
from parlour.store.errors import StoreUnavailableError

logger = logging.getLogger(__name__)

BEAT_EVERY = SECOND
_OUTAGE_AFTER = 2500
_DEAD_AFTER = 5 * SECOND


class Heartbeat:
    def __init__(self, database: Database, clock: Clock) -> None:
        self.id = secrets.token_hex(4)
        self.peers: frozenset[str] = frozenset()
        """The other nodes that were running at the last beat."""
        self.outages: list[heartbeats.Outage] = []
        self._database = database
        self._clock = clock
        self._beat_at: Millis | None = None
        self._beating: asyncio.Task[None] | None = None
        self._failing = False

    @property
    def healthy(self) -> bool:
        """Whether the database took this node's last beat, a moment ago."""
        return not self._failing and not self._overdue()

    def has_outlived(self, other: str, seen_at: Millis) -> bool:
        """Whether a node that was running at `seen_at` is known to have stopped since."""
        return other not in self.peers and (
            not self._database.shared or seen_at < (self._beat_at or 0)
        )

    def time_lost_since(self, moment: Millis) -> Millis:
        """For how long since `moment` no server has been running."""
        if not self.outages or self.outages[0].ended_at <= moment:
            return 0
        return sum(max(0, ended - max(began, moment)) for began, ended in self.outages)

    async def require_beat(self) -> None:
        """Beat now if one is overdue, so that no deadline fires before an outage is noticed."""
        if self._overdue():
            await self.beat()

    async def beat(self) -> None:
        """Record that this node is running. Callers who overlap share one write."""
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._beat())
        await asyncio.shield(self._beating)

    def _overdue(self) -> bool:
        return self._beat_at is None or self._clock.now() - self._beat_at > _OUTAGE_AFTER

    async def _beat(self) -> None:
        # A server with a file to itself knows that nobody ran before it began, however briefly.
        alone = not self._database.shared
        longest_gap = 0 if alone and self._beat_at is None else _OUTAGE_AFTER

        def write(connection: Connection) -> tuple[dict[str, int], list[heartbeats.Outage]]:
            beats = heartbeats.beat(connection, self.id, self._clock.now(), longest_gap)
            return beats, heartbeats.recent_outages(connection)

        try:
            beats, self.outages = await self._database.write(write)
        except StoreUnavailableError as error:
            if not self._failing and self._beat_at is not None:
                logger.error("Moves are being refused. %s", error)
            self._failing = True
            raise
        if self._failing:
            logger.warning("The database is back, and play resumes.")
        self._failing = False
        now = self._beat_at = beats.pop(self.id)
        if not alone:
            self.peers = frozenset(node for node, at in beats.items() if now - at < _DEAD_AFTER)
