"""Spending charges on a power."""

from collections.abc import Sequence

from parlour.errors import RuleError
from parlour.games.crossword.model.clues import FactClue
from parlour.games.crossword.model.events import ClueGiven
from parlour.games.game import Context, Event
from parlour.games.table import PlayerId
from parlour.games.wobble.model.commands import UsePower
from parlour.games.wobble.model.events import PowerUsed
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.powers.card import SheetPower
from parlour.games.wobble.rules.powers.dealing import require_powers
from parlour.games.wobble.rules.powers.deck import DECK, holders
from parlour.games.wobble.rules.powers.pool import POOL


def use_power(
    state: State, player: PlayerId, command: UsePower, context: Context
) -> Sequence[Event]:
    """Pay for a power and use it.

    Raises `RuleError`, spending nothing, if it is not the player's to use now, costs more than
    their side has, or would do nothing.
    """
    require_powers(state)
    side = state.side_of(player)
    powers = [DECK[card].power for card, holder in holders(state).items() if holder == player]
    if side == "mastermind":
        state.require_turn(player, side)
    else:
        state.require_side(player, side)
        powers += POOL
    power = next((power for power in powers if power.id == command.power), None)
    if power is None:
        raise RuleError("not_your_power", "That power is not on your card.")
    charges, cost = state.cast.charges.of(side), state.figures.costs[power.id]
    if charges < cost:
        raise RuleError("not_enough_charges", f"{power.name} costs {cost}, and you have {charges}.")
    effects = power.use(state, command, context)
    used = PowerUsed(
        player=player,
        side=side,
        power=power.id,
        cost=0 if any(map(_came_up_empty, effects)) else cost,
        sheet=command.sheet if isinstance(power, SheetPower) else None,
        letter=command.letter.upper() if command.letter and power.needs == "letter" else None,
        at=context.now,
    )
    return [used, *effects]


def _came_up_empty(effect: Event) -> bool:
    clue = effect.clue if isinstance(effect, ClueGiven) else None
    return isinstance(clue, FactClue) and not clue.on_file
