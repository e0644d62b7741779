"""What the database's failures look like to the rest of the program."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc

from parlour.errors import ParlourError

_BAD_STATEMENT = (exc.IntegrityError, exc.ProgrammingError, exc.DataError)


class StoreUnavailableError(ParlourError):
    """The database cannot be used just now: it is unreachable, locked, full or damaged.

    A write that fails this way may yet have been saved, if only the confirmation was lost.
    """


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
        raise StoreUnavailableError(f"The database cannot be used: {cause}") from error
