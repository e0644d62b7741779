"""Everything that is known about a room: the fold of its log."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from msgspec import Struct

from parlour.games.game import Game, Phase
from parlour.games.table import PlayerId, PlayerView, Table
from parlour.millis import Millis
from parlour.rooms.model.views import FinishedMatch, MomentView, NoticeView
from parlour.words.lexicon import DictionaryRecord

NIGHT_KEPT = 200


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


class Company(Struct, frozen=True, kw_only=True):
    """The people in a room and what they have chosen: all that one match hands to the next.

    Each match's first event stores it, so it and its parts change only with the format.
    """

    table: Table = Table()
    seats: Mapping[PlayerId, Seat] = {}
    arrivals: int = 0
    locked: bool = False
    code_hidden: bool = False
    dictionary: DictionaryRecord = DictionaryRecord()
    notices: tuple[NoticeView, ...] = ()
    votes: Mapping[PlayerId, str] = {}
    lobbies: Mapping[str, str] = {}
    """For each other game that the room has had, the events that set its lobby up, as JSON."""
    private_until: Millis | None = None
    """In a solo room, when its replay stops needing the player's token."""


class Match(Struct, frozen=True, kw_only=True):
    """One game in a room, from its lobby to its ending."""

    number: int
    game: Game[Any]
    state: Any
    """The game's own."""
    paused_at: Millis | None = None
    replay: str | None = None
    """Set when it ends."""

    @classmethod
    def new(cls, number: int, game: Game[Any]) -> Self:
        return cls(number=number, game=game, state=game.initial)

    @property
    def phase(self) -> Phase:
        return self.game.moment(self.state).phase

    @property
    def moment(self) -> MomentView:
        moment = self.game.moment(self.state)
        return MomentView(self.number, moment.round, moment.stage)


class RoomState(Company, frozen=True, kw_only=True):
    match: Match
    night: tuple[FinishedMatch, ...] = ()
    """The latest `NIGHT_KEPT`. Those from before the current match come from the stored results."""

    @classmethod
    def new(cls, game: Game[Any]) -> Self:
        """A room before its first entry. A log of format 1 does not name its game."""
        return cls(match=Match.new(1, game))

    @property
    def company(self) -> Company:
        return Company(**{name: getattr(self, name) for name in Company.__struct_fields__})

    @property
    def solo(self) -> bool:
        """A solo room keeps its code for ever, opens only to its token, and has no host's tools."""
        return self.private_until is not None

    @property
    def players(self) -> Sequence[PlayerView]:
        """The members whom the game has seated."""
        return self.match.game.public_view(self.match.state, self.table).players

    def game_time(self, now: Millis) -> Millis:
        paused_at = self.match.paused_at
        return (now if paused_at is None else paused_at) - self.table.stopped_for

    def holder(self, key: str) -> PlayerId | None:
        """The player whose seat this key opens, or would win back."""
        seats = self.seats.items()
        return next((p for p, seat in seats if key in (seat.key, seat.original_key)), None)
