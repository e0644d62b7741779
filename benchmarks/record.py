"""How much processor time it takes to open a record of many matches."""

import asyncio
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import typer
from sqlalchemy import Connection

from parlour.millis import DAY
from parlour.rooms.model.people.keys import digest
from parlour.store.engines import sqlite_url
from parlour.store.records import appearances
from tests.golden.playing import play_out
from tests.support.node import FakeClock, Node

DEVICE = "the device of a keen player"
TARGET_MS = 50
_MATCHES_A_NIGHT = 5


def repeat(connection: Connection, matches: int, players: int) -> None:
    """Copy the one match that has been played, for its player and for as many rivals."""
    (real,) = appearances.of_device(connection, digest(DEVICE))
    copies = [
        real._replace(
            device=device,
            room=f"room {nth // _MATCHES_A_NIGHT}",
            number=nth,
            replay=f"replay {nth}",
            ended_at=real.ended_at - nth * DAY // _MATCHES_A_NIGHT,
        )
        for nth in range(1, matches)
        for device in (real.device, *map(str, range(1, players)))
    ]
    appearances.save(connection, copies)


async def measure(url: str, matches: int, players: int) -> list[float]:
    """Milliseconds on every thread, from each request to its decoded answer."""
    async with Node(url, FakeClock()) as node:
        code = await node.create("letters-numbers")
        await play_out(node, [await node.join(code, "Ann", device=DEVICE)])
        node.database.run(lambda connection: repeat(connection, matches, players))
        taken = []
        for _ in range(50):
            started = time.process_time()
            summary = (await node.get("api/record", DEVICE))["summary"]
            taken.append(1000 * (time.process_time() - started))
            assert summary["totals"]["matches"] == matches
            assert summary["bests"]
        return taken


def main(matches: int = 1000, players: int = 8, database: str = "") -> None:
    """`database` is the URL of an empty one. Without it, SQLite is used."""
    with TemporaryDirectory() as folder:
        url = database or sqlite_url(Path(folder, "parlour.db"))
        taken = asyncio.run(measure(url, matches, players))
    print(
        f"{matches} matches: a median of {median(taken):.1f} ms, and {taken[0]:.1f} ms "
        f"the first time (target: under {TARGET_MS} ms)"
    )
    raise typer.Exit(0 if median(taken) < TARGET_MS else 1)


if __name__ == "__main__":
    typer.run(main)
