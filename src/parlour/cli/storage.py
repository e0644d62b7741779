"""The flags that say where the database is, which several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from platformdirs import user_data_path

from parlour.errors import ParlourError

if TYPE_CHECKING:
    from parlour.store.database import Database

DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data",
        envvar="PARLOUR_DATA",
        metavar="DIR",
        help="The folder for the SQLite database.",
        show_default="your user data folder",
    ),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="PARLOUR_DATABASE",
        metavar="URL",
        help="A postgresql:// or sqlite:/// database to use instead.",
    ),
]


def open_database(
    data: Path | None, url: str | None, *, serving: bool = False, must_exist: bool = False
) -> "Database":
    from parlour.store.database import Database
    from parlour.store.engines import sqlite_url

    if url is None:
        file = (data or user_data_path("word-parlour", appauthor=False)) / "parlour.db"
        if must_exist and not file.expanduser().is_file():
            raise ParlourError(f"There is no database in {file.parent}. Check --data.")
        url = sqlite_url(file)
    return Database(url, serving=serving)
