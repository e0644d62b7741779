"""Everything about one go at a puzzle, secrets included."""

from msgspec import Struct

from parlour.games.crossword.board import Board
from parlour.games.crossword.first_release import FIRST_EQUIPMENT
from parlour.games.crossword.model.state import Crossword
from parlour.games.dailies.model.events import Began, Ending, Finished, Result
from parlour.games.dailies.model.puzzle import Charge, Mystery, Part, Spread
from parlour.games.game import Moment
from parlour.games.wobble.chase import ChaseState
from parlour.millis import Millis


class Go(Struct, frozen=True, kw_only=True):
    began: Began | None = None
    crossword: Crossword = Crossword(Board(0), FIRST_EQUIPMENT)
    chase: ChaseState | None = None
    """The game of Wobble that a Daily Case is. `crossword` is then its crossword."""
    suspects: dict[Part, str] = {}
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
        if self.mystery is None or self.finished:
            return False
        return self.cracked >= self.mystery.witnesses_needed or not self.guesses_left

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
