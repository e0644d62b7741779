"""What each command and draft makes happen, and when it is refused."""

from parlour.errors import RuleError
from parlour.games.commands import Again, SetOptions, Start
from parlour.games.game import Context, Drafted, Phase
from parlour.games.letters_numbers.model import events
from parlour.games.letters_numbers.model.commands import (
    Answer,
    AnyCommand,
    Buzz,
    CallTime,
    DealTeams,
    HostCommand,
    Pick,
    Ready,
    Select,
    SetJunior,
    SetTeam,
    SetTiles,
    Unready,
)
from parlour.games.letters_numbers.model.events import AnyEvent
from parlour.games.letters_numbers.model.evolve import evolve
from parlour.games.letters_numbers.model.state import Round, State
from parlour.games.letters_numbers.puzzles import conundrum
from parlour.games.letters_numbers.rules import setting_up, teams
from parlour.games.letters_numbers.rules.advance import move_on
from parlour.games.letters_numbers.rules.calling_time import call_time
from parlour.games.letters_numbers.rules.entry import EntryDraft, preview, tidy
from parlour.games.letters_numbers.rules.tiles import picking
from parlour.games.letters_numbers.rules.tiles.typed_tiles import read_tiles
from parlour.games.table import PlayerId

_OUT_OF_PHASE: dict[Phase, str] = {
    "lobby": "The game has not started yet.",
    "playing": "The game is under way.",
    "over": "The game is over.",
}


def decide(state: State, player: PlayerId, command: AnyCommand, context: Context) -> list[AnyEvent]:
    match command:
        case Pick() | Select():
            return _pick(state, player, command, context)
        case SetTiles():
            return _set_tiles(state, player, command, context)
        case Answer() | Buzz():
            return _answer(state, player, command, context)
        case Ready() | Unready():
            return _ready(state, player, command, context)
        case CallTime():
            return [call_time(state, _round_in_play(state), player, context)]
        case _:
            context.table.require_host(player)
            return _decide_for_host(state, command, context)


def read_draft(state: State, player: PlayerId, entry: EntryDraft, context: Context) -> Drafted:
    round_ = _round_to_answer(state, player, context)
    return Drafted(public=False, preview=preview(entry.text, round_))


def _round_to_answer(state: State, player: PlayerId, context: Context) -> Round:
    """The round in play. Raises `RuleError` unless this player may answer it now."""
    round_ = _round_in_play(state)
    _require_contestant(state, round_, player)
    if round_.stage == "picking":
        raise RuleError("wrong_stage", "The tiles are still being picked.")
    if round_.stage == "reveal" or round_.is_overdue(context.now):
        raise RuleError("too_late", "Too late: the round is over.")
    if state.is_locked_out(round_, player):
        raise RuleError("no_buzz_left", "TV rules allow one buzz each, and you have had yours.")
    return round_


def _decide_for_host(state: State, command: HostCommand, context: Context) -> list[AnyEvent]:
    match command:
        case SetOptions():
            _require_phase(state, "lobby")
            return setting_up.set_options(state, command.options, context)
        case DealTeams():
            _require_phase(state, "lobby")
            return [teams.deal(state, context)]
        case SetTeam() | SetJunior():
            if state.phase != "lobby":
                _require_phase(state, "playing")
            return setting_up.arrange(state, command)
        case Start():
            _require_phase(state, "lobby")
            return _start(state, context)
        case Again():
            _require_phase(state, "over")
            return []


def _start(state: State, context: Context) -> list[AnyEvent]:
    if not state.seats:
        raise RuleError("no_players", "The game needs at least one player.")
    if state.options.teams and len({state.teams[player] for player in state.seats}) < 2:
        raise RuleError("one_team", "Two teams need a player each. Deal again, or play without.")
    started = events.Started(state.options.plan)
    if "conundrum" in started.plan and not conundrum.fair_words(context.lexicon):
        raise RuleError(
            "no_conundrum", "This dictionary has no word fit for a conundrum. Play without one."
        )
    return [started, *move_on(evolve(state, started), context)]


def _pick(state: State, player: PlayerId, pick: Pick | Select, context: Context) -> list[AnyEvent]:
    round_ = _round_to_pick(state)
    if player != picking.picker(state, round_, context.table):
        raise RuleError("not_picker", "It is someone else's pick.")
    if isinstance(pick, Select):
        return picking.select(state, round_, picking.Selection(pick.kind, pick.count), context)
    piles = picking.choices(state, round_)
    if pick.kind not in piles:
        raise RuleError("bad_pick", f"The next pick must be {' or '.join(piles)}.")
    return [picking.draw(state, pick.kind, context)]


def _set_tiles(state: State, player: PlayerId, typed: SetTiles, context: Context) -> list[AnyEvent]:
    context.table.require_host(player)
    if not state.options.typed_tiles:
        raise RuleError("tiles_are_drawn", "This game was not set up for typing in the tiles.")
    return [read_tiles(state, _round_to_pick(state), typed, context.lexicon)]


def _round_to_pick(state: State) -> Round:
    round_ = _round_in_play(state)
    if round_.stage != "picking":
        raise RuleError("wrong_stage", "The tiles have all been picked.")
    return round_


def _answer(
    state: State, player: PlayerId, command: Answer | Buzz, context: Context
) -> list[AnyEvent]:
    round_ = _round_to_answer(state, player, context)
    if isinstance(command, Buzz) != (round_.kind == "conundrum"):
        wanted = "a buzz" if round_.kind == "conundrum" else "an answer"
        raise RuleError("wrong_round", f"A {round_.kind} round takes {wanted}.")
    deadline = None if round_.deadline is None else context.table.wall_time(round_.deadline)
    if command.if_deadline not in (None, deadline):
        raise RuleError("more_time", "The clock was stopped, so there is still time to answer.")
    text = tidy(command.text, round_.kind)
    if not text:
        raise RuleError("empty_answer", "There is nothing to send yet.")
    return [events.Answered(player, text, context.now)]


def _ready(
    state: State, player: PlayerId, command: Ready | Unready, context: Context
) -> list[AnyEvent]:
    round_ = _round_in_play(state)
    if round_.stage == "picking":
        raise RuleError("wrong_stage", "The tiles are still being picked.")
    if round_.stage == "thinking":
        _require_contestant(state, round_, player)
    elif player == context.table.host and isinstance(command, Ready) and not command.wait:
        return move_on(state, context)
    else:
        _require_seat(state, player)
    ready = isinstance(command, Ready)
    return [] if ready == (player in round_.ready) else [events.Readied(player, ready)]


def _round_in_play(state: State) -> Round:
    _require_phase(state, "playing")
    return state.rounds[-1]


def _require_phase(state: State, phase: Phase) -> None:
    if state.phase != phase:
        raise RuleError("wrong_phase", _OUT_OF_PHASE[state.phase])


def _require_seat(state: State, player: PlayerId) -> None:
    if player not in state.seats:
        raise RuleError("not_playing", "You are watching this game.")


def _require_contestant(state: State, round_: Round, player: PlayerId) -> None:
    _require_seat(state, player)
    if player not in round_.contestants:
        raise RuleError("not_playing", "You are not in this round.")
