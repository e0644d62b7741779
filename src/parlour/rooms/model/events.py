"""What happens to a room, whichever game is being played. Times here are on the wall clock."""

from typing import TypeAlias

from parlour.games.game import Event
from parlour.games.placing import Feat, Placing
from parlour.games.table import PlayerId
from parlour.millis import Millis
from parlour.rooms.model.night.points import Scorecard
from parlour.rooms.model.state import Company, Pack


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
    feats: tuple[Feat, ...] = ()
    card: Scorecard | None = None


class LinedUp(RoomEvent, frozen=True, tag="room.lined_up"):
    """These persons were there, in a seat, when play began."""

    starters: tuple[PlayerId, ...]


class SecretsSeen(RoomEvent, frozen=True, tag="room.secrets_seen"):
    """These names and devices have been shown the match's secrets."""

    marks: tuple[str, ...]
    side: str | None = None
    """Whose they are, where each team has its own."""


class NightBegan(RoomEvent, frozen=True, tag="room.night_began"):
    """The night has something to show, and so gets a page."""

    id: str


class FinaleShown(RoomEvent, frozen=True, tag="room.finale_shown"):
    shown: bool


class DemonstrationBegan(RoomEvent, frozen=True, tag="room.demonstration_began"):
    ends_at: Millis
    on_screen: bool


class DemonstrationEnded(RoomEvent, frozen=True, tag="room.demonstration_ended"):
    """It ran its course, or was cut short."""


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
    device: str | None = None
    seen_secrets: bool = False
    person: PlayerId | None = None
    """If they have been here before, the id that they first had."""

    side: str | None = None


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


class StoodIn(RoomEvent, frozen=True, tag="room.stood_in"):
    """A player acts as host until the host is back."""

    player: PlayerId


class Renamed(RoomEvent, frozen=True, tag="room.renamed"):
    player: PlayerId
    name: str


class SatOut(RoomEvent, frozen=True, tag="room.sat_out"):
    player: PlayerId
    out: bool


class FamilySet(RoomEvent, frozen=True, tag="room.family_set"):
    on: bool


class Closed(RoomEvent, frozen=True, tag="room.closed"):
    """By the server's owner. Nothing follows it."""


class Claimed(RoomEvent, frozen=True, tag="room.claimed"):
    """A new device asks for a guarded seat."""

    player: PlayerId
    key: str
    device: str | None = None


class ClaimAllowed(RoomEvent, frozen=True, tag="room.claim_allowed"):
    player: PlayerId
    by: PlayerId


class ClaimDropped(RoomEvent, frozen=True, tag="room.claim_dropped"):
    player: PlayerId


class SeatTaken(RoomEvent, frozen=True, tag="room.seat_taken"):
    """Another token now opens this seat: a claimant's, or an earlier one once more."""

    player: PlayerId
    key: str
    device: str | None = None


class DeviceSeen(RoomEvent, frozen=True, tag="room.device_seen"):
    """A seat's holder came back, and said for the first time which device it is."""

    player: PlayerId
    device: str


class SentInTheirName(RoomEvent, frozen=True, tag="room.sent_in_their_name"):
    """A command came from a device that had taken this seat by name."""

    player: PlayerId
    summary: str


class TakeoverNoted(RoomEvent, frozen=True, tag="room.takeover_noted"):
    player: PlayerId


class MoveOffered(RoomEvent, frozen=True, tag="room.move_offered"):
    """The secret with this digest will move the seat. None withdraws the offer."""

    player: PlayerId
    key: str | None


class SeatMoved(RoomEvent, frozen=True, tag="room.seat_moved"):
    """The holder's key gave way to a new device's."""

    player: PlayerId
    key: str
    device: str | None


class KeyGivenUp(RoomEvent, frozen=True, tag="room.key_given_up"):
    """An earlier device agreed that the seat is now a later one's."""

    player: PlayerId
    key: str


class Locked(RoomEvent, frozen=True, tag="room.locked"):
    locked: bool
    by_itself: bool = False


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
    edition: int = 1


class Appealed(RoomEvent, frozen=True, tag="room.appealed"):
    player: PlayerId
    word: str


class WordRuled(RoomEvent, frozen=True, tag="room.word_ruled"):
    """The host allowed a word for this room, or turned it down, or took it back."""

    word: str
    allowed: bool


class PackChosen(RoomEvent, frozen=True, tag="room.pack_chosen"):
    pack: Pack | None


class ReplaySaved(RoomEvent, frozen=True, tag="room.replay_saved"):
    """How format 1 ends a match. Its placings were stored when the database was migrated."""

    id: str


class MadeSolo(RoomEvent, frozen=True, tag="room.made_solo"):
    """The room is one player's alone, and so is its replay until `private_until`."""

    private_until: Millis


MatchEvent: TypeAlias = (
    MatchOpened
    | MatchEnded
    | ReplaySaved
    | Paused
    | TimeGivenBack
    | LinedUp
    | SecretsSeen
    | FinaleShown
    | DemonstrationBegan
    | DemonstrationEnded
)
PresenceEvent: TypeAlias = Linked | Unlinked | Disconnected
ClaimEvent: TypeAlias = (
    Claimed
    | ClaimAllowed
    | ClaimDropped
    | DeviceSeen
    | MoveOffered
    | SentInTheirName
    | TakeoverNoted
)
KeyEvent: TypeAlias = SeatTaken | SeatMoved | KeyGivenUp
MemberEvent: TypeAlias = (
    Joined | Departed | HostChanged | StoodIn | Renamed | SatOut | Voted | CalledOff
)
SettingEvent: TypeAlias = Locked | CodeHidden | FamilySet | MadeSolo | NightBegan | Closed
WordEvent: TypeAlias = DictionaryPinned | Appealed | WordRuled | PackChosen
AnyRoomEvent: TypeAlias = (
    MatchEvent | PresenceEvent | ClaimEvent | KeyEvent | MemberEvent | SettingEvent | WordEvent
)
