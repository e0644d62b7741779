"""What a level means: the odds of its cases, the pace that it suits, and the rank that it earns."""

from bisect import bisect_right

from parlour.games.wobble.model.casebook import Experience
from parlour.games.wobble.model.options import Options

RANKS = ("Cadet", "Constable", "Sergeant", "Inspector", "Superintendent", "Commissioner")
_PROMOTIONS = (10, 25, 45, 65, 85)

FIRST_LEVELS: dict[Experience, float] = {"beginners": 5, "regulars": 30, "experts": 70}


def options_at(level: float) -> Options:
    head_start = round(level * 0.6)
    return Options(
        casebook=True, board=13, guesses=3, head_start=head_start, target=head_start + 65
    )


def level_for(pace: float) -> float:
    return min(100, pace * 200)


def rank_at(level: float) -> int:
    """An index of `RANKS`."""
    return bisect_right(_PROMOTIONS, level)
