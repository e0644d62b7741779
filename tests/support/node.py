"""A node's rooms in the test's own process, on a real database and a fake clock."""

import asyncio
import itertools
import json
from dataclasses import dataclass
from random import Random

from parlour.games.registry import GAMES
from parlour.rooms.bus import Bus
from parlour.rooms.clock import SECOND, Clock
from parlour.rooms.codec import codec
from parlour.rooms.directory import Directory
from parlour.rooms.services import Services
from parlour.rooms.upkeep import Upkeep
from parlour.rooms.visit import Visit
from parlour.store.database import Database

_command_ids = itertools.count()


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

    def now(self):
        return self.time

    def call_later(self, delay, callback):
        self._timers.append(FakeTimer(self.time + delay, callback, self._timers))
        return self._timers[-1]

    async def settle(self):
        """Fire what is due, and wait until no node has anything left to do."""
        async with asyncio.timeout(60):
            while True:
                await asyncio.sleep(0)
                due = [timer for timer in self._timers if timer.at <= self.time]
                for timer in due:
                    timer.cancel()
                    timer.callback()
                if any(len(node.services.tasks) for node in self.nodes):
                    await asyncio.sleep(0.001)
                elif not due:
                    return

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

    async def waiting_out(self, call):
        """Await a call that may wait on this clock, letting time pass for as long as it does."""
        task = asyncio.ensure_future(call)
        while not task.done():
            await asyncio.wait([task], timeout=0.01)
            if any(isinstance(t.callback.__self__, asyncio.Event) for t in self._timers):
                await self.run_for(SECOND)
        return task.result()


class Phone:
    """A viewer that remembers all that it is sent."""

    def __init__(self, node, room):
        self.visit = Visit(room, self, node.directory.probes, most_watchers=node.most_watchers)
        self.views, self.drafts = [], []
        self.player = self.token = self.dismissed = None
        self.half_open = False

    @property
    def view(self):
        return self.views[-1]

    async def do(self, kind, /, command_id=None, **fields):
        command = codec(self.visit.room.game).command.decode(json.dumps({"type": kind, **fields}))
        await self.visit.command(command_id or f"#{next(_command_ids)}", command)
        return self.view

    async def draft(self, **fields):
        return await self.visit.draft(codec(self.visit.room.game).draft.decode(json.dumps(fields)))

    def drop(self):
        self.visit.leave()

    def welcome(self, player, token):
        self.player, self.token = player, token

    def show(self, view):
        self.views.append(json.loads(view))

    def show_draft(self, player, draft):
        self.drafts.append((player, json.loads(draft)))

    def dismiss(self, reason):
        self.dismissed = reason.code

    async def answers(self):
        return not self.half_open


class LinkedBus(Bus):
    """Carries hints straight to the other nodes on the same clock, while `connected`."""

    connected = True

    def __init__(self, node):
        self._node = node

    def publish(self, hint):
        for other in self._node.clock.nodes:
            if other is not self._node and self.connected:
                other.directory.receive(hint)


class Node:
    """Use it with `async with`. Leaving is like a crash: nothing more is written."""

    most_watchers = 200

    def __init__(self, url, clock, *, seed=0, keep_replays_for=None):
        self.url, self.clock = url, clock
        self._seed, self._keep_replays_for = seed, keep_replays_for
        self._visits = []

    async def __aenter__(self):
        self.database = Database(self.url, serving=True)
        self.services = Services(
            self.database, bus=LinkedBus(self), clock=self.clock, random=Random(self._seed)
        )
        self.directory = Directory(GAMES, self.services)
        self.upkeep = Upkeep(self.directory, self._keep_replays_for)
        self.clock.nodes.append(self)
        await self.upkeep.beat()
        return self

    async def __aexit__(self, *_):
        if self in self.clock.nodes:
            self.clock.nodes.remove(self)
            for room in self.directory:
                room.close()
            await self.services.close()
            await self.close_visits()
            self.database.__exit__()

    crash = __aexit__

    async def restart(self, after=0):
        await self.crash()
        self.clock.time += after
        self._seed += 1
        await self.__aenter__()

    async def close_visits(self):
        while self._visits:
            await self._visits.pop().__aexit__(None, None, None)

    async def create(self, game, **options):
        return (await self.directory.create(game, options)).code

    async def connect(self, code):
        opening = self.directory.open(code)
        room = await opening.__aenter__()
        self._visits.append(opening)
        return Phone(self, room)

    async def join(self, code, name=None, *, token=None):
        phone = await self.connect(code)
        joining = phone.visit.join_by_token(token) if token else phone.visit.join_by_name(name)
        await self.clock.waiting_out(joining)
        await self.clock.settle()
        return phone

    async def watch(self, code):
        phone = await self.connect(code)
        await phone.visit.watch()
        return phone

    async def table(self, game, *names, **options):
        """A new room: its code, and a phone for each name."""
        code = await self.create(game, **options)
        return code, *[await self.join(code, name) for name in names]
