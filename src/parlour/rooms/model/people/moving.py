"""Moving a seat to another device with its holder's consent."""

from parlour.errors import RuleError
from parlour.games.table import PlayerId
from parlour.millis import MINUTE
from parlour.rooms.model import events as e
from parlour.rooms.model.people.claims import holder_of
from parlour.rooms.model.people.keys import Caller, digest
from parlour.rooms.model.people.secrets import require_fit_device
from parlour.rooms.model.step import Step

OFFER_LASTS = 5 * MINUTE


def offer(step: Step, player: PlayerId, secret: str | None) -> None:
    step.emit(e.MoveOffered(player, None if secret is None else digest(secret)))


def accept(step: Step, secret: str, caller: Caller) -> None:
    """Move the seat that is on offer for this secret, unless the caller has done so already."""
    if step.state.holder(caller.key):
        return
    wanted = digest(secret)
    for player, seat in step.state.seats.items():
        if seat.offer and seat.offer.key == wanted and step.now < seat.offer.made_at + OFFER_LASTS:
            require_fit_device(step.state, player, caller.device)
            step.emit(e.SeatMoved(player, *caller))
            return
    raise RuleError(
        "bad_move", "That code has been used or has run out. Show a new one on the other phone."
    )


def give_up(step: Step, key: str) -> None:
    """Leave a seat for good to the device that has taken it by name."""
    player = holder_of(step.state, key)
    if step.state.seats[player].key != key:
        step.emit(e.KeyGivenUp(player, key))
