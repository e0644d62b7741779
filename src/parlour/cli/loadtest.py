"""`parlour loadtest`"""

import logging
from typing import Annotated, Literal

import typer

from parlour.errors import ParlourError
from parlour.loadtest.plan import Plan
from parlour.web.interpreter import allow_many_sockets

_DEFAULT = Plan(urls=())


def loadtest(
    urls: Annotated[
        list[str],
        typer.Argument(metavar="URL...", help="A server of your own, or each node of a cluster."),
    ],
    tables: Annotated[int, typer.Option(min=1, max=10_000, help="Rooms to open.")] = (
        _DEFAULT.tables
    ),
    players: Annotated[int, typer.Option(min=1, max=4, help="At each table, besides its TV.")] = (
        _DEFAULT.players
    ),
    rate: Annotated[int, typer.Option(min=1, max=10_000, help="Moves a second, in all.")] = (
        _DEFAULT.rate
    ),
    seconds: Annotated[int, typer.Option(min=1, max=3600, help="How long to play.")] = 30,
    game: Annotated[
        Literal["wobble", "letters-numbers", "both"], typer.Option(help="What the tables play.")
    ] = "wobble",
    typing: Annotated[bool, typer.Option(help="Send each keystroke too.")] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Report in JSON.")] = False,
) -> None:
    """Play real games on a server for a while, and report how fast it answered."""
    from msgspec import json

    from parlour.loadtest.crowd import gather, run
    from parlour.loadtest.report import Report
    from parlour.loadtest.table import STRATEGIES

    games = tuple(STRATEGIES) if game == "both" else (game,)
    plan = Plan(urls=tuple(urls), games=games, tables=tables, players=players, rate=rate)

    async def play() -> Report:
        async with gather(plan) as crowd:
            return await crowd.play(seconds, typing=typing)

    logging.basicConfig(format="%(message)s")
    allow_many_sockets()
    report = run(play())
    print(json.encode(report).decode() if as_json else report)
    if report.unfinished:
        raise ParlourError(f"The server left {report.unfinished:,} moves unfinished.")
