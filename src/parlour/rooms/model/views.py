"""The part of every view that belongs to the room, whichever game is being played."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.games.game import Phase
from parlour.games.table import PlayerId, PlayerView
from parlour.millis import Millis
from parlour.rooms.model.night.shapes import NightView

NoticeKind: TypeAlias = Literal[
    "joined",
    "left",
    "removed",
    "reclaimed",
    "host",
    "ended",
    "renamed",
    "moved",
    "unlocked",
    "appealed",
    "allowed",
]


class MomentView(Struct, frozen=True):
    """What a command should carry as its `match`, `round` and `stage`."""

    match: int
    round: int
    stage: str


class ClaimView(Struct, frozen=True, omit_defaults=True):
    """A new device wants a guarded seat, and these players have yet to allow it."""

    player: PlayerId
    waiting_for: tuple[PlayerId, ...]
    by_lock: bool = False
    """Whether the seat is guarded only because the room is locked, and holds no secrets."""


class NoticeView(Struct, frozen=True):
    """Something that the table is told. `id` rises by one with each."""

    id: int
    kind: NoticeKind
    name: str


class VoteView(Struct, frozen=True):
    """The game that a member would like to play next."""

    player: PlayerId
    game: str


class DemonstrationView(Struct, frozen=True):
    """The lobby is showing how to play. The game starts by itself at `ends_at`."""

    began_at: Millis
    ends_at: Millis
    on_screen: bool
    """Whether a shared screen was known to be watching when it began."""


class TakeoverView(Struct, frozen=True):
    """Another device held this player's seat, and `sent` these in their name, the oldest first."""

    sent: tuple[str, ...]


class AppealView(Struct, frozen=True):
    """A player would like a refused word to count. `allowed` is null until the host has ruled."""

    player: PlayerId
    word: str
    allowed: bool | None = None


class PackView(Struct, frozen=True):
    """The room's word pack. Its words are answers, so they are not sent."""

    name: str
    size: int


class OwnView(Struct, frozen=True, omit_defaults=True):
    """What the room tells one member alone. Each is sent only while there is something to tell."""

    takeover: TakeoverView | None = None
    appeals: tuple[AppealView, ...] = ()
    """Their own, and for the host, any that is waiting. Such a word may be a secret."""
    allowed_words: tuple[str, ...] = ()
    """For the host."""


class RoomView(Struct, frozen=True, kw_only=True):
    """A view on the wire is one object: these fields, the game's public ones, and private ones."""

    game: str
    code: str
    phase: Phase
    moment: MomentView
    host: PlayerId | None
    absent_host: PlayerId | None
    """While `host` is only standing in, the one who gets the role back."""
    watchers: tuple[PlayerView, ...]
    """Members who have joined by name but have no seat in the game."""
    sitting_out: tuple[PlayerId, ...]
    seen_secrets: tuple[PlayerId, ...]
    """Watchers who have seen too much to play in this match."""
    taken_over: tuple[PlayerId, ...]
    """Seats that another device has taken by name."""
    solo: bool
    """Whether it is one player's alone, with no table to manage."""
    locked: bool
    family: bool
    code_hidden: bool
    paused_at: Millis | None
    """While paused, a countdown stands at its deadline less this."""
    dictionary: str
    pack: PackView | None
    claims: tuple[ClaimView, ...]
    notices: tuple[NoticeView, ...]
    replay: str | None
    votes: tuple[VoteView, ...]
    demonstration: DemonstrationView | None
    night: NightView
