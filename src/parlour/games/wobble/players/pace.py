"""When the house and the computer detectives take their turns."""

from parlour.games.game import Turn
from parlour.games.table import Table
from parlour.games.wobble.model.names import HOUSE
from parlour.games.wobble.model.state import State
from parlour.millis import Millis

HOUSE_BEAT: Millis = 700
DETECTIVE_BEAT: Millis = 3_000
"""Long enough to watch one guess's marks turn before the next."""
PEOPLE_IDLE: Millis = 90_000
"""How long people may leave their guesses unspent before a computer teammate takes one."""


def next_turn(state: State, table: Table) -> Turn | None:
    """The seat that the computer should play next, and when.

    Unless the team takes turns, one guess a round is kept for each connected person.
    """
    if state.turn is None or state.suspended:
        return None
    current = state.round
    if state.turn == "mastermind":
        return Turn(HOUSE, current.acted_at + HOUSE_BEAT) if state.seats.chair == HOUSE else None
    team = [each for each in table.members if each.connected and each.id in state.seats.detectives]
    computers = [member.id for member in team if member.computer]
    if not computers:
        return None
    if (go := current.go) and go.player:
        return Turn(go.player, go.at + DETECTIVE_BEAT) if go.player in computers else None
    by_computers = sum(guesser in computers for guesser in current.guessers)
    by_people = len(current.guessers) - by_computers
    kept_for_people = len(team) - len(computers) - by_people
    delay = DETECTIVE_BEAT if current.guesses_left > kept_for_people else PEOPLE_IDLE
    seat = computers[(current.number - 1 + by_computers) % len(computers)]
    return Turn(seat, current.acted_at + delay)
