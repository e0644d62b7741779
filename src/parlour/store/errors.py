"""What the database's failures look like to the rest of the program."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc

from parlour.errors import ParlourError

_BAD_STATEMENT = (exc.IntegrityError, exc.ProgrammingError, exc.DataError)
_SQLITE_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_POSTGRESQL_DAMAGE = ("XX001", "XX002")


class StoreUnavailableError(ParlourError):
    """The database cannot be used just now: it is unreachable, locked or full.

    A write that fails this way may yet have been saved, if only the confirmation was lost.
    """


class StoreDamagedError(StoreUnavailableError):
    """Part of the database cannot be read, and waiting will not mend it."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"The database is damaged: {cause}. Keep its folder, and restore a backup into a new "
            "one. With no backup, a new --data folder starts afresh."
        )


@contextmanager
def plain_failures(*, opening: bool = False) -> Iterator[None]:
    """Turn a failure of the database itself, as opposed to a statement, into a one-line error.

    While `opening`, every failure is the database's: a bad address, say, or no right to add tables.
    """
    try:
        yield
    except exc.DBAPIError as error:
        if isinstance(error, _BAD_STATEMENT) and not opening:
            raise
        # The driver's own message: SQLAlchemy's would quote the players' data.
        cause = str(error.orig).strip().partition("\n")[0]
        if _is_damage(error.orig):
            raise StoreDamagedError(cause) from error
        raise StoreUnavailableError(f"The database cannot be used: {cause}") from error


def _is_damage(error: BaseException | None) -> bool:
    in_sqlite: str = getattr(error, "sqlite_errorname", "")
    in_postgresql = getattr(error, "sqlstate", None)
    return in_sqlite.startswith(_SQLITE_DAMAGE) or in_postgresql in _POSTGRESQL_DAMAGE
