"""One viewer's stay in a room: watching or playing, and leaving."""

from contextlib import suppress
from functools import partial

from msgspec import Raw, json
from msgspec.structs import astuple

from parlour.errors import RuleError
from parlour.node.bus import Typed
from parlour.rooms.live.audience import Ticket, Viewer
from parlour.rooms.live.drafts import SavedDraft
from parlour.rooms.live.room import Room
from parlour.rooms.model.aim import Aim
from parlour.rooms.model.codec import codec, read_sent
from parlour.rooms.model.decide import decide_sent
from parlour.rooms.model.family import Masked
from parlour.rooms.model.people import admission, claims
from parlour.rooms.model.people.keys import digest
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.step import Step
from parlour.store.errors import StoreUnavailableError


class Visit:
    """Methods raise `RuleError` to refuse, and `StoreUnavailableError` if nothing can be saved."""

    def __init__(self, room: Room, viewer: Viewer, most_watchers: int) -> None:
        self.room = room
        self._viewer = viewer
        self.most_watchers = most_watchers

    @property
    def admitted(self) -> bool:
        return self._viewer in self.room.audience

    async def watch(self) -> None:
        self.require_table()
        self.require_no_seat()
        if not self.admitted:
            self.require_room_to_watch(self.room.state)
        await self.enter(None)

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
        draft = read_sent("draft", codec(match.game).draft, sent)
        if not (match.is_running or match.demonstration):
            return None
        try:
            drafted = match.game.draft(match.state, player, draft, step.context)
        except RuleError:
            return None
        encoded, preview = json.encode(draft), Raw(json.encode(drafted.preview))
        public, teammates = drafted.public, drafted.teammates
        if match.is_running and not match.game.endless:
            room.drafts.record(
                SavedDraft(step.now, player, public, Raw(encoded), preview, match.number, teammates)
            )
        if public or teammates:
            shown = Masked(encoded).encoded if step.state.table.family else encoded
            readers = None if public else teammates
            typed = Typed(room.code, player, shown.decode(), astuple(moment), readers)
            room.audience.share_draft(typed)
            room.services.bus.publish(typed)
        return None if drafted.preview is None else (Raw(encoded), preview)

    def leave(self) -> None:
        room, ticket = self.room, self.room.audience.ticket(self._viewer)
        room.audience.remove(self._viewer)
        if ticket and not ticket.welcomed:
            room.services.tasks.start(
                room.change(partial(claims.withdraw, player=ticket.player, key=ticket.key))
            )
        elif ticket:
            room.wake()

    async def enter(self, ticket: Ticket | None) -> None:
        room = self.room
        room.audience.add(self._viewer, ticket)
        with suppress(StoreUnavailableError):
            await room.change(lambda _: None)  # So that the first view shows them connected.
        room.audience.publish(room.state)
        room.wake()

    def require_room_to_watch(self, state: RoomState) -> None:
        """Only those who are watching now count, and not the names that they leave behind."""
        named = sum(bool(state.seats[player].links) for player in admission.watchers(state))
        if self.room.audience.screens + named >= self.most_watchers:
            raise RuleError(
                "too_many_watchers", f"A room can have at most {self.most_watchers} watchers."
            )

    def require_table(self) -> None:
        if self.room.state.solo:
            raise RuleError(
                "forbidden", "A game for one opens only to the token that it was begun with."
            )

    def require_no_seat(self) -> None:
        if self.room.audience.ticket(self._viewer) is not None:
            raise RuleError("already_joined", "This connection has already joined.")

    def _ticket(self) -> Ticket:
        ticket = self.room.audience.ticket(self._viewer)
        if ticket is None or not ticket.welcomed:
            raise _no_seat()
        return ticket


def _no_seat() -> RuleError:
    return RuleError("no_seat", "Join the table first.")
