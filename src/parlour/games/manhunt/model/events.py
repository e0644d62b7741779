"""What can happen in a manhunt. This is the stored format."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.games.crossword.equipment import Equipment
from parlour.games.crossword.model.events import Cracked, Guessed, Laid, Uncovered
from parlour.games.game import Event
from parlour.games.manhunt.model.options import Options
from parlour.games.manhunt.model.squad import Absence, SquadId
from parlour.games.table import PlayerId
from parlour.millis import Millis

Ending: TypeAlias = Literal["arrested", "escaped"]


class Place(Struct, frozen=True, kw_only=True):
    """Where a squad finished."""

    squad: SquadId
    rank: int
    won: bool
    score: int
    """After no more guesses than the winning arrest took, unless it made an arrest of its own."""


class Result(Struct, frozen=True, kw_only=True):
    """How a manhunt came out."""

    ending: Ending
    places: tuple[Place, ...]
    """The best first."""


class Equipped(Event, frozen=True, kw_only=True, tag="equipped"):
    equipment: Equipment
    board: int


class OptionsSet(Event, frozen=True, kw_only=True, tag="options_set"):
    options: Options


class Remembered(Event, frozen=True, kw_only=True, tag="remembered"):
    """What the room's earlier manhunts hand on: their words, and each player's run of games."""

    words: tuple[str, ...]
    streaks: dict[PlayerId, int]


class Enlisted(Event, frozen=True, kw_only=True, tag="enlisted"):
    player: PlayerId
    squad: SquadId
    chosen: bool = False


class Discharged(Event, frozen=True, kw_only=True, tag="discharged"):
    player: PlayerId


class Started(Event, frozen=True, kw_only=True, tag="started"):
    squads: tuple[SquadId, ...]


class RoundBegan(Event, frozen=True, kw_only=True, tag="round_began"):
    """Every squad that is still chasing has its guesses. The house's word comes next."""

    deadline: Millis


class Tried(Event, frozen=True, kw_only=True, tag="tried"):
    """A squad's guess, and all that it cracked."""

    squad: SquadId
    guess: Guessed
    cracks: tuple[Cracked, ...]


class Forfeited(Event, frozen=True, kw_only=True, tag="forfeited"):
    """A squad's remaining guesses were passed by `player`, or with none, were left unmade."""

    squad: SquadId
    player: PlayerId | None = None
    absence: Absence | None = None


class LastCall(Event, frozen=True, kw_only=True, tag="last_call"):
    """Only squads that have dropped out are left, and have `until` then. None if one is back."""

    until: Millis | None


class Arrested(Event, frozen=True, kw_only=True, tag="arrested"):
    squad: SquadId
    player: PlayerId


class Ended(Event, frozen=True, kw_only=True, tag="ended"):
    result: Result


ManhuntEvent: TypeAlias = (
    Equipped
    | OptionsSet
    | Remembered
    | Enlisted
    | Discharged
    | Started
    | RoundBegan
    | Laid
    | Tried
    | Forfeited
    | LastCall
    | Arrested
    | Uncovered
    | Ended
)
