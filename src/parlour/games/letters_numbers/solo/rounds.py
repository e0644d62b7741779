"""A round for one, by the table's own rules, but with no picking and nobody to wait for.

A game that is built on this seats its player and calls `start`. It then calls `deal` whenever
`wants_deal`, and otherwise leaves the round to `decide` and `reveal`.
"""

from typing import TypeAlias

from parlour.errors import RuleError
from parlour.games.game import Context
from parlour.games.letters_numbers.model import events
from parlour.games.letters_numbers.model.commands import Answer, AnyCommand, Buzz, Ready, Unready
from parlour.games.letters_numbers.model.events import AnyEvent
from parlour.games.letters_numbers.model.state import State
from parlour.games.letters_numbers.rules import advance as at_a_table
from parlour.games.letters_numbers.rules.decide import decide as decide_at_a_table
from parlour.games.letters_numbers.rules.tiles.dealing import start_clock
from parlour.games.letters_numbers.solo.deals import Deal
from parlour.games.table import PlayerId

SoloEvent: TypeAlias = (
    events.OptionsSet
    | events.Seated
    | events.Started
    | events.RoundOpened
    | events.TilesSet
    | events.ConundrumDealt
    | events.ClockStarted
    | events.Answered
    | events.Readied
    | events.Revealed
)
"""Those of the table's events that can happen to somebody playing alone, short of an ending."""


def start(state: State, tiles: Deal, context: Context) -> list[AnyEvent]:
    return [events.Started(state.options.plan), *deal(state, tiles, context)]


def wants_deal(state: State) -> bool:
    """Whether the player has finished with a reveal."""
    return state.round is not None and state.round.stage == "reveal" and bool(state.round.ready)


def deal(state: State, tiles: Deal, context: Context) -> list[AnyEvent]:
    """The tiles and the clock come in one step, so there is no looking before it runs."""
    opened = events.RoundOpened(tiles.kind, state.seats, None, context.now)
    return [opened, tiles.event(), start_clock(state, context)]


def decide(state: State, player: PlayerId, command: AnyCommand, context: Context) -> list[AnyEvent]:
    match command:
        case Answer() | Buzz() | Unready():
            return decide_at_a_table(state, player, command, context)
        case Ready():
            # A host who did not wait would open a round of the table's, with tiles to pick.
            return decide_at_a_table(state, player, Ready(wait=True), context)
        case _:
            raise RuleError("already_started", "These rounds deal themselves, and have no options.")


def reveal(state: State, context: Context) -> list[AnyEvent]:
    """End the round if the player is done or its time is up, whether or not they are there."""
    is_thinking = state.round is not None and state.round.stage == "thinking"
    return at_a_table.advance(state, context) if is_thinking else []
