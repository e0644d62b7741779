"""How well each kind of computer player plays."""

from typing import NamedTuple

from parlour.words.lexicon import COMMON, EVERYDAY, OBSCURE, WELL_READ


class Ability(NamedTuple):
    vocabulary: int
    """The rarest tier of words that it knows."""
    word_lengths: tuple[int, ...]
    """The longest word that it can spot in a round is one of these, by chance."""
    tiles_used: tuple[int, ...]
    """Likewise, how many of the numbers it can juggle."""
    conundrums: float
    """The share of conundrums that it solves."""
    pace: tuple[float, float]
    """The earliest and the latest that it answers, as parts of the clock."""


STRENGTHS = {
    "beginner": Ability(COMMON, (4, 4, 5, 5, 6), (2, 3, 3), 0.15, (0.6, 0.92)),
    "casual": Ability(EVERYDAY, (5, 6, 6, 7), (3, 3, 4), 0.35, (0.5, 0.9)),
    "expert": Ability(WELL_READ, (6, 7, 8, 8, 9), (4, 4, 5), 0.7, (0.35, 0.8)),
    "perfect": Ability(OBSCURE, (9,), (6,), 1.0, (0.25, 0.55)),
}
