"""Dealing the cards, and swapping them in the lobby."""

from collections.abc import Sequence
from random import Random

from parlour.errors import RuleError
from parlour.games.crossword.model.card_ids import CardId
from parlour.games.game import Event
from parlour.games.table import PlayerId, Table
from parlour.games.wobble.model.commands import ChooseCard
from parlour.games.wobble.model.events import CardDealt
from parlour.games.wobble.model.names import HOUSE
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.powers.deck import (
    DECK,
    DETECTIVE_CARDS,
    HOUSE_CARDS,
    MASTERMIND_CARDS,
    holders,
)


def deal(state: State, random: Random) -> Sequence[Event]:
    """Deal a free card to the first seat that lacks one."""
    if not state.options.powers or state.phase == "over":
        return ()
    cast = state.cast
    if state.phase == "lobby" and cast.mastermind not in (allowed := _for_chair(state)):
        return [CardDealt(card=random.choice(allowed))]
    for detective in state.seats.detectives:
        if detective not in cast.detectives:
            free = [card for card in DETECTIVE_CARDS if card not in cast.detectives.values()]
            # Standing up and sitting down again must not be a way to change cards mid-game.
            former = cast.given_up.get(detective)
            card = former if former in free else random.choice(free)
            return [CardDealt(card=card, detective=detective)]
    return ()


def choose_card(
    state: State, player: PlayerId, choice: ChooseCard, table: Table
) -> Sequence[Event]:
    """Swap a seat's card. Raises `RuleError` unless the new one is free, and fit for that seat."""
    require_powers(state)
    state.moment().require("lobby")
    seat, card = choice.player or player, DECK[choice.card]
    if seat != player:
        table.require_host(player)
        member = table.find(seat)
        if member is not None and not member.computer:
            raise RuleError("not_your_card", "People choose their own cards.")
    if seat != state.seats.chair and seat not in state.seats.detectives:
        raise RuleError("not_seated", "Only a seat at the table has a card.")
    if card.side != state.side_of(seat):
        raise RuleError("wrong_side", f"{card.name} plays for the other side.")
    if holders(state).get(card.id, seat) != seat:
        raise RuleError("card_taken", f"Somebody else holds {card.name}.")
    if card.side == "detectives":
        return [CardDealt(card=card.id, detective=seat)]
    if card.id not in _for_chair(state):
        when = " in this case" if state.case else ""
        raise RuleError("not_for_house", f"The house does not play {card.name}{when}.")
    return [CardDealt(card=card.id)]


def require_powers(state: State) -> None:
    """Raise `RuleError` unless the table plays with character powers."""
    if not state.options.powers:
        raise RuleError("powers_off", "Character powers are switched off.")


def _for_chair(state: State) -> list[CardId]:
    if state.case:
        return [state.case.villain]
    return list(HOUSE_CARDS if state.seats.chair == HOUSE else MASTERMIND_CARDS)
