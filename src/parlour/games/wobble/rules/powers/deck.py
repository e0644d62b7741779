"""The twelve cards, and which of them are in play."""

from parlour.games.crossword.model.card_ids import CardId
from parlour.games.table import PlayerId
from parlour.games.wobble.model.equipment import Amounts
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.powers.card import Card, DetectiveCard, MastermindCard
from parlour.games.wobble.rules.powers.detectives import DETECTIVES
from parlour.games.wobble.rules.powers.masterminds import MASTERMINDS

MASTERMIND_CARDS = {card.id: card for card in MASTERMINDS}
HOUSE_CARDS = [card.id for card in MASTERMINDS if not card.chooses_rack]
DETECTIVE_CARDS = {card.id: card for card in DETECTIVES}
DECK: dict[CardId, Card] = {**MASTERMIND_CARDS, **DETECTIVE_CARDS}


def mastermind_card(state: State) -> MastermindCard | None:
    return MASTERMIND_CARDS[state.cast.mastermind] if state.cast.mastermind else None


def mastermind_amounts(state: State) -> Amounts:
    """The numbers on the mastermind's card: none, if there is no card."""
    return state.amounts(state.cast.mastermind) if state.cast.mastermind else {}


def detective_cards(state: State) -> list[DetectiveCard]:
    return [DETECTIVE_CARDS[card] for card in state.cast.detectives.values()]


def holders(state: State) -> dict[CardId, PlayerId]:
    """Who holds each card that is in play, the mastermind's first."""
    chair = {state.cast.mastermind: state.seats.chair} if state.cast.mastermind else {}
    return chair | {card: player for player, card in state.cast.detectives.items()}
