"""What a level means: the odds of its cases, the pace that it suits, and the rank that it earns.

The head start is the dial. Turned far enough it would only ask for every word to be cracked, so
twice a craftier house takes over and it starts again from lower down.
"""

from bisect import bisect_right
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from parlour.games.wobble.model.casebook import Experience
from parlour.games.wobble.model.options import Options

TOP_LEVEL = 100
FIRST_LEVELS: dict[Experience, float] = {"beginners": 9, "regulars": 30, "experts": 60}

RANKS = ("Cadet", "Constable", "Sergeant", "Inspector", "Superintendent", "Commissioner")
_PROMOTIONS = (12, 22, 38, 55, 75)


class _Band(NamedTuple):
    levels: tuple[int, int]
    head_starts: tuple[int, int]
    distance: int
    """From the head start to the target: about eight rounds of this house's words."""
    ease: float
    """How many of its words fall to the guesses that crack one of the rookie's."""
    options: Options


# Every table gets three guesses, so that a level holds as people come and go.
_CASE = Options(casebook=True, guesses=3, board=13)
_BANDS = (
    _Band((0, 50), (0, 50), 66, 1, _CASE),
    _Band((50, 70), (35, 47), 52, 0.9, replace(_CASE, skill="crafty")),
    _Band((70, TOP_LEVEL), (16, 46), 68, 0.86, replace(_CASE, skill="fiendish", words=2, board=15)),
)

_CARDS_WORTH = 5
"""The head start that the house gives up when its card earns it bonuses too."""

_LEVELS_BY_PACE = {0: -40, 0.183: 12, 0.23: 27.5, 0.39: 66, 0.5: 88, 0.7: 125}
"""For so many cracks a guess against the rookie, the level that is won three times in five.

The middle four are the simulator's novice, casual, keen and sharp teams. The ends run past the
dial's, so that bad luck and good count alike at any level.
"""


def options_at(level: float, played_as: Options) -> Options:
    band = _band(level)
    head_start = round(float(np.interp(level, band.levels, band.head_starts)))
    if played_as.powers:
        head_start = max(head_start - _CARDS_WORTH, 0)
    options = replace(band.options, head_start=head_start, target=head_start + band.distance)
    return options.played_as(played_as)


def level_shown(pace: float, played_at: float) -> float:
    """The level that suits a team which cracked so many words a guess in a case of this level."""
    paces, levels = zip(*_LEVELS_BY_PACE.items(), strict=True)
    return float(np.interp(pace / _band(played_at).ease, paces, levels))


def rank_at(level: float) -> int:
    """An index of `RANKS`."""
    return bisect_right(_PROMOTIONS, level)


def _band(level: float) -> _Band:
    return next(band for band in _BANDS if level <= band.levels[1])
