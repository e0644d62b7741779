"""The characters in play: who holds which card, and what the cards have earned."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.crossword.model.card_ids import CardId
from parlour.games.crossword.model.events import Laid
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


class Trace(Struct, frozen=True):
    """A sheet whose new tiles came from a rack that the team had seen."""

    sheet: int
    positions: tuple[int, ...]
    letters: str
    """The scoring letters that were on that rack."""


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
    foreseen: Mapping[int, str] = {}
    """The glimpsed racks that are known to be as they were, by their rounds' numbers modulo 2."""
    traces: tuple[Trace, ...] = ()

    def without(self, player: PlayerId) -> Self:
        held = dict(self.detectives)
        if card := held.pop(player, None):
            return replace(self, detectives=held, given_up={**self.given_up, player: card})
        return self

    def after_play(self, laid: Laid, first_sheet: int, round_number: int) -> Self:
        foreseen = dict(self.foreseen)
        letters = foreseen.pop(round_number % 2, None)
        traces = list(self.traces)
        if letters is not None:
            new = {tile.square for tile in laid.tiles}
            for sheet, word in enumerate(laid.words, first_sheet):
                positions = tuple(n for n, square in enumerate(word.squares) if square in new)
                traces.append(Trace(sheet, positions, letters))
        return replace(self, glimpse_is_current=False, foreseen=foreseen, traces=tuple(traces))

    def after(self, event: PowerEvent) -> Self:
        match event:
            case CardDealt(detective=str(detective)):
                return replace(self, detectives={**self.detectives, detective: event.card})
            case CardDealt():
                return replace(self, mastermind=event.card)
            case PowerUsed(side="mastermind"):
                charges = self.charges.plus("mastermind", -event.cost)
                foreseen = {} if event.power == "transmute" else self.foreseen
                return replace(self, charges=charges, glimpse_is_current=False, foreseen=foreseen)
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
                racks = {event.round % 2: event.now, (event.round + 1) % 2: event.next}
                # Nobody is told which rack the Spider Queen plays from.
                foreseen = {} if self.mastermind == "spider_queen" else racks
                return replace(self, glimpse=event, glimpse_is_current=True, foreseen=foreseen)
            case GuessLost():
                return self
