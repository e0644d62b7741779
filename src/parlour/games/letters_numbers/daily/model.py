"""A day's puzzle, and a go at it: its state and its events."""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.daily import BoardClosed, DailySitting
from parlour.games.game import Event
from parlour.games.letters_numbers.model.events import Ended
from parlour.games.letters_numbers.model.evolve import evolve as evolve_rounds
from parlour.games.letters_numbers.model.state import State
from parlour.games.letters_numbers.solo.deals import Deal
from parlour.games.letters_numbers.solo.rounds import SoloEvent
from parlour.millis import Millis


class Puzzle(Struct, frozen=True, kw_only=True):
    deals: tuple[Deal, ...]
    seconds: int


class Points(Struct, frozen=True, kw_only=True):
    """How a go went. It leaves out the maximum, which would tell of a nine-letter word."""

    won: bool = True
    """Playing to the end is all that a streak asks."""
    score: int
    millis: Millis
    """On the clock, over all the rounds."""


class Began(Event, frozen=True, tag="began"):
    sitting: DailySitting
    deals: tuple[Deal, ...]


class ClockStopped(Event, frozen=True, tag="clock_stopped"):
    """A round took this long."""

    millis: Millis


GoEvent: TypeAlias = Began | ClockStopped | BoardClosed | SoloEvent | Ended


class Go(Struct, frozen=True, kw_only=True):
    sitting: DailySitting | None = None
    deals: tuple[Deal, ...] = ()
    state: State = State()
    """The game of Letters & Numbers that it is. It holds only the tiles dealt so far."""
    times: tuple[Millis, ...] = ()

    @property
    def result(self) -> Points:
        return Points(score=sum(map(self.state.score, self.state.seats)), millis=sum(self.times))


def evolve(go: Go, event: GoEvent) -> Go:
    match event:
        case Began():
            return replace(go, sitting=event.sitting, deals=event.deals)
        case ClockStopped():
            return replace(go, times=(*go.times, event.millis))
        case BoardClosed():
            assert go.sitting is not None
            return replace(go, sitting=replace(go.sitting, ranked=False))
        case _:
            return replace(go, state=evolve_rounds(go.state, event))
