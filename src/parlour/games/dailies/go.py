"""Everything about one go at a puzzle, secrets included."""

from functools import reduce
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.dailies.events import Accused, Began, DailyEvent, Ending, Finished
from parlour.games.dailies.puzzle import Charge, Mystery, Spread
from parlour.games.game import Moment, Result
from parlour.games.wobble import evolution
from parlour.games.wobble.board import Board
from parlour.games.wobble.crossword.crossword import Crossword
from parlour.games.wobble.crossword.events import CrosswordEvent
from parlour.games.wobble.events import OptionsSet, Scripted, Seated, Started, WobbleEvent
from parlour.games.wobble.state import State
from parlour.millis import Millis

WITNESSES_NEEDED = 2


class Go(Struct, frozen=True, kw_only=True):
    began: Began | None = None
    crossword: Crossword = Crossword(Board(0))
    chase: State | None = None
    """The game of Wobble that a Daily Case is. `crossword` is then its crossword."""
    accusation: Charge | None = None
    finished: Finished | None = None

    @property
    def spread(self) -> Spread | None:
        return self.began.puzzle if self.began and isinstance(self.began.puzzle, Spread) else None

    @property
    def mystery(self) -> Mystery | None:
        return self.spread.mystery if self.spread else None

    @property
    def cracked(self) -> int:
        return sum(sheet.cracked for sheet in self.crossword.sheets)

    @property
    def guesses_used(self) -> int:
        return sum(len(sheet.guesses) for sheet in self.crossword.sheets)

    @property
    def guesses_left(self) -> int:
        """In the whole go, or in a Daily Case, in this round."""
        if self.spread:
            return self.spread.guesses - self.guesses_used
        return self.chase.round.guesses_left if self.chase else 0

    @property
    def can_accuse(self) -> bool:
        has_grounds = self.cracked >= WITNESSES_NEEDED or not self.guesses_left
        return self.mystery is not None and self.finished is None and has_grounds

    def moment(self) -> Moment:
        if self.chase:
            return self.chase.moment()
        if self.began is None:
            return Moment("lobby")
        return Moment("over", 1) if self.finished else Moment("playing", 1, "detectives")

    def finish(self, ending: Ending, now: Millis) -> Finished:
        assert self.began is not None
        result = Result(
            won=ending == "solved",
            cracked=self.cracked,
            guesses=self.guesses_used,
            millis=max(0, now - self.began.at),
        )
        return Finished(ending=ending, result=result)

    def after(self, event: DailyEvent) -> Self:
        match event:
            case Began(puzzle=Spread() as spread):
                crossword = Crossword(Board(spread.board)).after(spread.laid)
                return replace(self, began=event, crossword=crossword)
            case Began(puzzle=puzzle):
                assert not isinstance(puzzle, Spread)
                return replace(self, began=event)._chasing(
                    OptionsSet(options=puzzle.options),
                    Scripted(plays=puzzle.plays),
                    Seated(player=event.player, place="detective"),
                    Started(first=(), second=()),
                )
            case Accused():
                return replace(self, accusation=event.charge)
            case Finished():
                return replace(self, finished=event)
            case _ if self.spread and isinstance(event, CrosswordEvent):
                return replace(self, crossword=self.crossword.after(event))
            case _:
                return self._chasing(event)

    def _chasing(self, *events: WobbleEvent) -> Self:
        chase = reduce(evolution.evolve, events, self.chase or State())
        return replace(self, chase=chase, crossword=chase.crossword)
