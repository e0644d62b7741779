"""Processor time per move and memory per room, beside boardgame.io, in alternating spells."""

import asyncio
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import typer
from msgspec import json

from benchmarks.support import boardgame, load
from benchmarks.support.meters import Work, cpu_seconds, resident_kb
from parlour.loadtest.crowd import gather, run
from parlour.loadtest.plan import Plan
from parlour.loadtest.report import Latency
from parlour.web.interpreter import allow_many_sockets
from tests.support.server import Server


async def compare(
    ours: Server, theirs: boardgame.BoardgameServer, plan: Plan, spells: int, seconds: int
) -> None:
    def memory() -> list[float]:
        return [resident_kb(ours), resident_kb(theirs)]

    cold = memory()
    await load.warm_up(plan)
    async with boardgame.open_matches(theirs, load.WARM_UP_TABLES) as matches:
        await boardgame.play(matches, plan.rate, load.WARM_UP_SECONDS)
    warm = memory()

    work, guesses, our_times = Work(), 0, []
    their_cpu, their_times = 0.0, []
    async with gather(plan) as crowd, boardgame.open_matches(theirs, plan.tables) as matches:
        await load.scatter(crowd)
        await boardgame.play(matches, plan.rate, seconds)  # For its compiler to finish warming.
        for spell in range(1, spells + 1):
            before = Work.read([ours])
            moves = (await load.play_cleanly(crowd, seconds)).moves
            done = Work.read([ours]) - before
            work, guesses = work + done, guesses + moves
            our_times += crowd.tally.to_screens

            started = cpu_seconds(theirs)
            times = await boardgame.play(matches, plan.rate, seconds)
            await asyncio.sleep(load.SETTLE_SECONDS)
            spent = cpu_seconds(theirs) - started
            their_cpu += spent
            their_times += times
            print(
                f"Spell {spell}: ours {done.ms_per(moves):.2f} ms a guess ({moves:,}), "
                f"theirs {1000 * spent / len(times):.2f} ms a move ({len(times):,})"
            )
        loaded = memory()
        state_kb = matches[0].state_bytes / 1000
        view_kb = mean(len(json.encode(table.devices[0].view)) for table in crowd.tables) / 1000

        before = Work.read([ours])
        typed = await load.play_cleanly(crowd, seconds, typing=True)
        typing = Work.read([ours]) - before

    theirs_ms = 1000 * their_cpu / len(their_times)
    print(f"\nboardgame.io {boardgame.VERSION}, with a state of {state_kb:.1f} KB")
    print(f"  Processor time per move: {theirs_ms:.2f} ms")
    print(f"  To every screen: {Latency.of(their_times)}")
    print(f"Word Parlour, with views of {view_kb:.1f} KB; {work.house_moves:,.0f} house moves")
    for label, ms in {
        "per saved move, a guess or the house's": work.ms_per(guesses + work.house_moves),
        "per guess, bearing the house's moves too": work.ms_per(guesses),
    }.items():
        print(f"  Processor time {label}: {ms:.2f} ms, {ms / theirs_ms:.2f}× (target: 1× at most)")
    print(
        f"  Thinking, apart: {work.ms_per_thought:.2f} ms per house move, "
        f"{1000 * work.thinking / guesses:.2f} ms per guess"
    )
    print(f"  To every screen: {Latency.of(our_times)}")
    print(
        f"  With typing, {typed.keystrokes / typed.moves:.1f} keystrokes a guess: "
        f"{typing.ms_per(typed.moves):.2f} ms per guess"
    )
    print("Memory, ours and theirs")
    print("  Loaded: {:.0f} MB and {:.0f} MB".format(*(kb / 1000 for kb in loaded)))
    for label, base in {"warm": warm, "cold": cold}.items():
        we, they = ((now - was) / plan.tables for now, was in zip(loaded, base, strict=True))
        ratio = f"{we / they:.2f}×" + " (target: 0.5× at most)" * (base is warm)
        print(f"  Added per room since {label}: {we:.0f} KB and {they:.0f} KB, {ratio}")


def main(rooms: int = 200, rate: int = 200, spells: int = 3, seconds: int = 10) -> None:
    allow_many_sockets()
    print(f"{rooms} rooms of five sockets, {rate} moves a second, {spells} × {seconds} s each")
    with (
        TemporaryDirectory() as folder,
        boardgame.BoardgameServer() as theirs,
        Server(Path(folder), *load.MANY_ROOMS) as ours,
    ):
        run(compare(ours, theirs, Plan(urls=(ours.url,), tables=rooms, rate=rate), spells, seconds))


if __name__ == "__main__":
    typer.run(main)
