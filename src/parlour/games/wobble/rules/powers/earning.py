"""The bonuses and charges that the cards in play earn. With no cards, there are none."""

from collections.abc import Sequence

from parlour.games.crossword.board import Square
from parlour.games.crossword.marks import MISS
from parlour.games.crossword.model.events import Cracked, Guessed, Laid
from parlour.games.crossword.tiles import Tile
from parlour.games.crossword.town import districts
from parlour.games.wobble.model.events import BonusBanked, ChargesEarned
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.powers.card import Card
from parlour.games.wobble.rules.powers.deck import detective_cards, mastermind_card


def laying_bonuses(state: State, laid: Laid) -> list[BonusBanked]:
    """What the mastermind's card banks for a play: its own bonus, and its lair's."""
    card = mastermind_card(state)
    if card is None:
        return []
    points = card.bonus(laid, state.amounts(card.id))
    own = [BonusBanked(side=card.side, card=card.id, points=points)] if points else []
    squares = [square for word in laid.words for square in word.squares]
    return own + _district_bonuses(state, [card], squares)


def beat_bonuses(state: State, cracked: Cracked) -> list[BonusBanked]:
    sheets = state.crossword.sheets
    squares = [square for number in cracked.sheets for square in sheets[number - 1].squares]
    return _district_bonuses(state, detective_cards(state), squares)


def income(state: State, rack: Sequence[Tile]) -> list[ChargesEarned]:
    """What the mastermind earns by starting a turn with this rack."""
    card = mastermind_card(state)
    if card is None or not (charges := card.income(rack, state.amounts(card.id))):
        return []
    return [ChargesEarned(side="mastermind", charges=charges, card=card.id)]


def charge_for(state: State, guessed: Guessed) -> list[ChargesEarned]:
    """The one charge that a guess earns if it sets off any trigger, or if nothing lands."""
    if not state.options.powers:
        return []
    marks, sheet = guessed.marks, state.crossword.sheets[guessed.sheet - 1]
    cards = detective_cards(state)
    fired = next((c.id for c in cards if c.trigger(marks, sheet, state.amounts(c.id))), None)
    if fired is None and marks.count(MISS) < len(marks):
        return []
    return [ChargesEarned(side="detectives", charges=1, card=fired)]


def _district_bonuses(
    state: State, cards: Sequence[Card], squares: Sequence[Square]
) -> list[BonusBanked]:
    town = districts(state.crossword.equipment.town, state.crossword.board.size)
    touched = {town[row][col] for row, col in squares}
    unclaimed = [(c, state.figures.cards[c.id]) for c in cards if c.id not in state.cast.claimed]
    return [
        BonusBanked(side=card.side, card=card.id, points=figures.district_bonus, for_district=True)
        for card, figures in unclaimed
        if figures.district in touched and figures.district_bonus
    ]
