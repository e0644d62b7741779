"""Imported word lists. None is ever changed or deleted, since a stored game may be pinned to it."""

from collections.abc import Iterable

from sqlalchemy import Connection, insert, select

from parlour.store.tables import dictionaries
from parlour.words.lexicon import DictionaryRecord

_NEWEST = select(dictionaries.c.id, dictionaries.c.name).order_by(dictionaries.c.id.desc()).limit(1)


def current(connection: Connection) -> DictionaryRecord:
    """The dictionary for new games."""
    row = connection.execute(_NEWEST).first()
    return DictionaryRecord() if row is None else DictionaryRecord(*row)


def words(connection: Connection, dictionary: int) -> list[str]:
    """The words of an imported dictionary."""
    query = select(dictionaries.c.words).where(dictionaries.c.id == dictionary)
    text: str = connection.execute(query).scalar_one()
    return text.split("\n")


def use_imported(connection: Connection, name: str, imported: Iterable[str]) -> None:
    connection.execute(insert(dictionaries), {"name": name, "words": "\n".join(sorted(imported))})


def use_standard(connection: Connection) -> None:
    connection.execute(insert(dictionaries), {"name": None, "words": None})
