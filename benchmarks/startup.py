"""How soon a new server answers, and how much memory it holds when idle."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import typer

from benchmarks.support.meters import cpu_seconds, resident_kb
from tests.support.server import Server

IDLE_SECONDS = 2


def start(folder: Path, bytecode: Path) -> tuple[float, float, float]:
    """The seconds until ready, the processor's seconds, and the megabytes held when idle."""
    env = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(bytecode)}
    server = Server(folder, env=env)
    started = time.perf_counter()
    with server:
        ready, cpu = time.perf_counter() - started, cpu_seconds(server)
        time.sleep(IDLE_SECONDS)
        return ready, cpu, resident_kb(server) / 1000


def main(runs: int = 5) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        # The first start compiles the Python, as pip does when it installs.
        first, *rest = [start(folder / str(run), folder / "bytecode") for run in range(runs + 1)]
    ready, cpu, memory = zip(*rest, strict=True)
    print(f"{runs} starts, each on a new database")
    print(f"Ready: median {median(ready):.2f} s, worst {max(ready):.2f} s (target: within 2 s)")
    print(f"Processor time until ready: median {median(cpu):.2f} s")
    print(f"Idle memory: worst {max(memory):.0f} MB (target: under 200 MB)")
    print(f"Ready, with no bytecode yet even for the standard library: {first[0]:.2f} s")


if __name__ == "__main__":
    typer.run(main)
