"""Find out whether anyone is still on the other end of a seat's sockets, on any node."""

import asyncio

from parlour.games.table import PlayerId
from parlour.millis import SECOND
from parlour.node.bus import Answered, Probed
from parlour.rooms.live.audience import Viewer
from parlour.rooms.live.room import Room

PROBE_LASTS = 3 * SECOND


class Probes:
    """The probes under way on this node."""

    def __init__(self) -> None:
        self._waiting: dict[asyncio.Event, Answered] = {}

    async def is_attended(self, room: Room, player: PlayerId) -> bool:
        """Ask, and wait a few seconds: long enough, too, for a reload to come back."""
        services = room.services
        if not services.bus.connected and services.heartbeat.peers & set(
            room.state.seats[player].links
        ):
            return True  # There is no asking the node that holds it, so take the log's word.
        done = asyncio.Event()
        self._waiting[done] = Answered(room.code, player)
        try:
            services.bus.publish(Probed(room.code, player))
            self.probe_here(room, player)
            await services.clock.wait(done, PROBE_LASTS)
            return done not in self._waiting
        finally:
            self._waiting.pop(done, None)

    def probe_here(self, room: Room, player: PlayerId) -> None:
        """Probe this node's sockets for a seat, and tell every node if one answers."""

        async def probe(viewer: Viewer) -> None:
            if await viewer.answers():
                answer = Answered(room.code, player)
                room.services.bus.publish(answer)
                self.hear(answer)

        for viewer in room.audience.sockets(player):
            room.services.tasks.start(probe(viewer))

    def hear(self, answer: Answered) -> None:
        for done in [done for done, awaited in self._waiting.items() if awaited == answer]:
            del self._waiting[done]
            done.set()
