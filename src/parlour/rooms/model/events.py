"""What happens to a room, whichever game is being played. Times here are on the wall clock."""

from typing import TypeAlias

from parlour.games.game import Event
from parlour.games.placing import Placing
from parlour.games.table import PlayerId
from parlour.millis import Millis
from parlour.rooms.model.state import Company


class RoomEvent(Event, frozen=True):
    """An event that the room folds itself, and the game never sees."""


class MatchOpened(RoomEvent, frozen=True, tag="room.match_opened"):
    """The events that follow are this game's.

    It comes first in its entry, and restates the company, so a log can be read from here on.
    """

    number: int
    game: str
    company: Company


class MatchEnded(RoomEvent, frozen=True, tag="room.match_ended"):
    replay: str
    placings: tuple[Placing, ...]


class CalledOff(RoomEvent, frozen=True, tag="room.called_off"):
    """This match was opened because the host ended the last one early."""

    by: PlayerId


class Voted(RoomEvent, frozen=True, tag="room.voted"):
    """A member would like this game next; or, with none, withdraws their vote."""

    player: PlayerId
    game: str | None


class Joined(RoomEvent, frozen=True, tag="room.joined"):
    """A person, who has a `key` (the digest of their token), or a computer player."""

    player: PlayerId
    name: str
    colour: int
    key: str | None = None
    computer: str | None = None


class Departed(RoomEvent, frozen=True, tag="room.departed"):
    player: PlayerId
    removed: bool


class Linked(RoomEvent, frozen=True, tag="room.linked"):
    """A node now holds a socket of this player's."""

    player: PlayerId
    node: str


class Unlinked(RoomEvent, frozen=True, tag="room.unlinked"):
    """A node holds no socket of this player's any more, or has died."""

    player: PlayerId
    node: str


class Disconnected(RoomEvent, frozen=True, tag="room.disconnected"):
    """A player has been away for long enough to count."""

    player: PlayerId


class HostChanged(RoomEvent, frozen=True, tag="room.host_changed"):
    player: PlayerId


class Claimed(RoomEvent, frozen=True, tag="room.claimed"):
    """A new device asks for a guarded seat."""

    player: PlayerId
    key: str


class ClaimAllowed(RoomEvent, frozen=True, tag="room.claim_allowed"):
    player: PlayerId
    by: PlayerId


class ClaimDropped(RoomEvent, frozen=True, tag="room.claim_dropped"):
    player: PlayerId


class SeatTaken(RoomEvent, frozen=True, tag="room.seat_taken"):
    """Another token now opens this seat: a claimant's, or the original once more."""

    player: PlayerId
    key: str


class Locked(RoomEvent, frozen=True, tag="room.locked"):
    locked: bool


class CodeHidden(RoomEvent, frozen=True, tag="room.code_hidden"):
    hidden: bool


class Paused(RoomEvent, frozen=True, tag="room.paused"):
    paused: bool


class TimeGivenBack(RoomEvent, frozen=True, tag="room.time_given_back"):
    """No server was running for this long."""

    span: Millis


class DictionaryPinned(RoomEvent, frozen=True, tag="room.dictionary_pinned"):
    id: int
    name: str | None


class ReplaySaved(RoomEvent, frozen=True, tag="room.replay_saved"):
    """How format 1 ends a match. Its placings were stored when the database was migrated."""

    id: str


class MadeSolo(RoomEvent, frozen=True, tag="room.made_solo"):
    """The room is one player's alone, and so is its replay until `private_until`."""

    private_until: Millis


MatchEvent: TypeAlias = MatchOpened | MatchEnded | ReplaySaved | Paused | TimeGivenBack
SeatEvent: TypeAlias = (
    Linked | Unlinked | Disconnected | Claimed | ClaimAllowed | ClaimDropped | SeatTaken
)
CompanyEvent: TypeAlias = (
    Joined
    | Departed
    | HostChanged
    | Locked
    | CodeHidden
    | DictionaryPinned
    | MadeSolo
    | Voted
    | CalledOff
)
AnyRoomEvent: TypeAlias = MatchEvent | SeatEvent | CompanyEvent
