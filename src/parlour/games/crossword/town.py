"""The map of Calder Wobblers: twelve districts around the purple middle square."""

from functools import cache
from typing import Literal, TypeAlias

District: TypeAlias = Literal["W", "M", "H", "S", "P", "N", "E", "O", "L", "R", "G", "D"]

DISTRICT_NAMES: dict[District, str] = {
    "W": "Warehouse District",
    "M": "Calder Marsh",
    "H": "Three Hills",
    "S": "West Slums",
    "P": "Precinct 33",
    "N": "City News",
    "E": "East Graveyard",
    "O": "The Morgue",
    "L": "Grand Library",
    "R": "Riverside",
    "G": "Greenlawn",
    "D": "South Docks",
}

_MAP = (
    "WWWWMMMMHHH",
    "WWWWMMMHHHH",
    "WWWPPMMHHHH",
    "SSPPPNNNHEE",
    "SSPPPNNNEEE",
    "SSSOO*LLEEE",
    "SSSOOLLLLEE",
    "RROOOLLLGGG",
    "RRRROOGGGGG",
    "RRRDDDDDGGG",
    "RRDDDDDDDDG",
)


@cache
def districts(size: int) -> tuple[str, ...]:
    """The map scaled to a board of this side: a letter a square, and `*` for the middle one."""
    scaled = [_scale(index, size) for index in range(size)]
    return tuple("".join(_MAP[row][col] for col in scaled) for row in scaled)


def _scale(index: int, size: int) -> int:
    # Measuring from the middle rounds halves away from it, which keeps the map symmetrical.
    middle, map_middle = size // 2, len(_MAP) // 2
    distance = int(abs(index - middle) * map_middle / middle + 0.5)
    return map_middle + distance if index > middle else map_middle - distance
