"""Latency, processor time and memory as the tables grow: on one node, on two, and compressed."""

from contextlib import ExitStack
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from benchmarks.support import load
from benchmarks.support.meters import Work, cpu_seconds, resident_kb
from parlour.loadtest.crowd import gather, run
from parlour.loadtest.plan import Plan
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


async def measure(setup: Setup, rig: Rig, plan: Plan, seconds: int, typing_seconds: int) -> None:
    await load.warm_up(plan)
    warm = rig.memory_kb()
    async with gather(plan) as crowd:
        await load.scatter(crowd)
        for typing, spell in (False, seconds), (True, typing_seconds):
            if not spell:
                continue
            before, services_before = Work.read(rig.nodes), rig.services_cpu()
            report = await load.play_cleanly(crowd, spell, typing=typing)
            work, memory = Work.read(rig.nodes) - before, rig.memory_kb()
            latency = report.to_every_screen
            assert latency is not None
            print_row(
                setup,
                f"{plan.tables:,}",
                "on" if typing else "off",
                *(f"{n:.0f}" for n in (report.rate, latency.p50, latency.p99, latency.worst)),
                f"{work.ms_per(report.moves):.2f}",
                f"{1000 * work.thinking / report.moves:.2f}",
                f"{1000 * (rig.services_cpu() - services_before) / report.moves:.2f}",
                f"{memory / 1000:.0f}",
                f"{(memory - warm) / plan.tables:.0f}",
            )


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main(
    setup: Annotated[list[Setup] | None, typer.Option(show_default="all")] = None,
    tables: Annotated[list[int] | None, typer.Option(show_default="100 and 1000")] = None,
    rate: int = 200,
    seconds: int = 20,
    typing_seconds: int = 10,
) -> None:
    allow_many_sockets()
    print("Targets: p99 under 100 ms on one node; CPU per guess and memory per table stay flat.\n")
    print_row(*COLUMNS)
    print_row(*("---" for _ in COLUMNS))
    for each in setup or Setup:
        for count in tables or (100, 1000):
            with ExitStack() as stack:
                rig = build(each, stack)
                plan = Plan(urls=tuple(node.url for node in rig.nodes), tables=count, rate=rate)
                run(measure(each, rig, plan, seconds, typing_seconds))


if __name__ == "__main__":
    typer.run(main)
