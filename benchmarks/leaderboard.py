"""How long a daily's leaderboard takes to read, for a player near the bottom of a full one."""

import time
from datetime import date
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import typer
from sqlalchemy import Connection

from parlour.store.dailies import goes, leaderboards
from parlour.store.database import Database
from parlour.store.engines import sqlite_url
from parlour.store.rooms import log

DAY, KIND = date(2027, 1, 1), "dabble"
TARGET_MS = 10


def fill(connection: Connection, players: int, day: date = DAY) -> None:
    random, entry = Random(0), log.Entry(1, 0, None, "[]")
    for nth in range(players):
        name = str(nth)
        log.create(connection, log.RoomRecord(name, name, "daily"), entry, log.Schedule(None, None))
        goes.begin(connection, goes.GoRecord(name, name, name, day, KIND, True), name, nth)
        guesses = random.randint(3, 14) if nth else 15
        goes.finish(connection, name, goes.Score(True, guesses, random.randrange(10**6), "{}"), day)


def read(connection: Connection) -> float:
    """Milliseconds for all that the route asks of the database."""
    started = time.perf_counter()
    board = leaderboards.read(connection, DAY, KIND, 50, device="0")
    assert board.placings[-1].rank == board.players
    return 1000 * (time.perf_counter() - started)


def main(players: int = 10_000, database: str = "") -> None:
    """`database` is the URL of an empty one. Without it, SQLite is used."""
    with (
        TemporaryDirectory() as folder,
        Database(database or sqlite_url(Path(folder, "parlour.db"))) as store,
    ):
        store.run(lambda connection: fill(connection, players))
        taken = median(store.run(read) for _ in range(100))
    print(f"{players} goes: a median of {taken:.1f} ms (target: under {TARGET_MS} ms)")
    raise typer.Exit(0 if taken < TARGET_MS else 1)


if __name__ == "__main__":
    typer.run(main)
