"""One viewer's stay in a room: getting in, playing, and leaving."""

from contextlib import suppress

from msgspec import Raw, json
from msgspec.structs import astuple

from parlour.errors import RuleError
from parlour.games.table import PlayerId
from parlour.node.bus import Typed
from parlour.rooms.live.audience import Ticket, Viewer
from parlour.rooms.live.codes import digest, new_token
from parlour.rooms.live.drafts import SavedDraft
from parlour.rooms.live.probes import Probes
from parlour.rooms.live.room import Room
from parlour.rooms.model import admission
from parlour.rooms.model.aim import Aim
from parlour.rooms.model.codec import codec, decoding
from parlour.rooms.model.decide import decide_sent, settle
from parlour.rooms.model.names import clean_name
from parlour.rooms.model.step import Step
from parlour.store.errors import StoreUnavailableError


class Visit:
    """Methods raise `RuleError` to refuse, and `StoreUnavailableError` if nothing can be saved."""

    def __init__(self, room: Room, viewer: Viewer, probes: Probes, most_watchers: int) -> None:
        self.room = room
        self._viewer = viewer
        self._probes = probes
        self._most_watchers = most_watchers

    @property
    def admitted(self) -> bool:
        return self._viewer in self.room.audience

    async def watch(self) -> None:
        self._require_table()
        self._require_no_seat()
        if not self.admitted:
            step = await self.room.begin()
            self._require_room_for(self._watchers(step) + 1)
        await self._enter(None)

    async def join_by_token(self, token: str) -> None:
        self._require_no_seat()
        room, key = self.room, digest(token)
        try:
            await room.change(lambda step: admission.return_by_token(step, key))
        except StoreUnavailableError:
            # A seat's holder may still look at what was saved before the database failed.
            if all(seat.key != key for seat in room.state.seats.values()):
                raise
        await self._enter_seat(token)

    async def join_by_name(self, typed: str) -> bool:
        """Take a new seat, or an abandoned one. Returns False if the table must allow it first."""
        self._require_table()
        self._require_no_seat()
        room, name, token = self.room, clean_name(typed), new_token()
        key = digest(token)
        await room.change(lambda step: self._join_if_new(step, name, key))
        member = admission.named(room.state, name)
        if member is None or room.state.holder(key):
            await self._enter_seat(token)
            return True
        seat = room.state.seats.get(member.id)
        if seat is None or (member.connected and await self._probes.is_attended(room, member.id)):
            raise admission.name_taken(member.name)
        await room.change(lambda step: admission.reclaim(step, member, seat, key))
        await self._enter(Ticket(member.id, token, key))
        return room.state.holder(key) is not None

    async def command(self, command_id: str | int, sent: Raw, aim: Aim) -> None:
        """Return once the command is saved, whether now or by an earlier send."""
        ticket = self._ticket()

        def play(step: Step) -> None:
            seat = step.state.seats.get(ticket.player)
            if seat is None or seat.key != ticket.key:
                raise _no_seat()
            decide_sent(step, ticket.player, sent, aim)

        if self.room.state.match.phase == "lobby":  # So that a start gets the newest dictionary.
            await self.room.services.lexicons.refresh()
        # Ids are the sender's own, so a device that takes over a seat may use the same ones.
        await self.room.change(play, f"{ticket.key[:12]}:{digest(repr(command_id))[:20]}")

    async def draft(self, sent: Raw, aim: Aim) -> tuple[Raw, Raw] | None:
        """Route and record a draft. Returns it with its preview, if there is one, as JSON.

        Keystrokes trail every change of turn, so one that comes too late is not worth a refusal.
        """
        room, player = self.room, self._ticket().player
        step = await room.begin()
        match, moment = step.match, step.match.moment
        if not aim.is_at(moment):
            return None
        with decoding("draft"):
            draft = codec(match.game).draft.decode(sent)
        if match.phase != "playing" or match.paused_at is not None:
            return None
        try:
            drafted = match.game.draft(match.state, player, draft, step.context)
        except RuleError:
            return None
        encoded, preview = json.encode(draft), Raw(json.encode(drafted.preview))
        room.drafts.record(
            SavedDraft(step.now, player, drafted.public, Raw(encoded), preview, match.number)
        )
        if drafted.public:
            room.audience.share_draft(player, encoded, moment)
            room.services.bus.publish(Typed(room.code, player, encoded.decode(), astuple(moment)))
        return None if drafted.preview is None else (Raw(encoded), preview)

    def leave(self) -> None:
        had_seat = self.room.audience.ticket(self._viewer) is not None
        self.room.audience.remove(self._viewer)
        if had_seat:
            self.room.wake()

    def _join_if_new(self, step: Step, name: str, key: str) -> None:
        if admission.named(step.state, name):
            return
        if step.state.locked:
            raise RuleError("locked", "The host has locked this table. You can still watch.")
        before = self._watchers(step)
        admission.add_member(step, name, key=key)
        settle(step)
        if (after := self._watchers(step)) > before:
            self._require_room_for(after)

    async def _enter_seat(self, token: str) -> None:
        key = digest(token)
        player: PlayerId | None = self.room.state.holder(key)
        if player is None:
            raise _no_seat()
        await self._enter(Ticket(player, token, key))

    async def _enter(self, ticket: Ticket | None) -> None:
        room = self.room
        room.audience.add(self._viewer, ticket)
        with suppress(StoreUnavailableError):
            await room.change(lambda _: None)  # So that the first view shows them connected.
        room.audience.publish(room.state)
        room.wake()

    def _watchers(self, step: Step) -> int:
        state = step.state
        return self.room.audience.screens + len(state.table.members) - len(state.players)

    def _require_room_for(self, watchers: int) -> None:
        if watchers > self._most_watchers:
            raise RuleError(
                "too_many_watchers", f"A room can have at most {self._most_watchers} watchers."
            )

    def _require_table(self) -> None:
        if self.room.state.solo:
            raise RuleError("forbidden", "A daily opens only to the token that it was begun with.")

    def _require_no_seat(self) -> None:
        if self.room.audience.ticket(self._viewer) is not None:
            raise RuleError("already_joined", "This connection has already joined.")

    def _ticket(self) -> Ticket:
        ticket = self.room.audience.ticket(self._viewer)
        if ticket is None or not ticket.welcomed:
            raise _no_seat()
        return ticket


def _no_seat() -> RuleError:
    return RuleError("no_seat", "Join the table first.")
