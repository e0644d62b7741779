"""Each choice of dictionary: an import, a reset, or the owner's rulings on single words.

None is ever changed or deleted, since a stored game may be pinned to it.
"""

from collections.abc import Iterable, Mapping

from msgspec import json
from sqlalchemy import Connection, insert, select

from parlour.store.tables import dictionaries
from parlour.words.editions import EDITION
from parlour.words.lexicon import DictionaryRecord
from parlour.words.lists import alphabetical
from parlour.words.recipe import Recipe

_NEWEST = select(dictionaries.c.id, dictionaries.c.name).order_by(dictionaries.c.id.desc()).limit(1)


def current(connection: Connection) -> DictionaryRecord:
    """The dictionary for new games."""
    number, name = connection.execute(_NEWEST).first() or (0, None)
    return DictionaryRecord(number, name, EDITION)


def rulings(connection: Connection, dictionary: int) -> dict[str, bool]:
    """Whether each word that had been ruled on, as of this choice, is allowed or banned."""
    query = (
        select(dictionaries.c.rulings)
        .where(dictionaries.c.id <= dictionary, dictionaries.c.rulings.is_not(None))
        .order_by(dictionaries.c.id)
    )
    latest = {
        w: ruling for row in connection.scalars(query) for w, ruling in json.decode(row).items()
    }
    return {word: ruling for word, ruling in sorted(latest.items()) if ruling is not None}


def read(connection: Connection, dictionary: DictionaryRecord) -> Recipe:
    number, name, edition = dictionary
    newest_import = (
        select(dictionaries.c.words)
        .where(dictionaries.c.id <= number, dictionaries.c.words.is_not(None))
        .order_by(dictionaries.c.id.desc())
        .limit(1)
    )
    listed = connection.execute(newest_import).scalar_one() if name else ""
    return Recipe(edition, name, listed, rulings(connection, number))


def use_imported(connection: Connection, name: str, imported: Iterable[str]) -> None:
    use_listing(connection, name, listing(imported))


def listing(imported: Iterable[str]) -> str:
    """Words as they are stored."""
    return "\n".join(alphabetical(imported))


def use_listing(connection: Connection, name: str, listed: str) -> None:
    connection.execute(insert(dictionaries), {"name": name, "words": listed})


def use_standard(connection: Connection) -> None:
    connection.execute(insert(dictionaries), {"name": None, "words": None})


def rule(connection: Connection, changes: Mapping[str, bool | None]) -> None:
    """Allow words (True), ban them (False), or leave them to the dictionary again (None)."""
    row = {"name": current(connection).name, "rulings": json.encode(changes).decode()}
    connection.execute(insert(dictionaries), row)
