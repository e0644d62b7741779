"""Who counts as connected.

The log records which nodes hold a socket of each player's, so every node reaches the same verdict
from it, and the players of a node that died are noticed by the others.
"""

from collections.abc import Container
from typing import Protocol

from parlour.games.table import PlayerId
from parlour.millis import SECOND, Millis
from parlour.rooms.model import events as e
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.step import Step

GRACE = 10 * SECOND


class Node(Protocol):
    """A server, and what it knows of its peers."""

    @property
    def id(self) -> str: ...

    def has_outlived(self, other: str, seen_at: Millis) -> bool:
        """Whether a node that was running at `seen_at` is known to have stopped since."""


def link_changes(state: RoomState, node: Node, here: Container[PlayerId]) -> list[e.RoomEvent]:
    """What would bring the log into line with this node's sockets, and with dead nodes."""
    changes: list[e.RoomEvent] = []
    for player, seat in state.seats.items():
        if player in here and node.id not in seat.links:
            changes.append(e.Linked(player, node.id))
        for other, since in seat.links.items():
            has_gone = player not in here if other == node.id else node.has_outlived(other, since)
            if has_gone:
                changes.append(e.Unlinked(player, other))
    return changes


def settle_presence(step: Step) -> None:
    """Disconnect those whose grace is over."""
    for player, seat in step.state.seats.items():
        if seat.away_since is not None and step.now >= seat.away_since + GRACE:
            step.emit(e.Disconnected(player))
