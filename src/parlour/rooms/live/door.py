"""The ways into a seat: a new name, a token, an old name, or a move from another device."""

from functools import partial

from parlour.errors import RuleError
from parlour.rooms.live.audience import Ticket
from parlour.rooms.live.codes import new_token
from parlour.rooms.live.heirs import key_for
from parlour.rooms.live.probes import Probes
from parlour.rooms.live.visit import Visit
from parlour.rooms.model.decide import settle
from parlour.rooms.model.names import clean_name
from parlour.rooms.model.people import admission, claims, moving
from parlour.rooms.model.people.keys import Caller, digest
from parlour.rooms.model.people.secrets import opponents
from parlour.rooms.model.step import Step
from parlour.store.errors import StoreUnavailableError


class Door:
    """One attempt to join. Methods raise as a `Visit`'s do."""

    def __init__(self, visit: Visit, probes: Probes, device: str | None) -> None:
        visit.require_no_seat()
        self._visit = visit
        self._room = visit.room
        self._probes = probes
        self._device = device
        self._record = digest(device) if device else None

    async def join_by_token(self, token: str, *, ask: bool) -> None:
        room = self._room
        key = await key_for(token, room.id, room.state, room.services.database)
        caller = self._caller(token)._replace(key=key)
        try:
            await room.change(partial(claims.return_by_token, caller=caller, ask=ask))
        except StoreUnavailableError:
            # A seat's holder may still look at what was saved before the database failed.
            if all(seat.key != caller.key for seat in room.state.seats.values()):
                raise
        await self._enter(token, key)

    async def give_up(self, token: str) -> None:
        """Leave the seat to the device that took it. If none has, this is a plain return."""
        await self._room.change(partial(moving.give_up, key=digest(token)))
        await self.join_by_token(token, ask=True)

    async def join_by_move(self, secret: str) -> None:
        # A device that never hears its welcome asks again, and comes to the same token.
        token = digest(f"{secret}/{self._device}")[:32] if self._device else new_token()
        await self._room.change(partial(moving.accept, secret=secret, caller=self._caller(token)))
        await self.join_by_token(token, ask=True)

    async def join_by_name(self, typed: str, *, ask: bool) -> str | None:
        """Take a new seat, or an abandoned one. If the table must allow it first, returns why."""
        self._visit.require_table()
        room, name, token = self._room, clean_name(typed), new_token()
        caller = self._caller(token)
        await room.change(partial(self._admit_if_new, name=name, caller=caller))
        member = admission.named(room.state, name)
        if member is None or room.state.holder(caller.key):
            await self._enter(token, caller.key)
            return None
        if (seat := room.state.seats.get(member.id)) is None:
            raise admission.name_taken(member.name)
        if ask:
            raise RuleError("is_that_you", f"{member.name} is already here. Is that you?")
        if member.connected and await self._probes.is_attended(room, member.id):
            raise admission.name_taken(member.name)
        await room.change(partial(claims.reclaim, member=member, probed=seat, caller=caller))
        await self._visit.enter(Ticket(member.id, token, caller.key, self._record))
        if room.state.holder(caller.key):
            return None
        if opponents(room.state, member.id) is not None:
            return "That seat holds secrets. Waiting for the other players to allow it."
        is_host = member.id == (room.state.absent_host or room.state.table.host)
        asked = "another player" if is_host else "the host"
        return f"This table is locked. Waiting for {asked} to let you back in."

    def _admit_if_new(self, step: Step, name: str, caller: Caller) -> None:
        if admission.named(step.state, name):
            return
        player = admission.admit(step, name, caller)
        settle(step)
        if player in admission.watchers(step.state):
            self._visit.require_room_to_watch(step.state)
            admission.make_room(step, self._visit.most_watchers)

    def _caller(self, token: str) -> Caller:
        # With the room's id in it, no two rooms' logs can be seen to share a device.
        device = digest(f"{self._room.id}/{self._device}")[:20] if self._device else None
        return Caller(digest(token), device)

    async def _enter(self, token: str, key: str) -> None:
        player = claims.holder_of(self._room.state, key)
        await self._visit.enter(Ticket(player, token, key, self._record))
