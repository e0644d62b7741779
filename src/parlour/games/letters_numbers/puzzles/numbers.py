"""The tiles and the scoring of a numbers round."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Literal, TypeAlias

from parlour.errors import RuleError

Size: TypeAlias = Literal["large", "small"]

TILES = 6
PILES: dict[Size, Counter[int]] = {
    "large": Counter([25, 50, 75, 100]),
    "small": Counter([*range(1, 11)] * 2),
}
TARGETS = range(101, 1000)
LARGEST_NUMBER = 1_000_000
"""The bound on a tile or a target that is given to the solver, and not drawn from the piles."""

_POINTS_WITHIN = {0: 10, 5: 7, 10: 5}


def choices(drawn: Sequence[int]) -> tuple[Size, ...]:
    """The piles that the picker may ask for next."""
    if len(drawn) == TILES:
        return ()
    return tuple(size for size, pile in PILES.items() if pile - Counter(drawn))


def draw(size: Size, drawn: Sequence[int], random: Random) -> int:
    """Take one of the tiles that are left in a pile."""
    return random.choice(list((PILES[size] - Counter(drawn)).elements()))


def points(distance: int) -> int:
    """What a total scores when it is this far from the target."""
    return next((score for within, score in _POINTS_WITHIN.items() if distance <= within), 0)


def check_number(number: int, name: str) -> int:
    """Return `number`, or raise `RuleError` if it could not be a tile or a target."""
    if isinstance(number, bool) or not isinstance(number, int) or not 1 <= number <= LARGEST_NUMBER:
        raise RuleError(
            "bad_numbers", f"{name} must be a whole number from 1 to {LARGEST_NUMBER:,}."
        )
    return number


def check_tiles(tiles: Iterable[int]) -> tuple[int, ...]:
    """Return the tiles, or raise `RuleError` unless they are one to six whole numbers."""
    held = tuple(tiles) if isinstance(tiles, Iterable) else ()
    if not 1 <= len(held) <= TILES:
        raise RuleError("bad_numbers", f"Give from 1 to {TILES} tiles.")
    return tuple(check_number(tile, "Each tile") for tile in held)
