"""Backups: a SQLite file that holds either kind of database as it stood at one instant."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, func, insert, select

from parlour.errors import ParlourError
from parlour.store.database import Database
from parlour.store.engines import newest_moves, sqlite_url
from parlour.store.tables import dictionaries, metadata, rooms


def back_up(source: Database, file: Path) -> None:
    """Write `file`, replacing an earlier backup there only once the new one is whole.

    Raises `ParlourError` if it cannot be written, or is there already and is not a backup.
    """
    if file.exists() and not source.shared and file.samefile(source.file):
        raise ParlourError(f"{file} is the database itself. Choose another name.")
    if file.is_file() and file.stat().st_size and (newest_moves(file) or not _is_ours(file)):
        raise ParlourError(f"{file} exists and is not a backup. Choose another name.")
    with _scratch_file(f"Cannot write {file}", beside=file) as scratch:
        with Database(sqlite_url(scratch)) as target:
            _copy(source, target)
        scratch.replace(file)


def restore_from(file: Path, target: Database) -> None:
    """Fill `target` from a backup or a database of any format.

    Raises `ParlourError`, having changed nothing, if `file` is neither or `target` holds games.
    """
    if not _is_ours(file):
        raise ParlourError(f"{file} is not a Word Parlour backup.")
    with _scratch_file(f"Cannot read {file}") as scratch:
        # Opening it may migrate it, and a backup stays as it is.
        try:
            with _reading(file) as original, closing(sqlite3.connect(scratch)) as copy:
                original.backup(copy)
        except sqlite3.Error as error:
            raise ParlourError(f"Cannot read {file}: {error}.") from None
        with Database(sqlite_url(scratch)) as source:
            _copy(source, target)


@contextmanager
def _scratch_file(failure: str, beside: Path | None = None) -> Iterator[Path]:
    try:
        with TemporaryDirectory(dir=beside and beside.parent) as folder:
            yield Path(folder) / "parlour.db"
    except OSError as error:
        raise ParlourError(f"{failure}: {error.strerror}.") from None


def _reading(file: Path) -> closing[sqlite3.Connection]:
    """An immutable file needs nothing written beside it, but is read without its log."""
    mode = "mode=ro" if newest_moves(file.resolve()) else "immutable=1"
    return closing(sqlite3.connect(f"{file.resolve().as_uri()}?{mode}", uri=True))


def _is_ours(file: Path) -> bool:
    try:
        with _reading(file) as db:
            db.execute("SELECT 1 FROM alembic_version, rooms, entries LIMIT 1")
    except sqlite3.Error:
        return False
    return True


def _copy(source: Database, target: Database) -> None:
    def copy(reading: Connection, writing: Connection) -> None:
        if any(writing.scalar(select(func.count()).select_from(t)) for t in (rooms, dictionaries)):
            raise ParlourError("That database already holds games. Restore into an empty one.")
        for table in reversed(metadata.sorted_tables):
            writing.execute(table.delete())
        reading.exec_driver_sql(
            "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if source.shared else "BEGIN"
        )
        for table in metadata.sorted_tables:
            result = reading.execute(select(table).execution_options(yield_per=1000))
            for rows in result.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in rows])
            if target.shared and (serial := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, serial.name)
                writing.execute(select(func.setval(sequence, func.max(serial))))

    source.run(lambda reading: target.run(lambda writing: copy(reading, writing)))
