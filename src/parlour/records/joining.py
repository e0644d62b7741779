"""Giving a lost record back: a player asks for a code, and the server's owner agrees to it.

These are plain functions of a connection, for the routes and the command line alike.
"""

from random import Random

from msgspec import Struct
from sqlalchemy import Connection

from parlour.errors import RuleError
from parlour.games.calendar import day_at
from parlour.millis import Millis
from parlour.records.reading import summary
from parlour.records.shapes import Totals
from parlour.rooms.live.codes import draw_code, read_code
from parlour.rooms.model.names import clean_name, name_key
from parlour.store.dailies import claims
from parlour.store.records import devices, join_requests
from parlour.store.records.join_requests import RequestRecord

_CODE_LENGTH = 6


class Outline(Struct, frozen=True, kw_only=True):
    """Enough of a record for the owner to judge whose it is, and no more."""

    names: tuple[str, ...]
    totals: Totals
    last_at: Millis | None


class JoinRequest(Struct, frozen=True, kw_only=True):
    """A player's claim that the `lost` record, which holds `name`, is theirs."""

    code: str
    name: str
    asked_at: Millis
    lost: Outline
    present: Outline
    """What the asking device has played since."""


def ask(connection: Connection, device: str, typed: str, now: Millis, random: Random) -> str:
    """The code for a digest's claim to a name. Raises `RuleError` unless another device has it."""
    name = clean_name(typed)
    holder = claims.owner(connection, name_key(name))
    if holder == device:
        raise RuleError("own_name", "That name is this device’s already.")
    if holder is None and claims.is_resting(connection, name_key(name), day_at(now)):
        raise RuleError("unknown_name", "That name is free again tomorrow, and has no record.")
    if holder is None:
        raise RuleError("unknown_name", "Nobody has played a daily under that name here.")
    for earlier in join_requests.find(connection, now, device=device):
        if earlier.holder == holder:
            return earlier.code
    while True:
        request = RequestRecord(draw_code(_CODE_LENGTH, random), device, name, holder, now)
        if join_requests.save(connection, request):
            return request.code


def waiting(connection: Connection, now: Millis) -> list[JoinRequest]:
    """The requests that stand, the latest first."""
    return [_shown(connection, each, now) for each in join_requests.find(connection, now)]


def preview(connection: Connection, code: str, now: Millis) -> JoinRequest:
    """What `join` would join. Raises `RuleError` if no request has the code, as do those below."""
    return _shown(connection, _find(connection, code, now), now)


def join(connection: Connection, code: str, now: Millis) -> None:
    """Give the lost record to the device that asked, which keeps all that it has."""
    request = _find(connection, code, now)
    devices.merge(connection, giver=request.holder, heir=request.device)


def refuse(connection: Connection, code: str, now: Millis) -> None:
    join_requests.drop(connection, _find(connection, code, now).code)


def _find(connection: Connection, code: str, now: Millis) -> RequestRecord:
    found = join_requests.find(connection, now, code=read_code(code))
    if not found:
        raise RuleError(
            "unknown_request",
            "No request has that code. A code works once, and for a week: ask for a new one.",
        )
    return found[0]


def _shown(connection: Connection, request: RequestRecord, now: Millis) -> JoinRequest:
    return JoinRequest(
        code=request.code,
        name=request.name,
        asked_at=request.asked_at,
        lost=_outline(connection, request.holder, now),
        present=_outline(connection, request.device, now),
    )


def _outline(connection: Connection, device: str, now: Millis) -> Outline:
    whole = summary(connection, device, now)
    names = tuple(claims.names_of(connection, device))
    return Outline(names=names, totals=whole.totals, last_at=whole.last_at)
