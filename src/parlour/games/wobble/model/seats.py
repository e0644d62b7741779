"""Who sits where."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.table import PlayerId
from parlour.games.wobble.model.events import (
    ChairChanged,
    Seated,
    SeatEvent,
    Unseated,
)
from parlour.games.wobble.model.names import HOUSE

MAX_DETECTIVES = 4
MAX_DEPUTIES = 40


class Seats(Struct, frozen=True, kw_only=True):
    chair: PlayerId = HOUSE
    owner: PlayerId | None = None
    """The person who took the chair, and so the only one who can have seen the racks."""
    detectives: tuple[PlayerId, ...] = ()
    waiting: tuple[PlayerId, ...] = ()
    watchers: tuple[PlayerId, ...] = ()
    """Members who chose to watch, and so are not given a seat that comes free."""

    @property
    def team(self) -> tuple[PlayerId, ...]:
        """Everyone with a detective's seat, playing or waiting."""
        return self.detectives + self.waiting

    @property
    def free(self) -> int:
        return MAX_DETECTIVES - len(self.team)

    @property
    def placed(self) -> tuple[PlayerId, ...]:
        """Every member who has a seat, or has chosen to have none."""
        return self.team + self.watchers + ((self.owner,) if self.owner else ())

    def after(self, event: SeatEvent) -> Self:
        match event:
            case Seated():
                return self._without(event.player)._seating(event)
            case Unseated():
                return self._without(event.player)
            case ChairChanged():
                returning = self.owner if event.change == "returned" else None
                return replace(self, chair=returning or HOUSE)

    def _seating(self, seated: Seated) -> Self:
        match seated.place:
            case "mastermind":
                return replace(self, chair=seated.player, owner=seated.player)
            case "detective":
                return replace(self, detectives=(*self.detectives, seated.player))
            case "waiting":
                return replace(self, waiting=(*self.waiting, seated.player))
            case "watcher":
                return replace(self, watchers=(*self.watchers, seated.player))

    def _without(self, player: PlayerId) -> Self:
        if player == self.owner:
            return replace(self, chair=HOUSE, owner=None)
        detectives, waiting, watchers = (
            tuple(other for other in group if other != player)
            for group in (self.detectives, self.waiting, self.watchers)
        )
        return replace(self, detectives=detectives, waiting=waiting, watchers=watchers)
