"""The night as it is sent."""

from msgspec import Struct

from parlour.games.placing import Placing
from parlour.games.table import PlayerId
from parlour.millis import Millis


class FinishedMatch(Struct, frozen=True, kw_only=True):
    """A match that was played to its end."""

    number: int
    game: str
    replay: str
    placings: tuple[Placing, ...]


class NightStanding(Struct, frozen=True, kw_only=True):
    """A person who has been placed in a match tonight. Equal points share a rank."""

    player: PlayerId
    name: str
    colour: int
    rank: int
    points: int
    gained: int
    """The points of the latest match."""
    played: int
    won: int


class Award(Struct, frozen=True, kw_only=True):
    """Something that a person did tonight, as `text` to follow their name."""

    player: PlayerId
    name: str
    colour: int
    title: str | None
    """Null if it is only a mention, because somebody else did better."""
    text: str


class NightView(Struct, frozen=True, kw_only=True):
    """What the room has played, and how everyone stands."""

    id: str | None
    """Of its page, once a match has finished."""
    matches: tuple[FinishedMatch, ...]
    standings: tuple[NightStanding, ...]
    awards: tuple[Award, ...] | None
    """Null except during the finale."""


class NightPage(Struct, frozen=True, kw_only=True):
    """The answer to `GET /api/nights/ID`."""

    id: str
    ended_at: Millis
    """When its latest match did."""
    matches: tuple[FinishedMatch, ...]
    standings: tuple[NightStanding, ...]
    awards: tuple[Award, ...]
    deleted_replays: tuple[str, ...]
    """Those of its matches' replays that the server no longer keeps."""
