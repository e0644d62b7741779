"""The bytes that a phone is sent in a game, with whole views and with patches."""

import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import typer

from benchmarks.support.games import FIFTEEN_ROUNDS, play_through, seat
from parlour.store.engines import sqlite_url
from parlour.web.protocol import PATCH
from tests.support.node import FakeClock, Node

TARGET = 0.2


async def measure(node: Node, game: str, players: int, games: int, **options: Any) -> float:
    """One player's seat has two more sockets, which hear the same game in the two ways."""
    whole = patched = 0
    for seed in range(games):
        phones = await seat(node, game, players, **options)
        code, token = phones[-1].view["code"], phones[-1].token
        twins = [await node.join(code, token=token, features=each) for each in ([], [PATCH])]
        phones[-1].bytes_read = twins[0].bytes_read
        await play_through(node, phones, Random(seed))
        assert twins[0].view == twins[1].view
        # The player's own socket gets acks and previews too, which are the same either way.
        answers = phones[-1].bytes_read - twins[0].bytes_read
        whole += twins[0].bytes_read + answers
        patched += twins[1].bytes_read + answers
        await node.drop_everyone()
    print(
        f"{game}, {players} players: {whole / games / 1000:,.0f} KB whole, "
        f"{patched / games / 1000:,.0f} KB patched, {patched / whole:.2f}× (target: {TARGET}×)"
    )
    return patched / whole


async def run(url: str, games: int) -> list[float]:
    async with Node(url, FakeClock()) as node:
        return [
            await measure(node, "wobble", 4, games),
            await measure(node, "letters-numbers", 20, 1, rounds=FIFTEEN_ROUNDS),
        ]


def main(games: int = 20) -> None:
    """`games` is how many of Wobble to average."""
    with TemporaryDirectory() as folder:
        ratios = asyncio.run(run(sqlite_url(Path(folder, "parlour.db")), games))
    raise typer.Exit(0 if max(ratios) <= TARGET else 1)


if __name__ == "__main__":
    typer.run(main)
