"""What a command makes happen in a room, and what then follows by itself."""

from msgspec import Raw

from parlour.errors import RuleError
from parlour.games.commands import Again, Command, Start
from parlour.games.game import Turn
from parlour.games.table import PlayerId
from parlour.millis import Millis
from parlour.rooms.model import commands as c
from parlour.rooms.model import events as e
from parlour.rooms.model import matches, own_words, starting
from parlour.rooms.model.aim import Aim
from parlour.rooms.model.codec import codec, read_sent
from parlour.rooms.model.people import claims, hosting, moving
from parlour.rooms.model.people.admission import add_member, named
from parlour.rooms.model.people.presence import GRACE, settle_presence
from parlour.rooms.model.people.secrets import note_insiders
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.step import Step

_LONGEST_SUMMARY = 80
_COMPUTER_NAMES = (
    "Cog", "Sprocket", "Widget", "Gizmo", "Rivet", "Pixel", "Dynamo", "Ratchet", "Gasket", "Diode",
    "Piston", "Toggle", "Spindle", "Tappet", "Bobbin", "Valve", "Relay", "Gimbal", "Abacus", "Fuse",
)  # fmt: skip


def decide_sent(step: Step, seat: PlayerId, sent: Raw, aim: Aim) -> None:
    """`decide` a command that is still JSON: only now is it known which game is to read it."""
    if not aim.is_in_match(step.match.moment):
        raise _stale()
    command = read_sent("command", codec(step.match.game).command, sent)
    was_taken = step.state.seats[seat].is_taken
    decide(step, seat, command, aim)
    if was_taken and seat in step.state.seats and not isinstance(command, c.Noted):
        step.emit(e.SentInTheirName(seat, command.summary[:_LONGEST_SUMMARY]))


def decide(step: Step, seat: PlayerId, command: Command, aim: Aim) -> None:
    """Carry out a command of the room's or of its game's. Raises `RuleError` if it is refused."""
    if not isinstance(command, c.TableCommand):
        _decide_in_game(step, seat, command, aim)
    elif step.state.solo:
        raise RuleError("forbidden", "A game for one has no table to manage, and cannot be paused.")
    else:
        _decide_in_room(step, seat, command)


def settle(step: Step) -> None:
    """Let everything happen that needs no command."""
    claims.settle_claims(step)
    settle_presence(step)
    hosting.settle_host(step)
    hosting.settle_lock(step)
    starting.settle_demonstration(step)
    step.advance_game()
    note_insiders(step)
    matches.close_if_over(step)


def computer_turn(state: RoomState) -> Turn | None:
    """The next command that the computer owes, with its time on the wall clock."""
    match = state.match
    if match.game.computers is None or match.paused_at is not None:
        return None
    turn = match.game.computers.next_turn(match.state, state.table)
    return turn and Turn(turn.seat, state.table.wall_time(turn.at))


def wake_at(state: RoomState) -> Millis | None:
    """When, on the wall clock, something will next happen if nobody does anything."""
    due, turn = deadline(state), computer_turn(state)
    return turn.at if turn and (due is None or turn.at < due) else due


def deadline(state: RoomState) -> Millis | None:
    """When, on the wall clock, `settle` will next have something to do."""
    match, table = state.match, state.table
    times = [s.away_since + GRACE for s in state.seats.values() if s.away_since is not None]
    times += [s.claim.made_at + claims.CLAIM_LASTS for s in state.seats.values() if s.claim]
    if (unlocks := hosting.unlocks_at(state)) is not None:
        times.append(unlocks)
    if match.demonstration:
        times.append(match.demonstration.ends_at)
    if match.paused_at is None and (due := match.game.wake_at(match.state, table)) is not None:
        times.append(table.wall_time(due))
    return min(times, default=None)


def _stale() -> RuleError:
    return RuleError("stale", "Too late: the game has moved on.")


def _decide_in_game(step: Step, seat: PlayerId, command: Command, aim: Aim) -> None:
    match = step.match
    if match.paused_at is not None:
        raise RuleError("paused", "The host has paused the game.")
    if not aim.is_at(match.moment):
        raise _stale()
    if isinstance(command, Start):
        starting.start(step, seat)
    elif isinstance(command, c.Demonstrate):
        starting.demonstrate(step, seat)
    else:
        step.emit(*match.game.decide(match.state, seat, command, step.context))
        if isinstance(command, Again):
            matches.deal_again(step)


def _decide_in_room(step: Step, seat: PlayerId, command: c.TableCommand) -> None:
    match command:
        case c.Leave():
            step.emit(e.Departed(seat, removed=False))
        case c.Allow():
            claims.answer_claim(step, seat, command.player, command.allowed)
        case c.Vote():
            matches.vote(step, seat, command.game)
        case c.SitOut():
            if command.out and step.match.phase == "playing":
                raise RuleError("still_playing", "You can sit out when this game is over.")
            step.emit(e.SatOut(seat, command.out))
        case c.OfferMove():
            moving.offer(step, seat, command.secret)
        case c.Appeal():
            own_words.appeal(step, seat, command.word)
        case c.Noted():
            step.emit(e.TakeoverNoted(seat))
        case _:
            step.state.table.require_host(seat)
            _decide_for_host(step, seat, command)


def _decide_for_host(step: Step, host: PlayerId, command: c.HostCommand) -> None:
    match command:
        case c.Switch():
            matches.switch(step, command.game)
        case c.End():
            matches.call_off(step, host)
        case c.Lock():
            step.emit(e.Locked(command.locked))
        case c.HideCode():
            step.emit(e.CodeHidden(command.hidden))
        case c.Remove():
            hosting.remove(step, host, command.player)
        case c.MakeHost():
            hosting.hand_over(step, command.player)
        case c.Rename():
            hosting.rename(step, command.player, command.name)
        case c.SetFamily():
            hosting.set_family(step, command.on)
        case c.FinishNight():
            matches.show_finale(step, command.finished)
        case c.Pause():
            if step.match.phase != "playing":
                raise RuleError("not_playing", "There is no game running to pause.")
            step.emit(e.Paused(command.paused))
        case c.AllowWord():
            own_words.rule(step, command.word, command.allowed)
        case c.AddComputer():
            _add_computer(step, command.strength)


def _add_computer(step: Step, strength: str) -> None:
    computers = step.match.game.computers
    if step.match.phase != "lobby" or computers is None:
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
    players = step.state.players
    if all(seated.id != player for seated in players):
        raise RuleError("table_full", f"All {len(players)} seats are taken.")
