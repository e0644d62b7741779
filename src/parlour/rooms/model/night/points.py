"""Night points.

A match scores from 10 for first place down to 2 for last, and anyone who missed it, or the start
of it, gets at least its average.

So a match is worth the same whether it is a race or a team game, and a missed one neither helps
nor harms. When a team takes on the house, those who had no seat share its fortune.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec import Struct

from parlour.games.placing import Placing
from parlour.games.table import PlayerId

FIRST, LAST = 10, 2


class Scorecard(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A match's night points. They are stored, so a change to the rule rescores nothing.

    They go to *persons*: someone who leaves and comes back is still the id that they first had.
    """

    points: Mapping[PlayerId, int]
    """For everyone who began it, or was in the room at its end."""
    average: int
    persons: Mapping[PlayerId, PlayerId] = {}
    """Who each placed player is, where that is not their own id."""


def scorecard(
    placings: Sequence[Placing],
    persons: Mapping[PlayerId, PlayerId],
    starters: Collection[PlayerId] = (),
    present: Iterable[PlayerId] = (),
) -> Scorecard:
    """Score a match. One of its `starters` who has no placing gave up, and so came last."""
    people = [(each, _earned(each, placings)) for each in placings if each.computer is None]
    usual = [points for placing, points in people if not placing.partial]
    average = _rounded(sum(usual) / len(usual) if usual else (FIRST + LAST) / 2)
    placed = {
        persons.get(placing.player, placing.player): max(points, average * placing.partial)
        for placing, points in people
    }
    return Scorecard(
        points=dict.fromkeys(present, average) | dict.fromkeys(starters, LAST) | placed,
        average=average,
        persons={each.player: persons[each.player] for each in placings if each.player in persons},
    )


def _earned(own: Placing, placings: Sequence[Placing]) -> int:
    """Short of winning, it goes by the share of opponents beaten, a tie counting half."""
    opponents = [
        each for each in placings if each is not own and (not own.side or each.side != own.side)
    ]
    if own.won or not opponents:
        return FIRST if own.won else LAST
    beaten = sum((each.rank > own.rank) + (each.rank == own.rank) / 2 for each in opponents)
    return _rounded(LAST + (FIRST - LAST) * beaten / len(opponents))


def _rounded(points: float) -> int:
    return int(points + 0.5)
