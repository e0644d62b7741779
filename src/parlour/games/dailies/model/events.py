"""What can happen in a go. With Wobble's events, this is the stored format."""

from datetime import date
from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.games.dailies.model.puzzle import Charge, Part, Puzzle, PuzzleKind
from parlour.games.daily import BoardClosed
from parlour.games.game import Event
from parlour.games.table import PlayerId
from parlour.games.wobble.chase import ChaseEvent
from parlour.millis import Millis

Ending: TypeAlias = Literal["solved", "out_of_guesses", "resigned", "wrong_accusation", "escaped"]


class Result(Struct, frozen=True, kw_only=True):
    """How a ranked game went: all that a leaderboard needs, and nothing that spoils it."""

    won: bool
    cracked: int
    guesses: int
    millis: Millis


class Began(Event, frozen=True, kw_only=True, tag="began"):
    kind: PuzzleKind
    day: date
    puzzle: Puzzle
    player: PlayerId
    ranked: bool
    at: Millis


class Suspected(Event, frozen=True, kw_only=True, tag="suspected"):
    part: Part
    word: str


class Accused(Event, frozen=True, kw_only=True, tag="accused"):
    charge: Charge


class Finished(Event, frozen=True, kw_only=True, tag="finished"):
    ending: Ending
    result: Result


DailyEvent: TypeAlias = Began | BoardClosed | Suspected | Accused | Finished | ChaseEvent
