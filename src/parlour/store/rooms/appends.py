"""Entries that need nothing saved beside them, which is nearly all.

SQLite's driver gives up the interpreter six times a statement, and on a busy server must queue for
it each time. So all that are waiting go in one statement, which is its own transaction.
"""

import sqlite3
from collections.abc import Sequence
from typing import cast

from msgspec import Struct
from sqlalchemy import Connection, exc

from parlour.store.rooms import log

# Temporary, so they belong to one connection, and are no part of the stored format.
_SET_UP = """
    CREATE TEMP VIEW IF NOT EXISTS appends (room, seq, at, command, events, wake_at, expires_at)
    AS VALUES (NULL, NULL, NULL, NULL, NULL, NULL, NULL);

    CREATE TEMP TRIGGER IF NOT EXISTS append INSTEAD OF INSERT ON appends BEGIN
        INSERT INTO entries (room, seq, at, command, events)
        VALUES (new.room, new.seq, new.at, new.command, new.events);
        UPDATE rooms SET seq = new.seq, wake_at = new.wake_at, expires_at = new.expires_at
        WHERE id = new.room;
    END;
"""
_ROW = "(?, ?, ?, ?, ?, ?, ?)"
# The driver would open a transaction for a statement that began with INSERT.
_APPEND = "WITH waiting AS (VALUES {}) INSERT INTO appends SELECT * FROM waiting"


class Append(Struct, frozen=True):
    """A write that only appends to a log."""

    room: str
    entry: log.Entry
    schedule: log.Schedule

    def __call__(self, connection: Connection) -> bool:
        return log.append(connection, self.room, self.entry, self.schedule)


def save_all(connection: Connection, appends: Sequence[Append]) -> None:
    """Commit them all to SQLite, or none. Raises `IntegrityError` if any is turned down."""
    driver = cast(sqlite3.Connection, connection.connection.dbapi_connection)
    values = [value for each in appends for value in (each.room, *each.entry, *each.schedule)]
    try:
        if not connection.info.get("appends"):
            driver.executescript(_SET_UP)
            connection.info["appends"] = True
        driver.execute(_APPEND.format(", ".join([_ROW] * len(appends))), values)
    except sqlite3.Error as error:
        raise exc.DBAPIError.instance(None, None, error, sqlite3.Error) from error
    assert not driver.in_transaction
