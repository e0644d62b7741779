"""What can happen in a go. With Wobble's events, this is the stored format."""

from datetime import date
from typing import Literal, TypeAlias

from parlour.games.dailies.model.puzzle import Charge, Kind, Puzzle
from parlour.games.game import Event, Result
from parlour.games.table import PlayerId
from parlour.games.wobble.chase import ChaseEvent
from parlour.millis import Millis

Ending: TypeAlias = Literal["solved", "out_of_guesses", "resigned", "wrong_accusation", "escaped"]


class Began(Event, frozen=True, kw_only=True, tag="began"):
    kind: Kind
    day: date
    puzzle: Puzzle
    player: PlayerId
    ranked: bool
    at: Millis


class Accused(Event, frozen=True, kw_only=True, tag="accused"):
    charge: Charge


class Finished(Event, frozen=True, kw_only=True, tag="finished"):
    ending: Ending
    result: Result


DailyEvent: TypeAlias = Began | Accused | Finished | ChaseEvent
