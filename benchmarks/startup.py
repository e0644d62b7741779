"""How soon a new server answers, and how much memory it holds when idle."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import typer

from benchmarks.support.meters import cpu_seconds, resident_kb
from tests.support.server import Server

IDLE_SECONDS = 2


def main(runs: int = 5) -> None:
    ready, cpu, memory = [], [], []
    for _ in range(runs):
        with TemporaryDirectory() as folder:
            server = Server(Path(folder))
            started = time.perf_counter()
            with server:
                ready.append(time.perf_counter() - started)
                cpu.append(cpu_seconds(server))
                time.sleep(IDLE_SECONDS)
                memory.append(resident_kb(server) / 1000)
    print(f"{runs} starts, each on a new database")
    print(f"Ready: median {median(ready):.2f} s, worst {max(ready):.2f} s (target: within 2 s)")
    print(f"Processor time until ready: median {median(cpu):.2f} s")
    print(f"Idle memory: worst {max(memory):.0f} MB (target: under 200 MB)")


if __name__ == "__main__":
    typer.run(main)
