from datetime import date, timedelta

import msgspec
import pytest

from parlour.dailies.shapes import Dailies, History, Leaderboard, StartedGo
from parlour.games.calendar import day_at, end_of
from tests.support.dailies import DABBLE, plant
from tests.support.node import Node
from tests.support.playing import wrong_word


class DabbleHistory(History, frozen=True, kw_only=True):
    wins_by_guesses: dict[int, int]


class Parlour:
    """The dailies of one node. A player's device is their name unless another is given."""

    def __init__(self, node):
        self.node = node

    @property
    def today(self):
        return day_at(self.node.clock.time)

    def turn_to(self, day, plus=0):
        """Set the clock to the start of a day, and give that day the fixed puzzles."""
        day = date.fromisoformat(day) if isinstance(day, str) else day
        self.node.clock.time = end_of(day - timedelta(days=1)) + plus
        plant(self.node.database, day)

    async def start(self, name, device=None, kind="dabble", day=None, **more):
        body = {"name": name, "device": device or name, "date": day and day.isoformat()}
        return msgspec.convert(
            await self.node.post(f"api/dailies/{kind}", **body, **more), StartedGo
        )

    async def open(self, go):
        return await self.node.join(go.code, token=go.token)

    async def play(self, go, *, wasted=0, cracked=3, seconds=0):
        """Finish a Dabble, by resigning if fewer than three words are to be cracked."""
        phone = await self.open(go)
        await self.node.clock.run_for(seconds * 1000)
        for nth in range(wasted):
            await phone.do("guess", sheet=1, word=wrong_word(6, nth))
        for sheet, new in enumerate(DABBLE.laid.words[:cracked], 1):
            await phone.do("guess", sheet=sheet, word=new.word)
        return await phone.do("pass") if cracked < 3 else phone.view

    async def dailies(self, device, day=None, name=None):
        found = await self.node.get("api/dailies", device, date=day, name=name)
        return msgspec.convert(found, Dailies)

    async def history(self, device):
        found = await self.node.get("api/dailies/dabble/history", device)
        return msgspec.convert(found, DabbleHistory, str_keys=True)

    async def leaderboard(self, device="", day=None):
        found = await self.node.get("api/dailies/dabble/leaderboard", device, date=day)
        return msgspec.convert(found, Leaderboard)

    async def board(self, day=None):
        board = await self.leaderboard(day=day)
        return [(placing.rank, placing.name) for placing in board.placings]


@pytest.fixture
def parlour_on():
    return Parlour


@pytest.fixture
def parlour(node):
    """On SQLite, with today's puzzles the fixed ones."""
    planted = Parlour(node)
    plant(node.database, planted.today)
    return planted


@pytest.fixture
async def any_parlour(database_url, clock):
    """The same, on each kind of database in turn."""
    async with Node(database_url, clock) as node:
        plant(node.database, day_at(clock.time))
        yield Parlour(node)
