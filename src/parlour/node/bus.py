"""Hints between the nodes of a cluster. Any may be lost: the log alone is the truth."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec import Struct

from parlour.games.table import PlayerId


class Appended(Struct, frozen=True, tag="appended"):
    """A room's log has grown to `seq`."""

    code: str
    seq: int


class Typed(Struct, frozen=True, tag="typed"):
    """A player's shared draft, as JSON, with the match, round and stage that it was typed in."""

    code: str
    player: PlayerId
    draft: str
    moment: tuple[int, int, str]
    readers: tuple[PlayerId, ...] | None = None
    """Who may see it, unless everybody may."""


class Probed(Struct, frozen=True, tag="probed"):
    """Does any socket of this player's still answer?"""

    code: str
    player: PlayerId


class Answered(Struct, frozen=True, tag="answered"):
    """One does."""

    code: str
    player: PlayerId


Hint: TypeAlias = Appended | Typed | Probed | Answered


class Bus:
    """The bus of a node that can reach no other: every hint is lost."""

    connected = False

    def publish(self, hint: Hint) -> None:
        """Tell the other nodes, without waiting and without failing."""

    async def run(self, receive: Callable[[Hint], None]) -> None:
        """Pass on the other nodes' hints until cancelled."""
