"""What a crossword is played with. A match records its own, so that a release may change it."""

from functools import lru_cache
from typing import TypeVar, cast

from msgspec import Struct, json

from parlour.games.crossword.tiles import TODAYS_TILES, TileSet
from parlour.games.crossword.town import TODAYS_TOWN, Town

_Stored = TypeVar("_Stored", bound=Struct)


class Equipment(Struct, frozen=True, kw_only=True):
    """A crossword's tiles, map and scoring, as they are stored."""

    tile_set: TileSet
    town: Town
    crack_multiplier: int
    """What a crack pays the team, for each point that the word scored."""


TODAYS_EQUIPMENT = Equipment(tile_set=TODAYS_TILES, town=TODAYS_TOWN, crack_multiplier=2)
"""For a new match or puzzle to record. The rules read only what was recorded."""


def shared(stored: _Stored) -> _Stored:
    """An equal value, of which all rooms hold one copy, along with the tables derived from it."""
    return cast(_Stored, _one_copy(type(stored), json.encode(stored)))


@lru_cache(maxsize=16)
def _one_copy(kind: type[Struct], encoded: bytes) -> Struct:
    return json.decode(encoded, type=kind)
