"""Kill a busy server at random moments, and check that no move or clock is the worse for it."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import typer

from benchmarks.support.kills import trial_on
from parlour.loadtest.crowd import run
from tests.support.programs.services import Postgres


def main(
    database: Literal["sqlite", "postgresql"] = "sqlite", kills: int = 100, tables: int = 12
) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        url = stack.enter_context(Postgres()).new_database() if database == "postgresql" else None
        trial = stack.enter_context(trial_on(folder, url))
        report = run(trial.run(kills, tables))
        faults = trial.faults()
    gains = [outage.gained / 1000 for outage in trial.outages]
    print(f"{len(trial.outages)} kills on {database}, under {tables} tables of both games")
    print(f"Commands acknowledged: {trial.ledger.total:,}, with {report.resends:,} resent")
    print(f"Refusals: {report.refusals or 'none'}; left unfinished: {report.unfinished}")
    print(f"Time left on a clock changed by {min(gains):+.2f} s to {max(gains):+.2f} s")
    print(f"Moves lost, doubled or out of order, and clocks not resumed: {len(faults)} (target: 0)")
    for fault in faults:
        print(" ", fault)
    raise typer.Exit(bool(faults or report.unfinished))


if __name__ == "__main__":
    typer.run(main)
