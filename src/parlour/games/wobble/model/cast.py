"""The characters in play: who holds which card, and what the cards have earned."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.crossword.model.card_ids import CardId
from parlour.games.crossword.model.sides import Tally
from parlour.games.table import PlayerId
from parlour.games.wobble.model.events import (
    BonusBanked,
    CardDealt,
    ChargesEarned,
    GuessLost,
    PowerEvent,
    PowerUsed,
    RacksSeen,
)


class Cast(Struct, frozen=True, kw_only=True):
    """Without powers it stays empty."""

    mastermind: CardId | None = None
    """The card belongs to the chair, whoever is in it."""
    detectives: Mapping[PlayerId, CardId] = {}
    given_up: Mapping[PlayerId, CardId] = {}
    """The card that each former detective last held."""
    charges: Tally = Tally()
    bonuses: Tally = Tally()
    claimed: frozenset[CardId] = frozenset()
    """The cards whose lair or beat has paid."""
    glimpse: RacksSeen | None = None
    glimpse_is_current: bool = False
    """Whether nothing that could change the racks has happened in public since the glimpse."""

    def without(self, player: PlayerId) -> Self:
        held = dict(self.detectives)
        if card := held.pop(player, None):
            return replace(self, detectives=held, given_up={**self.given_up, player: card})
        return self

    def after(self, event: PowerEvent) -> Self:
        match event:
            case CardDealt(detective=str(detective)):
                return replace(self, detectives={**self.detectives, detective: event.card})
            case CardDealt():
                return replace(self, mastermind=event.card)
            case PowerUsed(side="mastermind"):
                charges = self.charges.plus("mastermind", -event.cost)
                return replace(self, charges=charges, glimpse_is_current=False)
            case PowerUsed():
                charges = self.charges.plus("detectives", -event.cost)
                return replace(self, charges=charges.plus("mastermind", event.cost))
            case ChargesEarned():
                return replace(self, charges=self.charges.plus(event.side, event.charges))
            case BonusBanked():
                claimed = self.claimed | {event.card} if event.for_district else self.claimed
                bonuses = self.bonuses.plus(event.side, event.points)
                return replace(self, bonuses=bonuses, claimed=claimed)
            case RacksSeen():
                return replace(self, glimpse=event, glimpse_is_current=True)
            case GuessLost():
                return self
