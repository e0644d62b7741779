"""The figures that a match is played by, as they are stored beside its crossword's equipment."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.games.crossword.model.card_ids import CardId, PowerId
from parlour.games.crossword.town import District

AmountId: TypeAlias = Literal[
    "poison_bonus",
    "transmuted_tiles",
    "rack_size",
    "long_word",
    "long_word_bonus",
    "bomb_bonus",
    "corruption_cap",
    "headline_bonus",
    "extra_word_bonus",
    "methodical_lines",
    "steady_hand_boxes",
    "dragnet_length",
]
Amounts: TypeAlias = dict[AmountId, int]
"""The numbers in the wording of one card's trait and power."""


class CardFigures(Struct, frozen=True, array_like=True):
    """A card's lair or beat, what that pays, and the card's other numbers."""

    district: District
    district_bonus: int
    amounts: Amounts


class Figures(Struct, frozen=True, kw_only=True):
    costs: dict[PowerId, int]
    cards: dict[CardId, CardFigures]
    stalling_passes: int
    """How many of the mastermind's passes in a row can end the game."""
