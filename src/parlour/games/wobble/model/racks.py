"""The mastermind's secrets: two racks, the bag, and a word laid ahead."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from parlour.errors import RuleError
from parlour.games.crossword.board import LaidTile
from parlour.games.crossword.tiles import BLANK, Tile, without
from parlour.games.wobble.model.events import (
    Drew,
    RackEvent,
    RacksSwitched,
    Staged,
    StagingRefused,
    TileBlanked,
    TilesExchanged,
    TilesSpun,
)


class Racks(Struct, frozen=True, kw_only=True):
    now: tuple[Tile, ...] = ()
    next: tuple[Tile, ...] = ()
    bag: tuple[Tile, ...] = ()
    """In no telling order: each draw is made by chance when it is needed."""
    staged: Staged | None = None
    staging_refused: StagingRefused | None = None

    def switched(self) -> Self:
        return replace(self, now=self.next, next=self.now)

    def unstaged(self) -> Self:
        return replace(self, staged=None, staging_refused=None)

    def laying(self, tiles: Sequence[LaidTile]) -> Self:
        return replace(self.unstaged(), now=without(self.now, (laid.tile for laid in tiles)))

    def after(self, event: RackEvent) -> Self:
        match event:
            case Drew(tiles=tiles):
                return replace(self, now=self.now + tiles, bag=without(self.bag, tiles))
            case RacksSwitched():
                return self.switched()
            case Staged():
                return replace(self, staged=event if event.tiles else None)
            case StagingRefused():
                return replace(self, staged=None, staging_refused=event)
            case TilesExchanged(returned=returned, drawn=drawn):
                now, bag = without(self.now, returned), without(self.bag, drawn)
                return replace(self, now=now + drawn, bag=bag + returned)
            case TileBlanked(tile=tile):
                return replace(self, now=_swap(self.now, tile, Tile(BLANK)))
            case TilesSpun(from_now=out, from_next=back):
                return replace(
                    self, now=_swap(self.now, out, back), next=_swap(self.next, back, out)
                )


def tile_at(rack: Sequence[Tile], slot: int) -> Tile:
    """The tile in a slot of a rack. Raises `RuleError` if there is no such slot."""
    if not 0 <= slot < len(rack):
        raise RuleError("not_on_rack", f"The rack has {len(rack)} tiles, in slots counted from 0.")
    return rack[slot]


def _swap(rack: tuple[Tile, ...], old: Tile, new: Tile) -> tuple[Tile, ...]:
    slot = rack.index(old)
    return (*rack[:slot], new, *rack[slot + 1 :])
