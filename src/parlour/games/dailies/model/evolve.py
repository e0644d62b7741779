"""The state of a go after each event."""

from msgspec.structs import replace

from parlour.games.crossword.board import Board
from parlour.games.crossword.equipment import shared
from parlour.games.crossword.model.events import CrosswordEvent
from parlour.games.crossword.model.state import Crossword
from parlour.games.dailies.model.events import Accused, Began, DailyEvent, Finished, Suspected
from parlour.games.dailies.model.puzzle import Spread
from parlour.games.dailies.model.state import Go
from parlour.games.daily import BoardClosed
from parlour.games.wobble.chase import ChaseState, begin_chase, evolve_chase


def evolve(go: Go, event: DailyEvent) -> Go:
    match event:
        case Began():
            return _begin(event)
        case BoardClosed():
            assert go.began is not None
            return replace(go, began=replace(go.began, ranked=False))
        case Suspected():
            return replace(go, suspects=go.suspects | {event.part: event.word})
        case Accused():
            return replace(go, accusation=event.charge)
        case Finished():
            return replace(go, finished=event)
        case _ if go.chase:
            return _chasing(go, evolve_chase(go.chase, event))
        case _:
            assert isinstance(event, CrosswordEvent), "only a Daily Case has rounds and seats"
            return replace(go, crossword=go.crossword.after(event))


def _begin(began: Began) -> Go:
    puzzle = replace(began.puzzle, equipment=shared(began.puzzle.equipment))
    go = Go(began=replace(began, puzzle=puzzle))
    if isinstance(puzzle, Spread):
        empty = Crossword(Board(puzzle.board), puzzle.equipment)
        return replace(go, crossword=empty.after(puzzle.laid))
    return _chasing(go, begin_chase(puzzle, began.player))


def _chasing(go: Go, chase: ChaseState) -> Go:
    return replace(go, chase=chase, crossword=chase.crossword)
