"""The map of Calder Wobblers: twelve districts around the purple middle square."""

from functools import lru_cache
from typing import Literal, TypeAlias

District: TypeAlias = Literal["W", "M", "H", "S", "P", "N", "E", "O", "L", "R", "G", "D"]

Town: TypeAlias = tuple[str, ...]
"""A map: a string a row, with each square's district, or `*` for the middle one."""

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

TODAYS_TOWN: Town = (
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


@lru_cache(maxsize=64)
def districts(town: Town, size: int) -> Town:
    """The map, scaled to a board of this side."""
    scaled = [_scale(index, size, len(town)) for index in range(size)]
    return tuple("".join(town[row][col] for col in scaled) for row in scaled)


def _scale(index: int, size: int, map_size: int) -> int:
    # Measuring from the middle rounds halves away from it, which keeps the map symmetrical.
    middle, map_middle = size // 2, map_size // 2
    distance = int(abs(index - middle) * map_middle / middle + 0.5)
    return map_middle + distance if index > middle else map_middle - distance
