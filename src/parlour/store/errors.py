"""What the database's failures look like to the rest of the program."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc

from parlour.errors import ParlourError


class StoreUnavailableError(ParlourError):
    """The database cannot be used just now: it is unreachable, locked, full or damaged.

    A write that fails this way may yet have been saved, if only the confirmation was lost.
    """


@contextmanager
def plain_failures() -> Iterator[None]:
    """Turn a failure of the database itself, as opposed to a statement, into a one-line error."""
    try:
        yield
    except exc.DBAPIError as error:
        if isinstance(error, exc.IntegrityError | exc.ProgrammingError | exc.DataError):
            raise
        # The driver's own message: SQLAlchemy's would quote the players' data.
        cause = str(error.orig).strip().partition("\n")[0]
        raise StoreUnavailableError(f"The database cannot be used: {cause}") from error
