"""Finding the database, and its dictionary, from the flags that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from platformdirs import user_data_path

from parlour.cli.flags import setting
from parlour.store.paths import full_path
from parlour.words.lexicon import Lexicon, standard_lexicon

if TYPE_CHECKING:
    from parlour.store.database import Database

DataOption = Annotated[
    Path | None,
    setting(
        "DATA",
        "The folder for the SQLite database.",
        metavar="DIR",
        show_default="your user data folder",
    ),
]
DatabaseOption = Annotated[
    str | None,
    setting("DATABASE", "A postgresql:// or sqlite:/// database to use instead.", metavar="URL"),
]


def open_database(
    data: Path | None, url: str | None, *, serving: bool = False, must_exist: bool = False
) -> "Database":
    """Open the database, making it if need be. Raises `ParlourError` if it cannot be used."""
    from parlour.store.database import Database
    from parlour.store.engines import sqlite_url

    address = sqlite_url(_file_in(data)) if url is None else url
    return Database(address, serving=serving, must_exist=must_exist)


def dictionary_for_new_games(data: Path | None, url: str | None) -> Lexicon:
    """The imported dictionary, or else the standard one. Asking makes no SQLite file."""
    if url is None and not _file_in(data).is_file():
        return standard_lexicon()

    from parlour.store import dictionaries

    with open_database(data, url) as store:
        return store.run(lambda db: dictionaries.read(db, dictionaries.current(db))).make()


def rulings_for_new_games(data: Path | None, url: str | None) -> dict[str, bool]:
    """The words that are allowed (True) and banned (False). Asking makes no SQLite file."""
    if url is None and not _file_in(data).is_file():
        return {}

    from parlour.store import dictionaries

    with open_database(data, url) as store:
        return store.run(lambda db: dictionaries.rulings(db, dictionaries.current(db).id))


def _file_in(data: Path | None) -> Path:
    return full_path(data or user_data_path("word-parlour", appauthor=False)) / "parlour.db"
