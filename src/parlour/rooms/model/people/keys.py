"""A seat's key is the digest of its token, which is all that is ever stored of it."""

import hashlib
from typing import NamedTuple

from parlour.rooms.model.state import Revocation, RoomState

_REASONS: dict[Revocation | None, str] = {
    "removed": "The host removed you from this table.",
    "moved": "Your seat has moved to another phone.",
    "given_up": "Another device took your seat by name, and then left the table.",
}


def digest(token: str) -> str:
    """Tokens are random, so they need no salt or stretching."""
    return hashlib.sha256(token.encode()).hexdigest()


class Caller(NamedTuple):
    """Who is asking for a seat: their key, and what stands for their device if they said."""

    key: str
    device: str | None = None


def why_revoked(state: RoomState, key: str) -> str | None:
    """What to tell the holder of a key that has stopped working, if the room remembers."""
    return _REASONS.get(state.revoked.get(key))
