"""A server in the test's own process: the real application and database, on a fake clock."""

import asyncio
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import httpx
from sqlalchemy import make_url

from parlour import RuleError
from parlour.console import secret as console_secret
from parlour.games.registry import GAMES
from parlour.node.bus import Bus
from parlour.node.services import Services
from parlour.rooms.live.directory import Directory
from parlour.rooms.live.upkeep import Upkeep
from parlour.store.database import Database
from parlour.store.engines import sqlite_url
from parlour.web.app import create_app
from parlour.web.settings import Limits, Settings
from parlour.web.site import Site
from tests.support.clock import FakeClock
from tests.support.phone import Phone, raise_any_refusal

__all__ = ["FakeClock", "Node"]

# No allowance is ever earned back on a clock that stands still.
_NO_RATE_LIMITS = Limits(
    messages_per_second=10**9,
    rooms_per_minute=10**9,
    wrong_codes_per_minute=10**9,
    records_per_minute=10**9,
    leavers_per_minute=10**9,
    replays_per_minute=10**9,
    lookups_per_minute=10**9,
)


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
    """Use it with `async with`. Leaving is like a crash: nothing more is written.

    It stands in for the application's lifespan, so that chores are done only when the clock or a
    test asks `upkeep` for them. `limits` are fields of `Limits`. A refusal raises `RuleError`.
    """

    def __init__(self, url, clock, *, seed=0, games=GAMES, keep_replays_for=None, **limits):
        self.url, self.clock = url, clock
        self._seed, self._games, self._keep_replays_for = seed, games, keep_replays_for
        self._settings = Settings(limits=replace(_NO_RATE_LIMITS, **limits))
        self._phones = []

    async def __aenter__(self):
        _spare_the_migrations(make_url(self.url))
        self.database = Database(self.url, serving=True)
        self.services = Services(
            self.database, bus=LinkedBus(self), clock=self.clock, random=Random(self._seed)
        )
        self.directory = Directory(self._games, self.services)
        self.upkeep = Upkeep(self.directory, self._keep_replays_for)
        self.site = Site(self._settings, self.directory)
        self._app = create_app(self._settings, self.services)
        transport = httpx.ASGITransport(self.serve)
        self.http = httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1/")
        self.clock.nodes.append(self)
        await self.upkeep.beat()
        return self

    async def __aexit__(self, *_):
        if self in self.clock.nodes:
            self.clock.nodes.remove(self)
            for room in self.directory:
                room.close()
            await self.services.close()
            for phone in self._phones:
                phone.drop()
                phone.wire.opening.cancel()
            await asyncio.gather(*(p.wire.opening for p in self._phones), return_exceptions=True)
            self._phones.clear()
            await self.http.aclose()
            self.database.__exit__()

    crash = __aexit__

    async def restart(self, after=0):
        await self.crash()
        self.clock.time += after
        self._seed += 1
        await self.__aenter__()

    @property
    def busy(self):
        working = not all(map(self.clock.holds_up, self.services.tasks))
        return working or any(phone.wire.is_opening for phone in self._phones)

    def room(self, code):
        """The room in this node's memory, for a test that must look inside."""
        (room,) = (room for room in self.directory if room.code == code)
        return room

    async def get(self, path, secret=None, **query):
        """The JSON at a route. `secret` is a token or a device's id."""
        headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        query = {name: str(value) for name, value in query.items() if value is not None}
        return _body(await self.http.get(path, headers=headers, params=query or None))

    async def post(self, path, /, **body):
        return _body(await self.http.post(path, json=body))

    async def as_owner(self, method, path, **request):
        """The JSON from one of the console's routes."""
        return _body(await self.ask_as_owner(method, path, **request))

    async def ask_as_owner(self, method, path, **request):
        headers = {"Authorization": f"Bearer {self.database.run(console_secret.current)}"}
        return await self.http.request(method, f"api/host/{path}", headers=headers, **request)

    async def create(self, game, **options):
        return (await self.post("api/rooms", game=game, options=options))["code"]

    async def connect(self, code):
        """A socket that has sent nothing yet."""
        phone = Phone(self.serve, code, self.clock)
        self._phones.append(phone)
        await self.clock.settle()
        raise_any_refusal(phone.frames)
        return phone

    async def join(self, code, name=None, **more):
        """`more` are the frame's other fields, such as `token`."""
        phone = await self.connect(code)
        await phone.send("join", name=name, **more)
        return phone

    async def watch(self, code):
        phone = await self.connect(code)
        await phone.send("watch")
        return phone

    async def table(self, game, *names, **options):
        """A new room: its code, and a phone for each name."""
        code = await self.create(game, **options)
        return code, *[await self.join(code, name) for name in names]

    async def drop_everyone(self):
        for phone in self._phones:
            phone.drop()
        await self.clock.settle()

    async def serve(self, scope, receive, send):
        state = {"site": self.site, "limits": self._settings.limits}
        await self._app({**scope, "state": state}, receive, send)


def _spare_the_migrations(url):
    """They take longer than most tests, so a new SQLite file starts as a copy of a blank one."""
    if url.get_backend_name() == "sqlite" and not (file := Path(url.database)).exists():
        file.write_bytes(_blank_database())


@cache
def _blank_database():
    with TemporaryDirectory() as folder:
        file = Path(folder, "blank.db")
        Database(sqlite_url(file)).close()
        return file.read_bytes()


def _body(response):
    if response.is_error:
        raise RuleError(**response.json())
    return response.json()
