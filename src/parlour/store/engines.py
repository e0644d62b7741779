"""Connections to SQLite and PostgreSQL, and the little SQL in which the two differ."""

import sqlite3
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, Insert, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from parlour.errors import ParlourError
from parlour.store.paths import full_path

_EXPECTED = "Use sqlite:///FILE or postgresql://USER@HOST/NAME."

_SQLITE_PRAGMAS = (
    "fullfsync=ON",  # On macOS, a plain flush stops at the drive's own cache.
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",  # So that an erased record leaves no bytes behind.
)

# Without the timeouts, a server that vanishes would be waited on for many minutes.
_POSTGRESQL_DEFAULTS = {
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "tcp_user_timeout": "5000",
}


def sqlite_url(path: Path) -> str:
    return URL.create("sqlite", database=str(path)).render_as_string()


def connect(address: str, *, must_exist: bool = False) -> Engine:
    """An engine for a database URL. Raises `ParlourError` if it is not one that we can use."""
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError):
        raise ParlourError(f"The database address is not a URL. {_EXPECTED}") from None
    match url.get_backend_name():
        case "sqlite" if url.database and url.database != ":memory:":
            file = full_path(Path(url.database))
            if must_exist and not file.is_file():
                raise ParlourError(f"There is no database at {file}.")
            return _sqlite(file)
        case "postgresql" | "postgres":
            return _postgresql(url)
    raise ParlourError(f"{url} is not a database that can keep games. {_EXPECTED}")


def newest_moves(file: Path) -> Path | None:
    """The log in which SQLite holds what is not in `file` yet. A clean stop leaves none."""
    log = Path(f"{file}-wal")
    return log if _has_contents(log) else None


def _has_contents(file: Path) -> bool:
    return file.is_file() and file.stat().st_size > 0


def _sqlite(path: Path) -> Engine:
    try:
        # SQLite would take the log for litter, and delete it.
        if (log := newest_moves(path)) and not _has_contents(path):
            raise ParlourError(
                f"{log} holds the newest games of a database that has been moved. Put it beside "
                "that file, with the file's name and -wal, or delete it if they are not wanted."
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds racks and the dailies' answers.
    except OSError as error:
        raise ParlourError(f"Cannot keep data in {path.parent}: {error.strerror}.") from None
    # The driver opens a transaction at the first write, and IMMEDIATE makes it wait its turn.
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"isolation_level": "IMMEDIATE"},
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _record: object) -> None:
        for pragma in _SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRESQL_DEFAULTS, **url.query})
    try:
        # A statement prepared on one connection is unknown on the next that a pooler lends.
        return create_engine(url, connect_args={"prepare_threshold": None}, hide_parameters=True)
    except exc.ArgumentError as error:
        raise ParlourError(f"The database address is not valid: {error}") from None
    except ImportError:
        raise ParlourError('PostgreSQL needs the cluster extra: pip install ".[cluster]"') from None


def limit_locks(connection: Connection, seconds: int) -> None:
    """Have PostgreSQL end this transaction if its process stalls, so that it frees its rows.

    It also waits for another's rows only a little longer than that. Both limits are the
    transaction's own, since a pooler shares sessions.
    """
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(
            f"SET LOCAL idle_in_transaction_session_timeout = '{seconds}s'; "
            f"SET LOCAL lock_timeout = '{seconds + 1}s'"
        )


@cache
def insert_if_new(dialect: str, table: Table) -> Insert:
    """An insert that affects no row, and raises nothing, if one of its keys is taken."""
    statement = postgresql.insert(table) if dialect == "postgresql" else sqlite.insert(table)
    return statement.on_conflict_do_nothing().execution_options(preserve_rowcount=True)


def add_if_new(connection: Connection, table: Table, row: Mapping[str, object]) -> bool:
    """Insert a row. Returns False, having saved nothing, if one of its keys is taken."""
    return bool(connection.execute(insert_if_new(connection.dialect.name, table), row).rowcount)
