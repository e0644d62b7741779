"""The part of every view that belongs to the room, whichever game is being played."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.games.game import Phase
from parlour.games.placing import Placing
from parlour.games.table import PlayerId, PlayerView
from parlour.millis import Millis

NoticeKind: TypeAlias = Literal["joined", "left", "removed", "reclaimed", "host", "ended"]


class MomentView(Struct, frozen=True):
    """What a command should carry as its `match`, `round` and `stage`."""

    match: int
    round: int
    stage: str


class ClaimView(Struct, frozen=True):
    """A new device wants a seat that holds secrets, and these players have yet to allow it."""

    player: PlayerId
    waiting_for: tuple[PlayerId, ...]


class NoticeView(Struct, frozen=True):
    """Something that the table is told. `id` rises by one with each."""

    id: int
    kind: NoticeKind
    name: str


class VoteView(Struct, frozen=True):
    """The game that a member would like to play next."""

    player: PlayerId
    game: str


class FinishedMatch(Struct, frozen=True, kw_only=True):
    """A match that was played to its end."""

    number: int
    game: str
    replay: str
    placings: tuple[Placing, ...]


class NightView(Struct, frozen=True):
    """What the room has played, the oldest first."""

    matches: tuple[FinishedMatch, ...]


class RoomView(Struct, frozen=True, kw_only=True):
    """A view on the wire is one object: these fields, the game's public ones, and private ones."""

    game: str
    code: str
    phase: Phase
    moment: MomentView
    host: PlayerId | None
    watchers: tuple[PlayerView, ...]
    """Members who have joined by name but have no seat in the game."""
    locked: bool
    code_hidden: bool
    paused_at: Millis | None
    """While paused, a countdown stands at its deadline less this."""
    dictionary: str
    claims: tuple[ClaimView, ...]
    notices: tuple[NoticeView, ...]
    replay: str | None
    votes: tuple[VoteView, ...]
    night: NightView
