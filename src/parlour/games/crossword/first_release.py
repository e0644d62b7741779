"""The equipment of every match and puzzle that records none.

This is part of the stored format. Never change it, and never work it out from today's tables.
"""

from parlour.games.crossword.equipment import Equipment, shared
from parlour.games.crossword.tiles import Supply, TileSet

_TILES = TileSet(
    points={
        "A": 0, "E": 0, "I": 0, "O": 0, "U": 0, "N": 0, "R": 0, "S": 0, "T": 0, "?": 0,
        "D": 1, "L": 1, "C": 2, "G": 2, "H": 2, "M": 2, "P": 2, "B": 3, "Y": 3,
        "F": 4, "K": 4, "W": 4, "V": 5, "X": 7, "J": 8, "Z": 8, "Q": 9,
    },
    supply=Supply(
        plain="??AAACCDDEEEEFGGHHIIIJKLLMMNNNOOOPQRRRRSSTTTTUUUVWYZ",
        bomb="AAEEBBOOTTMX",
        blackmail="AEEIILLRRKCW",
        poison="EEIIOPPNNSVH",
        money="AAEOUDDGSSYF",
    ),
    rack_size=7,
)  # fmt: skip
_TOWN = (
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

FIRST_EQUIPMENT = shared(Equipment(tile_set=_TILES, town=_TOWN, crack_multiplier=2))
