"""Words that have been suggested to the detectives, and not yet tried."""

from collections.abc import Mapping
from typing import Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.game import Event
from parlour.games.table import PlayerId


class Tipped(Event, frozen=True, kw_only=True, tag="tipped"):
    player: PlayerId
    sheet: int
    word: str


class TipBacked(Event, frozen=True, kw_only=True, tag="tip_backed"):
    player: PlayerId
    sheet: int
    word: str
    backed: bool


class TipWithdrawn(Event, frozen=True, kw_only=True, tag="tip_withdrawn"):
    sheet: int
    word: str


TipEvent: TypeAlias = Tipped | TipBacked | TipWithdrawn


class Tip(Struct, frozen=True):
    player: PlayerId
    sheet: int
    word: str
    backers: tuple[PlayerId, ...] = ()


class Tips(Struct, frozen=True, kw_only=True):
    live: Mapping[tuple[int, str], Tip] = {}
    """By sheet and word, the oldest first."""
    sent: Mapping[PlayerId, int] = {}
    """How many each player has sent in this game."""

    def without(self, sheet: int, word: str) -> Self:
        return replace(self, live={k: tip for k, tip in self.live.items() if k != (sheet, word)})

    def after(self, event: TipEvent) -> Self:
        key = event.sheet, event.word
        match event:
            case Tipped(player=player):
                live = {**self.without(*key).live, key: Tip(player, *key)}
                sent = {**self.sent, player: self.sent.get(player, 0) + 1}
                return replace(self, live=live, sent=sent)
            case TipBacked(player=player):
                tip = self.live[key]
                others = tuple(backer for backer in tip.backers if backer != player)
                backers = (*others, player) if event.backed else others
                return replace(self, live={**self.live, key: replace(tip, backers=backers)})
            case TipWithdrawn():
                return self.without(*key)
