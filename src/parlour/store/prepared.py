"""Writes that go straight to the driver, for the two statements that every move needs.

SQLAlchemy still writes the SQL. Its work for each execution, though, costs more than SQLite's own.
"""

from collections.abc import Callable, Mapping, Sequence

from sqlalchemy import Connection, Insert, Update, exc


class Prepared:
    """An insert or an update of plain text and integers, compiled once for each dialect."""

    def __init__(self, build: Callable[[str], Insert | Update], columns: Sequence[str]) -> None:
        self._build = build
        self._columns = list(columns)
        self._compiled: dict[str, tuple[str, Sequence[str] | None]] = {}

    def execute(self, connection: Connection, values: Mapping[str, str | int | None]) -> int:
        """Run it in the connection's transaction, and return how many rows it affected."""
        dialect = connection.dialect
        if dialect.name not in self._compiled:
            compiled = self._build(dialect.name).compile(dialect=dialect, column_keys=self._columns)
            self._compiled[dialect.name] = (compiled.string, compiled.positiontup)
        sql, order = self._compiled[dialect.name]
        failure = dialect.loaded_dbapi.Error
        try:
            cursor = connection.connection.cursor()
            cursor.execute(sql, values if order is None else [values[name] for name in order])
        except failure as error:
            raise exc.DBAPIError.instance(sql, None, error, failure, dialect=dialect) from error
        return cursor.rowcount
