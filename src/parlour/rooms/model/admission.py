"""Taking a seat: for the first time, again by token, or back by name."""

from collections.abc import Collection
from itertools import count

from parlour.errors import RuleError
from parlour.games.table import Member, PlayerId
from parlour.millis import MINUTE
from parlour.rooms.model import events as e
from parlour.rooms.model.names import name_key
from parlour.rooms.model.state import RoomState, Seat
from parlour.rooms.model.step import Step

CLAIM_LASTS = MINUTE


def named(state: RoomState, name: str) -> Member | None:
    wanted = name_key(name)
    return next((m for m in state.table.members if name_key(m.name) == wanted), None)


def name_taken(name: str) -> RuleError:
    return RuleError("name_taken", f"{name} is already at this table. Pick another name.")


def add_member(
    step: Step, name: str, *, key: str | None = None, computer: str | None = None
) -> PlayerId:
    used = {member.colour for member in step.state.table.members}
    colour = next(number for number in count() if number not in used)
    player = f"p{step.state.arrivals + 1}"
    step.emit(e.Joined(player, name, colour, key, computer))
    return player


def return_by_token(step: Step, key: str) -> None:
    """Open a seat with a token. The original one wins it back from whoever took it by name."""
    player = step.state.holder(key)
    if player is None:
        raise RuleError("bad_token", "This device has no seat here any more. Join with your name.")
    seat = step.state.seats[player]
    if seat.key != key:
        step.emit(e.SeatTaken(player, key))
    elif seat.claim is not None:
        step.emit(e.ClaimDropped(player))


def reclaim(step: Step, member: Member, probed: Seat, key: str) -> None:
    """Take a seat whose sockets have not answered since it was `probed`, or ask for it."""
    seat = step.state.seats.get(member.id)
    if seat is None or seat.key != probed.key or not seat.links.items() <= probed.links.items():
        raise name_taken(member.name)
    if _guardians(step.state, member.id) is None:
        step.emit(e.SeatTaken(member.id, key))
    else:
        step.emit(e.Claimed(member.id, key))


def answer_claim(step: Step, guardian: PlayerId, player: PlayerId, allowed: bool) -> None:
    seat = step.state.seats.get(player)
    if seat is None or seat.claim is None:
        raise RuleError("no_claim", "Nobody is asking for that seat now.")
    if guardian not in (_guardians(step.state, player) or ()):
        raise RuleError("not_guardian", "That is for the other side to allow.")
    step.emit(e.ClaimAllowed(player, guardian) if allowed else e.ClaimDropped(player))


def awaited(state: RoomState, player: PlayerId) -> tuple[PlayerId, ...]:
    """The connected people who have yet to allow the claim on this seat."""
    claim = state.seats[player].claim
    assert claim is not None
    return tuple(
        guardian
        for guardian in _guardians(state, player) or ()
        if guardian in state.seats
        and state.table.is_connected(guardian)
        and guardian not in claim.allowed_by
    )


def settle_claims(step: Step) -> None:
    """Grant the claims that everyone has allowed, and drop those that have waited too long."""
    for player, seat in step.state.seats.items():
        if (claim := seat.claim) is None:
            continue
        guarded = _guardians(step.state, player) is not None
        # With nobody there to ask, a name alone is still not enough.
        if not guarded or (claim.allowed_by and not awaited(step.state, player)):
            step.emit(e.SeatTaken(player, claim.key))
        elif step.now >= claim.made_at + CLAIM_LASTS:
            step.emit(e.ClaimDropped(player))


def _guardians(state: RoomState, player: PlayerId) -> Collection[PlayerId] | None:
    guardians = state.match.game.guardians
    return guardians(state.match.state, state.table, player) if guardians else None
