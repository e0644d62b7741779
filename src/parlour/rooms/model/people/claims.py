"""Taking a seat back: by token, or by name, which may need the table's leave."""

from parlour.errors import RuleError
from parlour.games.table import Member, PlayerId
from parlour.millis import MINUTE
from parlour.rooms.model import events as e
from parlour.rooms.model.people.admission import name_taken
from parlour.rooms.model.people.keys import Caller, why_revoked
from parlour.rooms.model.people.secrets import opponents, other_seat, require_fit_device
from parlour.rooms.model.state import RoomState, Seat
from parlour.rooms.model.step import Step

CLAIM_LASTS = MINUTE


def holder_of(state: RoomState, key: str) -> PlayerId:
    """Whose seat this key opens. Raises `RuleError`, with the reason if known, if nobody's."""
    if (player := state.holder(key)) is None:
        why = (
            why_revoked(state, key) or "This device has no seat here any more. Join with your name."
        )
        raise RuleError("moved" if state.revoked.get(key) == "moved" else "bad_token", why)
    return player


def return_by_token(step: Step, caller: Caller, *, ask: bool) -> None:
    """Open a seat with a token. An earlier one wins it back, unless it is to `ask` first."""
    player = holder_of(step.state, caller.key)
    seat = step.state.seats[player]
    if seat.key != caller.key:
        if ask:
            name = step.state.table.recall(player).name
            raise RuleError("seat_in_use", f"Another device has joined as {name}.")
        require_fit_device(step.state, player, caller.device)
        step.emit(e.SeatTaken(player, *caller))
        return
    if seat.claim is not None:
        step.emit(e.ClaimDropped(player))
    if seat.device is None and caller.device is not None:
        step.emit(e.DeviceSeen(player, caller.device))


def reclaim(step: Step, member: Member, probed: Seat, caller: Caller) -> None:
    """Take a seat whose sockets have not answered since it was `probed`, or ask for it."""
    state = step.state
    seat = state.seats.get(member.id)
    if seat is None or seat.key != probed.key or not seat.links.items() <= probed.links.items():
        raise name_taken(member.name)
    require_fit_device(state, member.id, caller.device)
    # With nobody to ask a name is enough, but a locked room waits for its host.
    waits = state.locked and (state.absent_host or state.table.host) not in (None, member.id)
    event = e.Claimed if waits or _guardians(state, member.id) else e.SeatTaken
    step.emit(event(member.id, *caller))


def withdraw(step: Step, player: PlayerId, key: str) -> None:
    """Drop a claim whose maker has gone away."""
    seat = step.state.seats.get(player)
    if seat and seat.claim and seat.claim.key == key:
        step.emit(e.ClaimDropped(player))


def answer_claim(step: Step, guardian: PlayerId, player: PlayerId, allowed: bool) -> None:
    seat = step.state.seats.get(player)
    if seat is None or seat.claim is None:
        raise RuleError("no_claim", "Nobody is asking for that seat now.")
    if guardian not in _guardians(step.state, player):
        raise RuleError("not_guardian", "That is for somebody else to allow.")
    step.emit(e.ClaimAllowed(player, guardian) if allowed else e.ClaimDropped(player))


def awaited(state: RoomState, player: PlayerId) -> tuple[PlayerId, ...]:
    """The connected people who have yet to allow the claim on this seat."""
    claim = state.seats[player].claim
    assert claim is not None
    return tuple(each for each in _guardians(state, player) if each not in claim.allowed_by)


def settle_claims(step: Step) -> None:
    """Grant the claims that everyone has allowed, and drop those that have waited too long."""
    for player, seat in step.state.seats.items():
        if (claim := seat.claim) is None:
            continue
        guarded = step.state.locked or opponents(step.state, player) is not None
        if other_seat(step.state, claim.device, but_for=player):
            step.emit(e.ClaimDropped(player))
        # Those who were asked do not allow it by dropping out.
        elif not guarded or (claim.allowed_by and not awaited(step.state, player)):
            step.emit(e.SeatTaken(player, claim.key, claim.device))
        elif step.now >= claim.made_at + CLAIM_LASTS:
            step.emit(e.ClaimDropped(player))


def _guardians(state: RoomState, player: PlayerId) -> list[PlayerId]:
    """The connected people who must allow this seat to be taken by name."""
    table = state.table
    others = [each for each in state.seats if each != player and table.is_connected(each)]
    asked = set(opponents(state, player) or ())
    if state.locked and others:
        asked.add(table.host if table.host in others else others[0])
    return [each for each in others if each in asked]
