"""What each command and draft makes happen, and when it is refused."""

from collections.abc import Mapping, Sequence
from typing import Any

from parlour.errors import RuleError
from parlour.games.commands import Again, SetOptions, Start
from parlour.games.crossword.model.commands import Guess, Pass
from parlour.games.crossword.rules.aids import add_up
from parlour.games.crossword.rules.guessing import judge_guess
from parlour.games.game import Context, Drafted, Event
from parlour.games.table import PlayerId
from parlour.games.wobble.model.commands import (
    ChooseCard,
    Draft,
    Lay,
    LayDraft,
    Seat,
    SwitchRacks,
    UsePower,
    WobbleCommand,
)
from parlour.games.wobble.model.events import (
    HappeningsCounted,
    MastermindPassed,
    OptionsSet,
    Seated,
    Started,
    TeamPassed,
)
from parlour.games.wobble.model.names import HOUSE
from parlour.games.wobble.model.options import Options
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules import laying, seat_changes
from parlour.games.wobble.rules.powers import dealing, earning, spending
from parlour.games.wobble.rules.powers.deck import mastermind_amounts
from parlour.games.wobble.rules.presets import set_options


def create(options: Mapping[str, Any]) -> Sequence[Event]:
    return [OptionsSet(options=Options().changed(options))]


def carry_over(state: State) -> Sequence[Event]:
    seats = state.seats
    return [
        OptionsSet(options=state.options, even=state.even),
        *([Seated(player=seats.chair, place="mastermind")] if seats.chair != HOUSE else ()),
        *(Seated(player=player, place="detective") for player in seats.team),
        *(Seated(player=player, place="watcher") for player in seats.watchers),
        HappeningsCounted(announced=state.crossword.announced),
    ]


def decide(
    state: State, player: PlayerId, command: WobbleCommand, context: Context
) -> Sequence[Event]:
    match command:
        case Guess():
            return _guess(state, player, command, context)
        case Lay():
            return laying.lay(state, player, command, context)
        case Pass():
            side = state.side_of(player)
            state.require_turn(player, side)
            return [MastermindPassed() if side == "mastermind" else TeamPassed(player=player)]
        case UsePower():
            return spending.use_power(state, player, command, context)
        case SwitchRacks():
            return laying.switch_racks(state, player)
        case Seat():
            return seat_changes.change_seat(state, player, command.role, context)
        case ChooseCard():
            return dealing.choose_card(state, player, command, context.table)
        case Start() | SetOptions() | Again():
            context.table.require_host(player)
            return _host(state, command, context)


def read_draft(state: State, player: PlayerId, draft: Draft, context: Context) -> Drafted:
    if isinstance(draft, LayDraft):
        state.require_side(player, "mastermind")
        return Drafted(public=False, preview=laying.preview_play(state, draft.tiles, context))
    state.require_side(player, "detectives")
    return Drafted(public=True, preview=add_up(state.crossword, draft))


def _start(state: State, context: Context) -> Sequence[Event]:
    """Deal the racks. Raises `RuleError` if no detective is connected."""
    if not seat_changes.connected_detectives(state, context.table):
        raise RuleError("no_detectives", "The game needs at least one connected detective.")
    if state.script is not None:
        return [Started(first=(), second=())]
    tile_set = state.crossword.tile_set
    size = mastermind_amounts(state).get("rack_size", tile_set.rack_size)
    dealt = tuple(context.random.sample(tile_set.supply.tiles, 2 * size))
    return [Started(first=dealt[:size], second=dealt[size:])]


def _guess(state: State, player: PlayerId, guess: Guess, context: Context) -> Sequence[Event]:
    state.require_turn(player, "detectives")
    guessed, *cracked = judge_guess(
        state.crossword, player, guess, context, real_words=state.options.real_words
    )
    bonuses = [bonus for crack in cracked for bonus in earning.beat_bonuses(state, crack)]
    return [guessed, *cracked, *bonuses, *earning.charge_for(state, guessed)]


def _host(state: State, command: Start | SetOptions | Again, context: Context) -> Sequence[Event]:
    state.require_phase("over" if isinstance(command, Again) else "lobby")
    match command:
        case Start():
            return _start(state, context)
        case SetOptions():
            return [set_options(state, state.options.changed(command.options), context.table)]
        case Again():
            return ()
