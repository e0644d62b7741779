"""What the house has to go on for one play."""

from functools import cached_property

from parlour.games.crossword.board import Square
from parlour.games.crossword.search.finder import Play, PlayFinder, Run
from parlour.games.crossword.search.index import WordSet
from parlour.games.crossword.search.slots import Slot, find_slots
from parlour.games.crossword.views.shapes import EMPTY, FACE_DOWN
from parlour.games.crossword.vocabulary import TIERS
from parlour.games.wobble.players.house.held_card import held_card
from parlour.games.wobble.views.shapes import MastermindView, TableView
from parlour.words.lexicon import Lexicon


class Situation:
    """The rack, the places where it could go, and how a word would look to the detectives.

    With `shortest`, a play must make one word of at least that length, and lengthen no other.
    """

    def __init__(
        self,
        public: TableView,
        private: MastermindView,
        lexicon: Lexicon,
        shortest: int | None = None,
    ) -> None:
        self._shortest = shortest
        self.public = public
        self.points = public.letter_points
        self.rack = "".join(tile.letter for tile in private.racks.now)
        self.card = held_card(public, private.racks)
        self.rows = private.hidden_rows
        tier = TIERS[public.options.vocabulary]
        self.finder = PlayFinder(self.rack, self.points, lexicon, tier, private.retired)
        self._summing: dict[tuple[int, int, int], WordSet] = {}

    @cached_property
    def slots(self) -> list[Slot]:
        slots = find_slots(self.rows, len(self.rack), self.finder.bridge)
        return list(filter(self.allows, slots))

    @cached_property
    def proved(self) -> dict[Square, str]:
        """The letters on the board that the team knows."""
        return {
            (row, col): sign.upper()
            for row, signs in enumerate(self.public.board.rows)
            for col, sign in enumerate(signs)
            if sign not in (EMPTY, FACE_DOWN)
        }

    def allows(self, slot: Slot) -> bool:
        return self._shortest is None or slot.stands_alone(self._shortest)

    def bonus(self, play: Play) -> int:
        return self.card.bonus(play) if self.card else 0

    def takings(self, play: Play) -> int:
        """What a play adds to the score, the card's bonus included."""
        return play.points + self.bonus(play)

    def shown(self, slot: Slot) -> str:
        """The letters in a slot that the team knows, and `.` for the rest."""
        return "".join(
            [
                sign if sign == EMPTY else self.proved.get(slot.square(position), EMPTY)
                for position, sign in enumerate(slot.pattern)
            ]
        )

    def fitting(self, shown: str, total: int, blanks: int) -> int:
        """How many words would fit a new sheet with these letters, this sum and so many blanks."""
        index = self.finder.index(len(shown))
        sheet = index.length, total, blanks
        if sheet not in self._summing:
            sums = index.sums(self.points)
            self._summing[sheet] = sums.summing_to(total, blanks, range(index.length))
        return (self._summing[sheet] & index.matching(shown)).bit_count()

    def fitting_like(self, run: Run) -> int:
        """How many words would fit the sheet of a word that a play makes."""
        shown = "".join([self.proved.get(square, EMPTY) for square in run.squares])
        return self.fitting(shown, run.sum, run.blanks)
