"""Night points.

A match scores from 10 for first place down to 2 for last, and anyone who missed it, or the start
of it, gets at least its average.

So a match is worth the same whether it is a race or a team game, and a missed one neither helps
nor harms. When a team takes on the house, those who had no seat share its fortune.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from parlour.games.placing import Placing

FIRST, LAST = 10, 2


class Points(NamedTuple):
    each: tuple[int, ...]
    """In the order of the placings."""
    average: int


class _Place(NamedTuple):
    rank: int
    won: bool
    side: str | None
    partial: bool
    computer: str | None


def points_of(placings: Sequence[Placing]) -> Points:
    return _points(tuple([(p.rank, p.won, p.side, p.partial, p.computer) for p in placings]))


@lru_cache(maxsize=1024)
def _points(shape: tuple[tuple[int, bool, str | None, bool, str | None], ...]) -> Points:
    places = [_Place(*place) for place in shape]
    earned = [(place, _earned(at, places)) for at, place in enumerate(places)]
    usual = [points for place, points in earned if not place.computer and not place.partial]
    average = _rounded(sum(usual) / len(usual) if usual else (FIRST + LAST) / 2)
    each = (max(points, average) if place.partial else points for place, points in earned)
    return Points(tuple(each), average)


def _earned(at: int, places: Sequence[_Place]) -> int:
    """By the share of one's opponents that one beat, a tie counting half."""
    own = places[at]
    others = (*places[:at], *places[at + 1 :])
    ranks = [other.rank for other in others if own.side is None or other.side != own.side]
    beaten = sum((rank > own.rank) + (rank == own.rank) / 2 for rank in ranks)
    return _rounded(LAST + (FIRST - LAST) * (beaten / len(ranks) if ranks else own.won))


def _rounded(points: float) -> int:
    return int(points + 0.5)
