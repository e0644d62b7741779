"""The plain search that the solver is checked and timed against."""

from collections.abc import Sequence


def totals_by_subset(tiles: Sequence[int]) -> dict[int, set[int]]:
    """Every total that uses the whole of each subset of the tiles. A subset is a bit mask."""
    totals = {1 << index: {tile} for index, tile in enumerate(tiles)}
    for subset in range(1, 1 << len(tiles)):
        made = totals.setdefault(subset, set())
        part = (subset - 1) & subset
        while part > subset ^ part:
            for a in totals[part]:
                for b in totals[subset ^ part]:
                    high, low = (a, b) if a > b else (b, a)
                    made.add(high + low)
                    made.add(high * low)
                    if high != low:
                        made.add(high - low)
                    if high % low == 0:
                        made.add(high // low)
            part = (part - 1) & subset
    return totals


def nearest_distance(tiles: Sequence[int], target: int) -> int:
    return min(abs(total - target) for total in set().union(*totals_by_subset(tiles).values()))
