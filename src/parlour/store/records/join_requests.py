"""Players who have asked the server's owner for a lost record. Every device here is a digest."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from parlour.millis import DAY
from parlour.store.engines import add_if_new
from parlour.store.tables import join_requests

LASTS = 7 * DAY


class RequestRecord(NamedTuple):
    code: str
    device: str
    name: str
    holder: str
    asked_at: int


_REQUESTS = select(*join_requests.c[RequestRecord._fields])


def save(connection: Connection, request: RequestRecord) -> bool:
    """Make this the device's only request. Returns False if its code is in use."""
    connection.execute(delete(join_requests).filter_by(device=request.device))
    return add_if_new(connection, join_requests, request._asdict())


def find(connection: Connection, now: int, **fields: str) -> list[RequestRecord]:
    """Those that still stand, the latest first, with any given `code` or `device`."""
    query = _REQUESTS.filter_by(**fields).where(join_requests.c.asked_at >= now - LASTS)
    rows = connection.execute(query.order_by(join_requests.c.asked_at.desc(), "code"))
    return [RequestRecord(*row) for row in rows]


def drop(connection: Connection, code: str) -> None:
    connection.execute(delete(join_requests).filter_by(code=code))


def drop_about(connection: Connection, holder: str) -> None:
    """Drop every request for a device's record."""
    connection.execute(delete(join_requests).filter_by(holder=holder))


def forget(connection: Connection, now: int) -> None:
    connection.execute(delete(join_requests).where(join_requests.c.asked_at < now - LASTS))
