"""Everything that is known about a room: the fold of its log."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from parlour.games.table import PlayerId, Table
from parlour.millis import Millis
from parlour.rooms.model.views import NoticeView
from parlour.words.lexicon import DictionaryRecord


class Claim(Struct, frozen=True):
    """A new device's request for a guarded seat."""

    key: str
    made_at: Millis
    allowed_by: frozenset[PlayerId] = frozenset()


class Seat(Struct, frozen=True, kw_only=True):
    """How a person holds their place. Games never see this."""

    original_key: str
    key: str
    """The digest of the token that holds the seat now."""
    links: Mapping[str, Millis] = {}
    """The nodes that hold a socket of this player's, and since when."""
    away_since: Millis | None = None
    """When the last link went, for as long as the player still counts as connected."""
    claim: Claim | None = None


class RoomState(Struct, frozen=True, kw_only=True):
    game: Any
    """The game's own state."""
    table: Table = Table()
    seats: Mapping[PlayerId, Seat] = {}
    arrivals: int = 0
    locked: bool = False
    code_hidden: bool = False
    paused_at: Millis | None = None
    dictionary: DictionaryRecord = DictionaryRecord()
    notices: tuple[NoticeView, ...] = ()
    replay: str | None = None
    private_until: Millis | None = None
    """In a solo room, when its replay stops needing the player's token."""

    @property
    def solo(self) -> bool:
        """A solo room keeps its code for ever, opens only to its token, and has no host's tools."""
        return self.private_until is not None

    def game_time(self, now: Millis) -> Millis:
        return (now if self.paused_at is None else self.paused_at) - self.table.stopped_for

    def holder(self, key: str) -> PlayerId | None:
        """The player whose seat this key opens, or would win back."""
        seats = self.seats.items()
        return next((p for p, seat in seats if key in (seat.key, seat.original_key)), None)
