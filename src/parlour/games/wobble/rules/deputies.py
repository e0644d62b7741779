"""Those who have no seat and play along, and how the seats come round to them."""

from collections.abc import Sequence

from parlour.games.game import Event
from parlour.games.table import Member, PlayerId, Table
from parlour.games.wobble.model.events import Seated, Unseated
from parlour.games.wobble.model.names import HOUSE
from parlour.games.wobble.model.rota import RotaKept, RotaTurned
from parlour.games.wobble.model.seats import MAX_DEPUTIES
from parlour.games.wobble.model.state import State

_REMEMBERED = 100
"""How many people the rota keeps track of."""


def deputies(state: State, table: Table) -> list[PlayerId]:
    """The first forty people who are waiting for a seat, the next to get one first."""
    people = [member.id for member in _unplaced(state, table) if not member.computer]
    return sorted(people[:MAX_DEPUTIES], key=state.rota.place_in_queue)


def next_for_a_seat(state: State, table: Table) -> list[Member]:
    """Everyone who would take a seat, in the order in which they should get one."""
    place = state.rota.place_in_queue
    return sorted(_unplaced(state, table), key=lambda each: (not each.connected, place(each.id)))


def keep_rota(state: State) -> RotaKept:
    """For the next lobby. A game that was called off costs nobody their seat."""
    seats, rota = state.seats, state.rota
    if state.phase != "over":
        return RotaKept(served=rota.served, last_team=())
    played = [each for each in (seats.chair, *seats.detectives) if each != HOUSE]
    return RotaKept(served=rota.serving(played).served[-_REMEMBERED:], last_team=seats.detectives)


def rotate(state: State, table: Table) -> Sequence[Event]:
    """In a new lobby, give the last team's seats to the deputies; or back, if the host says not.

    Those who have dropped out go first, and then the longest seated. Computer players stay.
    """
    rota, wanted = state.rota, state.options.rotate_seats
    if state.phase != "lobby" or not rota.last_team or rota.turned == wanted:
        return ()
    people = [each for each in state.seats.detectives if not table.recall(each).computer]
    outgoing = [each for each in people if (each in rota.last_team) == wanted]
    present = filter(table.is_connected, deputies(state, table))
    incoming = [each for each in present if (each in rota.last_team) != wanted]
    events: list[Event] = [RotaTurned(turned=wanted)]
    for out, into in zip(sorted(outgoing, key=table.is_connected), incoming, strict=False):
        events += [Unseated(player=out), Seated(player=into, place="detective")]
    return events


def _unplaced(state: State, table: Table) -> list[Member]:
    placed = state.seats.placed
    return [
        member
        for member in table.members
        if not (member.id in placed or member.sitting_out or member.seen_secrets)
    ]
