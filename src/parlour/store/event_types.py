"""The types of event that the logs may hold, so that no server starts on logs it cannot read."""

from collections.abc import Set

from sqlalchemy import Connection, select

from parlour.errors import ParlourError
from parlour.store.engines import insert_if_new
from parlour.store.tables import event_types


def declare(connection: Connection, known: Set[tuple[str, str]]) -> None:
    """Note that a server is about to write these, each a game and a tag.

    Raises `ParlourError` if an earlier one has declared any others.
    """
    declared = {(row.game, row.tag) for row in connection.execute(select(event_types))}
    if unknown := declared - known:
        game, tag = min(unknown)
        raise ParlourError(
            f"The database has events from a newer Word Parlour, such as {tag!r} in {game}. "
            "Upgrade to open it."
        )
    if rows := [{"game": game, "tag": tag} for game, tag in sorted(known - declared)]:
        connection.execute(insert_if_new(connection.dialect.name, event_types), rows)
