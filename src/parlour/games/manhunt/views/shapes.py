"""The types of a manhunt's public view. A squad's members also get its own `CrosswordView`."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.games.crossword.views.shapes import CrosswordView
from parlour.games.manhunt.model.events import Result
from parlour.games.manhunt.model.options import Options
from parlour.games.manhunt.model.squad import SquadId
from parlour.games.manhunt.model.state import Bulletin
from parlour.games.table import PlayerView
from parlour.millis import Millis

Status: TypeAlias = Literal["thinking", "done", "away", "arrested", "out"]


class Officer(PlayerView, frozen=True, kw_only=True):
    """A member of a squad, with how many guesses they made and the sheets that they cracked."""

    squad: SquadId
    guesses: int
    cracked: tuple[int, ...]


class SquadView(Struct, frozen=True, kw_only=True):
    """How far a squad has got."""

    id: SquadId
    name: str
    status: Status
    score: int
    spent: int
    guesses_left: int
    cracked: tuple[int, ...]
    tries: tuple[int, ...]
    """How many guesses it has made at each sheet, in the order laid."""


class Muster(Struct, frozen=True, kw_only=True):
    """What a lobby needs to know."""

    can_start: bool
    limits: dict[str, tuple[int, int]]
    """The least and the most of each option that is a range."""


class RaceView(Struct, frozen=True, kw_only=True):
    """The race. It holds no letter until it is over, and never a squad's guesses."""

    players: tuple[Officer, ...]
    options: Options
    lobby: Muster | None
    squads: tuple[SquadView, ...]
    round: int
    deadline: Millis | None
    house: int
    """The score to draw level with."""
    to_beat: int | None
    """The fewest guesses in which an arrest has been made."""
    crossword: CrosswordView
    """The house's words, face down until the end."""
    bulletins: tuple[Bulletin, ...]
    """The latest, oldest first."""
    result: Result | None


class SquadsOwnView(CrosswordView, frozen=True, kw_only=True):
    """The crossword as one squad knows it."""

    squad: SquadId
    guesses_left: int
