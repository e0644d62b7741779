"""What each command and draft makes happen, and when it is refused."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from parlour.errors import RuleError
from parlour.games.commands import Again, SetOptions, Start
from parlour.games.crossword.marks import mark_guess
from parlour.games.crossword.model.commands import Guess, Pass
from parlour.games.crossword.rules.aids import add_up
from parlour.games.crossword.rules.guessing import judge_guess
from parlour.games.game import Context, Drafted, Event
from parlour.games.table import PlayerId
from parlour.games.wobble.model.commands import (
    BackTip,
    ChooseCard,
    Draft,
    Lay,
    LayDraft,
    OpenCasebook,
    PracticeDraft,
    PracticePreview,
    Seat,
    SendTip,
    ShowBusy,
    SwitchRacks,
    UsePower,
    WobbleCommand,
)
from parlour.games.wobble.model.events import (
    BusyShown,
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
from parlour.games.wobble.rules import laying, seat_changes, tipping
from parlour.games.wobble.rules.casebook.opening import keep_casebook, open_casebook
from parlour.games.wobble.rules.deputies import deputies, keep_rota
from parlour.games.wobble.rules.powers import dealing, earning, spending
from parlour.games.wobble.rules.powers.deck import mastermind_amounts
from parlour.games.wobble.rules.presets import set_options
from parlour.games.wobble.rules.taking_turns import require_go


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
        keep_rota(state),
        *keep_casebook(state),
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
            require_go(state, player)
            return [MastermindPassed() if side == "mastermind" else TeamPassed(player=player)]
        case SendTip():
            return tipping.send_tip(state, player, command, context)
        case BackTip():
            return tipping.back_tip(state, player, command, context.table)
        case ShowBusy(busy):
            state.require_turn(player, "mastermind")
            return () if busy == state.round.busy else [BusyShown(busy=busy)]
        case UsePower():
            return spending.use_power(state, player, command, context)
        case SwitchRacks():
            return laying.switch_racks(state, player)
        case Seat():
            return seat_changes.change_seat(state, player, command.role, context)
        case ChooseCard():
            return dealing.choose_card(state, player, command, context.table)
        case Start() | SetOptions() | OpenCasebook() | Again():
            context.table.require_host(player)
            return _host(state, command, context)


def read_draft(state: State, player: PlayerId, draft: Draft, context: Context) -> Drafted:
    if isinstance(draft, PracticeDraft):
        state.moment().require("lobby")
        return Drafted(public=False, preview=PracticePreview(mark_guess(draft.guess, draft.answer)))
    if isinstance(draft, LayDraft):
        state.require_side(player, "mastermind")
        return Drafted(public=False, preview=laying.preview_play(state, draft.tiles, context))
    # Forty deputies' lines would bury the sheets, so theirs are their own.
    is_deputy = state.phase == "playing" and (
        player in state.seats.waiting or player in deputies(state, context.table)
    )
    if not is_deputy:
        state.require_side(player, "detectives")
    return Drafted(public=not is_deputy, preview=add_up(state.crossword, draft))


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
    require_go(state, player)
    guessed, *cracked = judge_guess(
        state.crossword, player, guess, context, real_words=state.options.real_words
    )
    tip = tipping.find_tip(state, context.table, guessed.sheet, guessed.word)
    if tip and tip.player != player:
        guessed = replace(guessed, tipster=tip.player)
    bonuses = [bonus for crack in cracked for bonus in earning.beat_bonuses(state, crack)]
    return [guessed, *cracked, *bonuses, *earning.charge_for(state, guessed)]


def _host(
    state: State, command: Start | SetOptions | OpenCasebook | Again, context: Context
) -> Sequence[Event]:
    state.moment().require("over" if isinstance(command, Again) else "lobby")
    match command:
        case Start():
            return _start(state, context)
        case SetOptions():
            return set_options(state, state.options.changed(command.options), context.table)
        case OpenCasebook():
            return open_casebook(state, command, state.options)
        case Again():
            return ()
