"""Latency, processor time and memory as the tables grow: on one node, on two, and compressed."""

from contextlib import AsyncExitStack, ExitStack
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from benchmarks.support import load
from benchmarks.support.meters import Work, cpu_seconds, resident_kb
from parlour.loadtest.crowd import Crowd, gather, run
from parlour.loadtest.plan import Plan
from parlour.loadtest.report import Latency
from parlour.web.interpreter import allow_many_sockets
from tests.support.programs.services import Postgres, Redis, Service
from tests.support.server import Server

COLUMNS = (
    "Set-up", "Tables", "Typing", "Guesses/s", "p50 ms", "p99 ms", "Worst ms", "CPU ms/guess",
    "Thinking ms/guess", "Database and Redis ms/guess", "Memory MB", "Added KB/table",
)  # fmt: skip


class Setup(StrEnum):
    SINGLE = "single"
    CLUSTER = "cluster"
    COMPRESSION = "compression"


@dataclass
class Rig:
    nodes: list[Server]
    services: list[Service]

    def memory_kb(self) -> float:
        return sum(map(resident_kb, self.nodes))

    def services_cpu(self) -> float:
        return sum(map(cpu_seconds, self.services))


def build(setup: Setup, stack: ExitStack) -> Rig:
    folder = Path(stack.enter_context(TemporaryDirectory()))
    flags, names = [*load.MANY_ROOMS], ["node"]
    services: list[Service] = []
    if setup is Setup.COMPRESSION:
        flags.append("--compression")
    elif setup is Setup.CLUSTER:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        flags += ["--database", postgres.new_database(), "--redis", redis.url]
        names, services = ["first", "second"], [postgres, redis]
    return Rig([stack.enter_context(Server(folder / name, *flags)) for name in names], services)


@dataclass
class Spells:
    """What one crowd's spells of one kind add up to."""

    work: Work = field(default_factory=Work)
    services_cpu: float = 0
    times: list[float] = field(default_factory=list)

    async def play(self, rig: Rig, crowd: Crowd, seconds: int, *, typing: bool) -> None:
        before, services_before = Work.read(rig.nodes), rig.services_cpu()
        await load.play_cleanly(crowd, seconds, typing=typing)
        self.work += Work.read(rig.nodes) - before
        self.services_cpu += rig.services_cpu() - services_before
        self.times += crowd.tally.to_screens

    def cells(self, seconds: int) -> list[str]:
        guesses, latency = len(self.times), Latency.of(self.times)
        assert latency is not None
        return [
            *(f"{n:.0f}" for n in (guesses / seconds, latency.p50, latency.p99, latency.worst)),
            f"{self.work.ms_per(guesses):.2f}",
            *(f"{1000 * cpu / guesses:.2f}" for cpu in (self.work.thinking, self.services_cpu)),
        ]


async def measure(setup: Setup, rigs: dict[int, Rig], rate: int, spells: int, seconds: int) -> None:
    """The sizes take turns, so that a change in the machine's own speed falls on all alike."""
    crowds, warm = {}, {}
    async with AsyncExitStack() as stack:
        for tables, rig in rigs.items():
            plan = Plan(urls=tuple(node.url for node in rig.nodes), tables=tables, rate=rate)
            await load.warm_up(plan)
            warm[tables] = rig.memory_kb()
            crowds[tables] = await stack.enter_async_context(gather(plan))
            await load.scatter(crowds[tables])
        for typing in False, True:
            totals = {tables: Spells() for tables in rigs}
            for _, tables in product(range(spells), rigs):
                await totals[tables].play(rigs[tables], crowds[tables], seconds, typing=typing)
            for tables, total in totals.items():
                memory = rigs[tables].memory_kb()
                print_row(
                    setup,
                    f"{tables:,}",
                    "on" if typing else "off",
                    *total.cells(spells * seconds),
                    f"{memory / 1000:.0f}",
                    f"{(memory - warm[tables]) / tables:.0f}",
                )


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main(
    setup: Annotated[list[Setup] | None, typer.Option(show_default="all")] = None,
    tables: Annotated[list[int] | None, typer.Option(show_default="100 and 1000")] = None,
    rate: int = 200,
    spells: int = 3,
    seconds: int = 10,
) -> None:
    allow_many_sockets()
    print("Targets: p99 under 100 ms on one node; CPU per guess and memory per table stay flat.\n")
    print_row(*COLUMNS)
    print_row(*("---" for _ in COLUMNS))
    for each in setup or Setup:
        with ExitStack() as stack:
            rigs = {count: build(each, stack) for count in tables or (100, 1000)}
            run(measure(each, rigs, rate, spells, seconds))


if __name__ == "__main__":
    typer.run(main)
