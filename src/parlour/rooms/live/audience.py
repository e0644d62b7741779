"""The sockets that this node holds for one room, and what each may be sent."""

from dataclasses import dataclass
from typing import Protocol

from parlour.errors import RuleError
from parlour.games.table import PlayerId
from parlour.node.bus import Typed
from parlour.rooms.model.people.keys import why_revoked
from parlour.rooms.model.projection import Projection
from parlour.rooms.model.screen import Public, Screen
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.views import MomentView

_SOCKETS_PER_SEAT = 4


class Viewer(Protocol):
    """One socket. Nothing here waits for it, so that a slow one delays nobody."""

    def welcome(self, player: PlayerId, token: str) -> None: ...

    def show(self, screen: Screen) -> None: ...

    def show_draft(self, player: PlayerId, draft: bytes) -> None: ...

    def forget_drafts(self) -> None:
        """Drop any draft or preview that has not been sent yet."""

    def dismiss(self, reason: RuleError) -> None: ...

    async def answers(self) -> bool:
        """Whether the far end responds within a few seconds."""


@dataclass(slots=True)
class Ticket:
    """A socket's hold on a seat."""

    player: PlayerId
    token: str
    key: str
    device: str | None = None
    """The digest that its record goes by."""
    welcomed: bool = False


class Audience:
    def __init__(self, code: str) -> None:
        self.public = Public({})
        """The public view, as it was last sent."""
        self._code = code
        self._tickets: dict[Viewer, Ticket | None] = {}
        self._shown: dict[Viewer, Screen] = {}
        self._moment: MomentView | None = None
        self._drafts: dict[PlayerId, Typed] = {}

    def __contains__(self, viewer: Viewer) -> bool:
        return viewer in self._tickets

    @property
    def screens(self) -> int:
        """How many are watching with no name."""
        return sum(ticket is None for ticket in self._tickets.values())

    @property
    def devices(self) -> dict[str, str]:
        """By key, for the sockets that said which device they are."""
        return {t.key: t.device for t in self._tickets.values() if t and t.device}

    def ticket(self, viewer: Viewer) -> Ticket | None:
        return self._tickets.get(viewer)

    def present(self, state: RoomState) -> set[PlayerId]:
        """The players who hold their seats through this node."""
        return {t.player for t in self._tickets.values() if t and _holds_seat(t, state)}

    def sockets(self, player: PlayerId) -> list[Viewer]:
        return [v for v, t in self._tickets.items() if t and t.player == player and t.welcomed]

    def add(self, viewer: Viewer, ticket: Ticket | None) -> None:
        """Admit a viewer, who is greeted at the next `publish`."""
        if ticket and len(others := self.sockets(ticket.player)) >= _SOCKETS_PER_SEAT:
            self._dismiss(others[0], RuleError("replaced", "This seat is open somewhere else."))
        self._shown.pop(viewer, None)
        self._tickets[viewer] = ticket

    def remove(self, viewer: Viewer) -> None:
        self._tickets.pop(viewer, None)
        self._shown.pop(viewer, None)

    def dismiss_all(self, reason: RuleError) -> None:
        for viewer in list(self._tickets):
            self._dismiss(viewer, reason)

    def publish(self, state: RoomState) -> None:
        """Send each viewer its view if that has changed, and dismiss those who lost their seats."""
        if moved_on := state.match.moment != self._moment:
            self._move_on(state.match.moment)
        if state.closed:
            for viewer in list(self._tickets):
                self._dismiss(viewer, closed_room())
        if not self._tickets:
            return
        projection = Projection(state, self._code)
        self.public = projection.public
        for viewer, ticket in list(self._tickets.items()):
            if ticket is None:
                self._show(viewer, projection.of(None), moved_on)
            elif _holds_seat(ticket, state):
                if not ticket.welcomed:
                    ticket.welcomed = True
                    viewer.welcome(ticket.player, ticket.token)
                self._show(viewer, projection.of(ticket.player), moved_on)
            elif reason := _why_not(ticket, state):
                self._dismiss(viewer, reason)

    def share_draft(self, typed: Typed) -> None:
        """Show a draft to its readers, and not to its author, for as long as its moment lasts.

        One from a node that is ahead of this one waits for its moment.
        """
        self._drafts[typed.player] = typed
        for viewer in self._shown:
            self._show_draft(viewer, typed)

    def _move_on(self, moment: MomentView) -> None:
        self._moment = moment
        self._drafts = {player: each for player, each in self._drafts.items() if self._is_now(each)}
        for viewer in self._shown:
            viewer.forget_drafts()

    def _show(self, viewer: Viewer, screen: Screen, moved_on: bool) -> None:
        before = self._shown.get(viewer)
        if before is None or not screen.looks_like(before):
            self._shown[viewer] = screen
            viewer.show(screen)
        if before is None or moved_on:
            for typed in self._drafts.values():
                self._show_draft(viewer, typed)

    def _show_draft(self, viewer: Viewer, typed: Typed) -> None:
        ticket = self._tickets[viewer]
        reader = ticket.player if ticket else None
        may_read = typed.readers is None or reader in typed.readers
        if may_read and reader != typed.player and self._is_now(typed):
            viewer.show_draft(typed.player, typed.draft.encode())

    def _is_now(self, typed: Typed) -> bool:
        return MomentView(*typed.moment) == self._moment

    def _dismiss(self, viewer: Viewer, reason: RuleError) -> None:
        self.remove(viewer)
        viewer.dismiss(reason)


def closed_room() -> RuleError:
    return RuleError("unknown_room", "Whoever runs this server has closed the room.")


def _holds_seat(ticket: Ticket, state: RoomState) -> bool:
    seat = state.seats.get(ticket.player)
    return seat is not None and seat.key == ticket.key


def _why_not(ticket: Ticket, state: RoomState) -> RuleError | None:
    """Why a ticket will never hold its seat; None while its claim is still open."""
    seat = state.seats.get(ticket.player)
    why = why_revoked(state, ticket.key)
    if seat is None:
        return RuleError("removed", why or "You are no longer at this table.")
    if why:
        return RuleError("moved", why)
    if seat.claim is not None and seat.claim.key == ticket.key:
        return None
    if not ticket.welcomed:
        return RuleError("claim_refused", "Nobody let you into that seat. Ask, or try again.")
    if ticket.key in seat.keys:
        return RuleError("replaced", "Another device has joined under your name.")
    return RuleError("seat_lost", "This seat has gone to another device.")
