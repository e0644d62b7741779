"""A review as it is sent."""

from typing import Literal

from msgspec import Struct

from parlour.games.crossword.vocabulary import Vocabulary
from parlour.games.table import PlayerId


class Oversight(Struct, frozen=True, kw_only=True):
    """Why a guess could not have been the answer, and a sentence that says so."""

    source: Literal["mark", "square", "ruled_out", "sum", "clue", "dictionary"]
    text: str


class GuessReview(Struct, frozen=True, kw_only=True):
    """One guess, judged on what the table showed when it was made."""

    sheet: int
    player: PlayerId
    word: str
    marks: str
    before: int
    after: int
    """How many words fitted the sheet before and after. A crack leaves 1."""
    vocabulary: Vocabulary
    """The words that were counted: the house's, or a wider list if the answer is not among them."""
    ignored: Oversight | None
    """Null if the guess could have been the answer."""
    best: str
    """The guess that would have left the fewest words on average; `word`, if none beats it."""
    expected: float
    best_expected: float
    """How many words `word` and `best` leave on average, counting a crack as none."""


class Review(Struct, frozen=True):
    """Every guess of a game, in the order made."""

    guesses: tuple[GuessReview, ...]
