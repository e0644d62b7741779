"""What a room's hundredth match costs to load, replay and review, beside another room's first."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import typer

from parlour.games.registry import GAMES
from parlour.replays.service import Replays
from parlour.rooms.live.directory import Directory
from parlour.rooms.model.projection import Projection
from parlour.store.engines import sqlite_url
from tests.support.clock import FakeClock
from tests.support.node import Node
from tests.support.playing import ONE_ROUND, some_guess, wait_for_house, win_a_round

TARGET = 2
PLAYERS = ("Ann", "Bo", "Cy", "Di")

View = dict[str, Any]


async def play_wobble(node: Node, host: Any) -> None:
    await host.do("start")
    guesses = 0
    while (await wait_for_house(node.clock, host))["phase"] == "playing":
        await host.do("guess", **some_guess(host.view, guesses := guesses + 1))


async def ending(node: Node, game: str, matches: int) -> View:
    """Play so many matches in a new room. Each is dealt alike, so the last is like the first."""
    _, host, *others = await node.table(game, *PLAYERS, **({} if game == "wobble" else ONE_ROUND))
    for number in range(matches):
        if number:
            await host.do("again")
        node.services.random.seed(0)
        if game == "wobble":
            await play_wobble(node, host)
        else:
            await win_a_round(host, *others)
            await host.do("ready")
        for phone in host, *others:
            del phone.frames[:], phone.views[:-1]
    view: View = host.view
    return view


async def load(node: Node, view: View) -> None:
    """From the code to the first view, on a node that does not have the room in memory."""
    async with Directory(GAMES, node.services).open(view["code"]) as room:
        assert Projection(room.state, room.code).public.encoded
        room.close()


async def replay(node: Node, view: View) -> None:
    await Replays(node.directory).replay(view["replay"], "", lambda: None)


async def review(node: Node, view: View) -> None:
    await Replays(node.directory).review(view["replay"], "", lambda: None)


async def compare(
    work: Callable[[Node, View], Awaitable[None]], node: Node, views: list[View], runs: int
) -> list[float]:
    """The median processor time for each room, in milliseconds. They take turns."""
    times: list[list[float]] = [[] for _ in views]
    for _ in range(runs):
        for view, taken in zip(views, times, strict=True):
            started = time.process_time()
            await work(node, view)
            taken.append(1000 * (time.process_time() - started))
    return [median(taken) for taken in times]


async def measure(folder: Path, matches: int, runs: int) -> float:
    """Print the table, and return its worst ratio."""
    worst = 0.0
    print(f"| Game | | First, ms | Match {matches}, ms | Ratio |\n|---|---|---|---|---|")
    for game, works in ("wobble", (load, replay, review)), ("letters-numbers", (load, replay)):
        async with Node(sqlite_url(folder / f"{game}.db"), FakeClock()) as node:
            views = [await ending(node, game, count) for count in (1, matches)]
            for work in works:
                first, last = await compare(work, node, views, runs)
                worst = max(worst, last / first)
                print(
                    f"| {game} | {work.__name__} | {first:.1f} | {last:.1f} | {last / first:.2f} |"
                )
    return worst


def main(matches: int = 100, runs: int = 51) -> None:
    with TemporaryDirectory() as folder:
        worst = asyncio.run(measure(Path(folder), matches, runs))
    print(f"Worst ratio: {worst:.2f} (target: {TARGET} at most)")
    raise typer.Exit(worst > TARGET)


if __name__ == "__main__":
    typer.run(main)
