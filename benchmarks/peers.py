"""Processor time, latency and memory beside boardgame.io, in spells that take turns."""

import asyncio
from collections.abc import Iterable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import typer

from benchmarks.support import boardgame, load
from benchmarks.support.meters import Work, cpu_seconds, resident_kb
from parlour.loadtest.crowd import gather, run
from parlour.loadtest.plan import Plan
from parlour.loadtest.report import Latency
from parlour.web.interpreter import allow_many_sockets
from tests.support.server import Server


@dataclass
class Peer:
    server: boardgame.BoardgameServer
    matches: list[boardgame.Match] = field(default_factory=list)
    cpu: float = 0
    times: list[float] = field(default_factory=list)

    async def play(self, rate: int, seconds: int) -> float:
        """Play a spell, and return the milliseconds of processor time that a move took."""
        started = cpu_seconds(self.server)
        times = await boardgame.play(self.matches, rate, seconds)
        await asyncio.sleep(load.SETTLE_SECONDS)
        spent = cpu_seconds(self.server) - started
        self.cpu += spent
        self.times += times
        return 1000 * spent / len(times)


async def compare(ours: Server, peers: list[Peer], plan: Plan, spells: int, seconds: int) -> None:
    def memory() -> list[float]:
        return [resident_kb(ours), *(resident_kb(peer.server) for peer in peers)]

    async def read_memory_each_second() -> None:
        while True:
            readings.append(memory())
            await asyncio.sleep(1)

    def added(now: Iterable[float]) -> list[float]:
        return [(kb - was) / plan.tables for kb, was in zip(now, warm, strict=True)]

    await load.warm_up(plan)
    for peer in peers:
        async with boardgame.open_matches(peer.server, load.WARM_UP_TABLES) as matches:
            await boardgame.play(matches, plan.rate, load.WARM_UP_SECONDS)
    warm = memory()
    readings: list[list[float]] = []

    work, guesses, times = Work(), 0, []
    async with gather(plan) as crowd, AsyncExitStack() as stack:
        await load.scatter(crowd)
        for peer in peers:
            opening = boardgame.open_matches(peer.server, plan.tables)
            peer.matches = await stack.enter_async_context(opening)
            await boardgame.play(peer.matches, plan.rate, seconds)  # To warm its compiler.
        stack.callback(asyncio.create_task(read_memory_each_second()).cancel)
        for spell in range(1, spells + 1):
            before = Work.read([ours])
            moves = (await load.play_cleanly(crowd, seconds)).moves
            done = Work.read([ours]) - before
            work, guesses = work + done, guesses + moves
            times += crowd.tally.to_screens
            theirs = [f"{await peer.play(plan.rate, seconds):.2f}" for peer in peers]
            ours_ms = done.ms_per(moves + done.house_moves)
            print(f"Spell {spell}, ms a move: {ours_ms:.2f} against {' and '.join(theirs)}")

    their_ms = [1000 * peer.cpu / len(peer.times) for peer in peers]
    print(f"\n{guesses:,} guesses; {work.house_moves:,.0f} moves by the house, ", end="")
    print(f"each with {work.ms_per_thought:.2f} ms of thinking")
    print(
        f"Ours, and boardgame.io {boardgame.VERSION}", *(p.server.storage for p in peers), sep="; "
    )
    report("Processor ms a saved move", 0.8, work.ms_per(guesses + work.house_moves), *their_ms)
    report(
        "The same a guess, with the house's move and thinking",
        1.5,
        1000 * work.cpu / guesses,
        *their_ms,
    )
    report("KB added a room, on average", 0.5, *added(map(fmean, zip(*readings, strict=True))))
    report("The same at the end", 0.5, *added(readings[-1]))
    report("p99 ms to every screen", 3, *map(p99, (times, *(peer.times for peer in peers))))


def p99(times: list[float]) -> float:
    latency = Latency.of(times)
    assert latency is not None
    return latency.p99


def report(what: str, target: float, ours: float, *theirs: float) -> None:
    against = "; ".join(f"{each:.2f} ({ours / each:.2f}×)" for each in theirs)
    print(f"  {what}: {ours:.2f}; {against}. Target: {target}× the first")


def main(rooms: int = 200, rate: int = 200, spells: int = 3, seconds: int = 10) -> None:
    allow_many_sockets()
    print(f"{rooms} rooms of five sockets, {rate} moves a second, {spells} × {seconds} s each")
    with (
        TemporaryDirectory() as folder,
        boardgame.BoardgameServer(durable=False) as in_memory,
        boardgame.BoardgameServer(durable=True) as durable,
        Server(Path(folder), *load.MANY_ROOMS) as ours,
    ):
        plan = Plan(urls=(ours.url,), tables=rooms, rate=rate)
        run(compare(ours, [Peer(in_memory), Peer(durable)], plan, spells, seconds))


if __name__ == "__main__":
    typer.run(main)
