"""What all the rooms of one server share."""

from random import Random, SystemRandom

from parlour.node.bus import Bus
from parlour.node.clock import Clock
from parlour.node.heartbeat import Heartbeat
from parlour.node.lexicons import Lexicons
from parlour.node.tasks import Tasks
from parlour.node.thinking.thinkers import Thinkers
from parlour.node.workshop import Workshop
from parlour.store.database import Database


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
        self.tasks = Tasks()
        self.workshop = Workshop()
        self.lexicons = Lexicons(database, self.workshop, self.tasks)
        self.thinkers = Thinkers(self.workshop, self.lexicons, self.clock)

    async def close(self) -> None:
        await self.tasks.close()
        self.workshop.close()
