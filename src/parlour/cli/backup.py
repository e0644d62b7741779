"""`parlour backup` and `parlour restore`"""

from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.storage import DatabaseOption, DataOption, open_database


def backup(
    file: Annotated[Path, typer.Argument(help="The SQLite file to write.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Copy everything as it stands at one instant. The server may be running."""
    from parlour.store.backup import back_up

    with open_database(data, database, must_exist=True) as store:
        back_up(store, file)
    print(f"Saved {file}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A backup, or an old parlour.db.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Fill an empty database from a backup. Start the server afterwards."""
    from parlour.store.backup import restore_from

    with open_database(data, database, serving=True) as store:
        restore_from(file, store)
    print(f"Restored {file}.")
