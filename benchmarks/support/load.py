"""Bringing a server to the steady state that is worth measuring."""

import asyncio
import math
import random
from dataclasses import replace

from parlour.loadtest.crowd import Crowd, gather
from parlour.loadtest.pacer import Pacer
from parlour.loadtest.plan import Plan
from parlour.loadtest.report import Report
from parlour.loadtest.table import Table

MANY_ROOMS = ("--max-rooms-per-minute", 100_000, "--max-leavers-per-minute", 100_000)
"""The flags for a server that is to seat a crowd without waiting."""
WARM_UP_TABLES = 10
WARM_UP_SECONDS = 12
SETTLE_SECONDS = 1
"""Long enough after the last guess for the house to have answered it."""

_GUESSES_IN_A_GAME = 15
_SCATTER_RATE = 500


async def warm_up(plan: Plan) -> None:
    """Pay the costs that do not grow with the tables, such as the house's process and indexes."""
    async with gather(replace(plan, tables=WARM_UP_TABLES)) as crowd:
        await crowd.play(WARM_UP_SECONDS)


async def scatter(crowd: Crowd) -> None:
    """Take each table to a random point in its game, as a real evening would find them.

    Views grow as a game goes on, so tables that had all just begun would flatter the server.
    """
    pacer = Pacer(_SCATTER_RATE, math.inf)

    async def advance(table: Table) -> None:
        for _ in range(random.randrange(_GUESSES_IN_A_GAME)):
            await table.play(pacer, typing=False)
        await table.next_move()

    async with asyncio.timeout(300):
        await asyncio.gather(*map(advance, crowd.tables))


async def play_cleanly(crowd: Crowd, seconds: float, *, typing: bool = False) -> Report:
    """Play a spell and let the house finish. Anything but plain play would spoil the figures."""
    report = await crowd.play(seconds, typing=typing, grace=30)
    assert not any((report.refusals, report.reconnections, report.unfinished)), f"\n{report}"
    await asyncio.sleep(SETTLE_SECONDS)
    return report
