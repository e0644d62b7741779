"""Everything that is known about a room: the fold of its log."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.game import Game, Phase, PublicView
from parlour.games.table import PlayerId, PlayerView, Table
from parlour.millis import Millis
from parlour.rooms.model.night.record import Night
from parlour.rooms.model.views import AppealView, DemonstrationView, MomentView, NoticeView
from parlour.words.lexicon import DictionaryRecord, Lexicon

Revocation: TypeAlias = Literal["removed", "moved", "given_up"]


class Claim(Struct, frozen=True):
    """A new device's request for a guarded seat."""

    key: str
    made_at: Millis
    allowed_by: frozenset[PlayerId] = frozenset()
    device: str | None = None


class Offer(Struct, frozen=True):
    """The digest of a secret that moves a seat to whoever shows it first."""

    key: str
    made_at: Millis


class Seat(Struct, frozen=True, kw_only=True):
    """How a person holds their place. Games never see this."""

    original_key: str
    key: str
    """The digest of the token that holds the seat now."""
    between: tuple[str, ...] = ()
    """Those that took it by name in between. Any key wins it back from a later one."""
    device: str | None = None
    """Stands for the device that holds it, if that said which it is."""
    links: Mapping[str, Millis] = {}
    """The nodes that hold a socket of this player's, and since when."""
    away_since: Millis | None = None
    """When the last link went, for as long as the player still counts as connected."""
    gone_since: Millis | None = None
    """When they ceased to count as connected."""
    claim: Claim | None = None
    offer: Offer | None = None
    sent: tuple[str, ...] = ()
    """What was last sent with a key that is not the original."""
    won_back: bool = False
    """Whether the holder has yet to note that somebody else had the seat."""

    @property
    def keys(self) -> tuple[str, ...]:
        """The oldest first."""
        return tuple(dict.fromkeys((self.original_key, *self.between, self.key)))

    @property
    def is_taken(self) -> bool:
        """Whether its holder got it by name, so that an earlier key could win it back."""
        return self.key != self.original_key

    def with_keys(self, keys: Sequence[str]) -> Self:
        return replace(self, original_key=keys[0], between=tuple(keys[1:-1]), key=keys[-1])


class Pack(Struct, frozen=True):
    """The host's words, for the puzzles to be made of."""

    name: str
    words: tuple[str, ...]


class Company(Struct, frozen=True, kw_only=True):
    """The people in a room and what they have chosen: all that one match hands to the next.

    Each match's first event stores it, so it and its parts change only with the format.
    """

    table: Table = Table()
    seats: Mapping[PlayerId, Seat] = {}
    revoked: Mapping[str, Revocation] = {}
    """Why the latest keys to stop working did."""
    absent_host: PlayerId | None = None
    """While the table's host is only standing in, the one who gets the role back."""
    arrivals: int = 0
    locked: bool = False
    code_hidden: bool = False
    dictionary: DictionaryRecord = DictionaryRecord()
    notices: tuple[NoticeView, ...] = ()
    votes: Mapping[PlayerId, str] = {}
    lobbies: Mapping[str, str] = {}
    """For each other game that the room has had, the events that set its lobby up, as JSON."""
    night_id: str | None = None
    leavers: Mapping[str, PlayerId] = {}
    """The person who last left under each name's key. Whoever joins with it is that person."""
    persons: Mapping[PlayerId, PlayerId] = {}
    """For each member who has come back, the id that they first had."""
    renamed: Mapping[PlayerId, str] = {}
    """The latest name of each person whom the host has renamed."""
    private_until: Millis | None = None
    """In a solo room, when its replay stops needing the player's token."""
    known_games: tuple[str, ...] = ()
    """The games that the room has been shown, or has begun to play."""
    allowed: tuple[str, ...] = ()
    """The words that the host has allowed."""
    pack: Pack | None = None


class Match(Struct, frozen=True, kw_only=True):
    """One game in a room, from its lobby to its ending."""

    number: int
    game: Game[Any]
    state: Any
    """The game's own."""
    paused_at: Millis | None = None
    replay: str | None = None
    """Set when it ends."""
    starters: tuple[PlayerId, ...] = ()
    """The persons who were there, in a seat, when play began."""
    insiders: frozenset[tuple[str, str | None]] = frozenset()
    """The names and devices that have been shown its secrets, each with the side that had them."""
    finale: bool = False
    """Whether the night's finale is on show, in front of the lobby or the ending."""
    demonstration: DemonstrationView | None = None
    appeals: tuple[AppealView, ...] = ()
    """Each player's latest."""

    @classmethod
    def new(cls, number: int, game: Game[Any]) -> Self:
        return cls(number=number, game=game, state=game.initial)

    @property
    def phase(self) -> Phase:
        return self.game.moment(self.state).phase

    @property
    def is_running(self) -> bool:
        return self.phase == "playing" and self.paused_at is None

    @property
    def moment(self) -> MomentView:
        moment = self.game.moment(self.state)
        return MomentView(self.number, moment.round, moment.stage)


class RoomState(Company, frozen=True, kw_only=True, dict=True):
    match: Match
    night: Night = Night()
    """Its matches from before the current one come from the stored results."""
    closed: bool = False

    @classmethod
    def new(cls, game: Game[Any]) -> Self:
        """A room before its first entry. A log of format 1 does not name its game."""
        return cls(match=Match.new(1, game))

    @property
    def company(self) -> Company:
        return Company(**{name: getattr(self, name) for name in Company.__struct_fields__})

    @property
    def solo(self) -> bool:
        """A solo room opens only to its token, and has no host's tools. A go's keeps its code."""
        return self.private_until is not None

    @cached_property
    def game_view(self) -> PublicView:
        """What anybody may know of the match. Screens and computer players share it."""
        return self.match.game.public_view(self.match.state, self.table)

    @property
    def players(self) -> Sequence[PlayerView]:
        """The members whom the game has seated."""
        return self.game_view.players

    def person(self, player: PlayerId) -> PlayerId:
        return self.persons.get(player, player)

    def table_lexicon(self, dictionary: Lexicon) -> Lexicon:
        """The room's dictionary, with the table's own words."""
        own = [words for words in (self.allowed, self.pack and self.pack.words) if words]
        return dictionary.accepting(*own) if own else dictionary

    def game_time(self, now: Millis) -> Millis:
        paused_at = self.match.paused_at
        return (now if paused_at is None else paused_at) - self.table.stopped_for

    def holder(self, key: str) -> PlayerId | None:
        """The player whose seat this key opens, or would win back."""
        return next((player for player, seat in self.seats.items() if key in seat.keys), None)
