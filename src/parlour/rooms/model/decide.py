"""What a command makes happen in a room, and what then follows by itself."""

from typing import Any

from parlour.errors import RuleError
from parlour.games.commands import Command
from parlour.games.game import Game, Turn
from parlour.games.table import PlayerId
from parlour.millis import Millis
from parlour.rooms.model import commands as c
from parlour.rooms.model import events as e
from parlour.rooms.model.admission import (
    CLAIM_LASTS,
    add_member,
    answer_claim,
    named,
    settle_claims,
)
from parlour.rooms.model.presence import GRACE, settle_presence
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.step import Step

_COMPUTER_NAMES = (
    "Cog", "Sprocket", "Widget", "Gizmo", "Rivet", "Pixel", "Dynamo", "Ratchet", "Gasket", "Diode",
    "Piston", "Toggle", "Spindle", "Tappet", "Bobbin", "Valve", "Relay", "Gimbal", "Abacus", "Fuse",
)  # fmt: skip


def decide(step: Step, seat: PlayerId, command: Command) -> None:
    """Carry out a command of the room's or of its game's. Raises `RuleError` if it is refused."""
    if step.state.solo and isinstance(command, c.RoomCommand):
        raise RuleError("forbidden", "A daily has no table to manage, and cannot be paused.")
    match command:
        case c.Leave():
            step.emit(e.Departed(seat, removed=False))
        case c.Allow():
            answer_claim(step, seat, command.player, command.allowed)
        case c.Lock() | c.HideCode() | c.Remove() | c.Pause() | c.AddComputer():
            step.state.table.require_host(seat)
            _decide_for_host(step, seat, command)
        case _:
            _require_current(step, command)
            step.emit(*step.game.decide(step.state.game, seat, command, step.context))


def settle(step: Step) -> None:
    """Let everything happen that needs no command."""
    settle_claims(step)
    settle_presence(step)
    if step.state.paused_at is None:
        while following := step.game.advance(step.state.game, step.context):
            step.emit(*following)
    if step.state.replay is None and step.moment.phase == "over":
        step.emit(e.ReplaySaved(step.new_id()))


def computer_turn(game: Game[Any], state: RoomState) -> Turn | None:
    """The next command that the computer owes, with its time on the wall clock."""
    if game.computers is None or state.paused_at is not None:
        return None
    turn = game.computers.next_turn(state.game, state.table)
    return turn and Turn(turn.seat, state.table.wall_time(turn.at))


def wake_at(game: Game[Any], state: RoomState) -> Millis | None:
    """When, on the wall clock, something will next happen if nobody does anything."""
    times = [s.away_since + GRACE for s in state.seats.values() if s.away_since is not None]
    times += [s.claim.made_at + CLAIM_LASTS for s in state.seats.values() if s.claim]
    if turn := computer_turn(game, state):
        times.append(turn.at)
    if state.paused_at is None and (deadline := game.wake_at(state.game, state.table)) is not None:
        times.append(state.table.wall_time(deadline))
    return min(times, default=None)


def _require_current(step: Step, command: Command) -> None:
    if step.state.paused_at is not None:
        raise RuleError("paused", "The host has paused the game.")
    moment = step.moment
    if command.round not in (None, moment.round) or command.stage not in (None, moment.stage):
        raise RuleError("stale", "Too late: the game has moved on.")


def _decide_for_host(step: Step, host: PlayerId, command: Command) -> None:
    match command:
        case c.Lock():
            step.emit(e.Locked(command.locked))
        case c.HideCode():
            step.emit(e.CodeHidden(command.hidden))
        case c.Remove():
            if step.state.table.find(command.player) is None:
                raise RuleError("unknown_player", "That player is not at this table.")
            step.emit(e.Departed(command.player, removed=command.player != host))
        case c.Pause():
            if step.moment.phase != "playing":
                raise RuleError("not_playing", "There is no game running to pause.")
            step.emit(e.Paused(command.paused))
        case c.AddComputer():
            _add_computer(step, command.strength)


def _add_computer(step: Step, strength: str) -> None:
    computers = step.game.computers
    if step.moment.phase != "lobby" or computers is None:
        raise RuleError("not_in_lobby", "Computer players can join only in the lobby.")
    if strength not in computers.strengths:
        choices = ", ".join(computers.strengths)
        raise RuleError("bad_strength", f"Choose one of these strengths: {choices}.")
    seated = sum(member.computer is not None for member in step.state.table.members)
    name = next((name for name in _COMPUTER_NAMES if not named(step.state, name)), None)
    if name is None or seated >= computers.seats:
        raise RuleError("table_full", f"A table has at most {computers.seats} computer players.")
    player = add_member(step, name, computer=strength)
    settle(step)
    players = step.game.public_view(step.state.game, step.state.table).players
    if all(seated.id != player for seated in players):
        raise RuleError("table_full", f"All {len(players)} seats are taken.")
