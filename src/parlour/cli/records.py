"""`parlour records`"""

import time
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.storage import DatabaseOption, DataOption, open_database
from parlour.errors import ParlourError
from parlour.millis import SECOND, Millis

if TYPE_CHECKING:
    from parlour.records.joining import JoinRequest, Outline

app = typer.Typer(help="Give players back their lost records. The server may be running.")

Code = Annotated[str, typer.Argument(help="The code on the player's screen.")]


@app.command()
def requests(data: DataOption = None, database: DatabaseOption = None) -> None:
    """List the players who have asked for a record."""
    from parlour.records import joining

    with open_database(data, database, must_exist=True) as store:
        waiting = store.run(partial(joining.waiting, now=_now()))
    print("\n\n".join(map(_described, waiting)) or "Nobody is asking for a record.")


@app.command()
def join(
    code: Code,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Join a lost record to that of the device which shows this code."""
    from parlour.records import joining

    with open_database(data, database, must_exist=True) as store:
        request = store.run(partial(joining.preview, code=code, now=_now()))
        print(_described(request))
        if not (yes or _agrees()):
            raise ParlourError("Nothing was joined. Answer y, or add --yes.")
        store.run(partial(joining.join, code=code, now=_now()))
    print(f"Joined. The record of {request.name} is now that device's.")


@app.command()
def refuse(code: Code, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Turn a request down."""
    from parlour.records import joining

    with open_database(data, database, must_exist=True) as store:
        store.run(partial(joining.refuse, code=code, now=_now()))
    print("Refused. Both records are as they were.")


def _agrees() -> bool:
    try:
        return typer.confirm("Join them? It cannot be undone.")
    except typer.Abort:
        return False


def _described(request: "JoinRequest") -> str:
    return (
        f"{request.code}  asks to be {request.name}, on {_when(request.asked_at)}\n"
        f"  The lost record:    {_outlined(request.lost)}\n"
        f"  The asking device:  {_outlined(request.present)}"
    )


def _outlined(record: "Outline") -> str:
    totals = record.totals
    names = f"; names: {', '.join(record.names)}" if record.names else ""
    if record.last_at is None:
        return f"nothing finished{names}"
    counts = f"matches {totals.matches}, dailies {totals.dailies}, drills {totals.drills}"
    return f"{counts}; last played {_when(record.last_at)}{names}"


def _when(at: Millis) -> str:
    return f"{datetime.fromtimestamp(at / SECOND, UTC).astimezone():%Y-%m-%d %H:%M}"


def _now() -> Millis:
    return int(time.time() * SECOND)
