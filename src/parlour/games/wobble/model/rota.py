"""Whose turn it is to have a seat."""

from collections.abc import Sequence
from typing import Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.game import Event
from parlour.games.table import PlayerId


class RotaKept(Event, frozen=True, kw_only=True, tag="rota_kept"):
    """Who has had a seat in the room's earlier games, the latest last.

    `last_team` is empty unless those detectives have just finished one.
    """

    served: tuple[PlayerId, ...]
    last_team: tuple[PlayerId, ...]


class RotaTurned(Event, frozen=True, kw_only=True, tag="rota_turned"):
    """The last team made way for the deputies, or was given its seats back."""

    turned: bool


RotaEvent: TypeAlias = RotaKept | RotaTurned


class Rota(Struct, frozen=True, kw_only=True):
    served: tuple[PlayerId, ...] = ()
    last_team: tuple[PlayerId, ...] = ()
    turned: bool = False

    def place_in_queue(self, player: PlayerId) -> int:
        """Lowest for those who have never had a seat, and then for the longest without one."""
        return self.served.index(player) if player in self.served else -1

    def serving(self, players: Sequence[PlayerId]) -> Self:
        """With these at the back of the queue."""
        others = (each for each in self.served if each not in players)
        return replace(self, served=(*others, *players))

    def after(self, event: RotaEvent) -> Self:
        if isinstance(event, RotaKept):
            return replace(self, served=event.served, last_team=event.last_team)
        return replace(self, turned=event.turned)
