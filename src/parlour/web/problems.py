"""How a refusal is put to a client, over HTTP or a socket."""

from parlour.errors import RuleError
from parlour.node import metrics
from parlour.store.errors import StoreDamagedError, StoreUnavailableError
from parlour.web.protocol import CloseCode, Problem

REFUSALS = (RuleError, StoreUnavailableError)

_UNAVAILABLE = Problem(
    "unavailable",
    "The server cannot save anything just now: its disk is full or its database is down. "
    "Try again in a moment.",
)
_DAMAGED = Problem(
    "unavailable",
    "The server's database is damaged. Whoever runs it should restore a backup, or start it with "
    "a new data folder.",
)

_STATUS = {
    "forbidden": 403,
    "unknown_room": 404,
    "unknown_daily": 404,
    "unknown_drill": 404,
    "unknown_route": 404,
    "unknown_replay": 404,
    "unknown_night": 404,
    "unknown_name": 404,
    "unknown_request": 404,
    "no_review": 404,
    "bad_method": 405,
    "too_large": 413,
    "busy": 503,
    "no_backup": 503,
    "no_free_code": 503,
    "unavailable": 503,
}

_CLOSE_CODES = {
    "unknown_room": CloseCode.UNKNOWN_ROOM,
    "replaced": CloseCode.REPLACED,
    "too_many_codes": CloseCode.OVER_LIMIT,
    "unavailable": CloseCode.UNAVAILABLE,
}


def problem(error: Exception) -> Problem:
    """One of `REFUSALS`, as a client may see it. A database's own words stay in the host's log."""
    if isinstance(error, RuleError):
        found = Problem(error.code, error.message)
    else:
        found = _DAMAGED if isinstance(error, StoreDamagedError) else _UNAVAILABLE
    metrics.REFUSALS.labels(found.code).inc()
    return found


def status(refusal: Problem) -> int:
    return 429 if refusal.code.startswith("too_many_") else _STATUS.get(refusal.code, 400)


def close_code(refusal: Problem) -> CloseCode:
    return _CLOSE_CODES.get(refusal.code, CloseCode.SEAT_LOST)
