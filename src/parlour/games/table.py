"""What a game may know about the people in its room."""

from typing import Any, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from parlour.errors import RuleError
from parlour.millis import Millis

PlayerId: TypeAlias = str


class Member(Struct, frozen=True, kw_only=True):
    """Someone who has joined the room by name. The game decides whether they play or watch."""

    id: PlayerId
    name: str
    colour: int = 0
    """A small number that nobody else in the room had when they joined."""
    connected: bool = True
    """False only after ten seconds away. Computer players are always connected."""
    computer: str | None = None
    """The strength of a computer player; None for a person."""
    reclaimed_at: Millis | None = None
    """When, in game time, a new device took this seat by name. None while its owner has it."""
    sitting_out: bool = False
    """They have chosen to watch, whatever the game, so no game seats them."""
    seen_secrets: bool = False
    """They joined this match with a name or a device that had held a seat with secrets in it."""

    side: str | None = None
    """In place of `seen_secrets`, if those were all one team's: the only one that may seat them."""


class PlayerView(Struct, frozen=True, kw_only=True):
    """A member as everyone sees them. A game's view extends this with a role or a score."""

    id: PlayerId
    name: str
    connected: bool
    colour: int
    computer: str | None

    @classmethod
    def of(cls, member: Member, **more: Any) -> Self:
        """The view of a member. `more` holds the fields that a game's own view adds."""
        return cls(
            id=member.id,
            name=member.name,
            connected=member.connected,
            colour=member.colour,
            computer=member.computer,
            **more,
        )


class Table(Struct, frozen=True, kw_only=True):
    """The members in order of arrival, their host, and the room's clock.

    Games run on *game time*, which stands still while the room is paused or no server is running,
    so no game has to know about either.
    """

    members: tuple[Member, ...] = ()
    departed: tuple[Member, ...] = ()
    """Those who have left since this match was opened."""
    host: PlayerId | None = None
    family: bool = False
    """Whether the host wants no rude word on show."""
    stopped_for: Millis = 0
    """How far game time has fallen behind the wall clock."""

    def find(self, player: PlayerId | None) -> Member | None:
        """The member with this id, or None if there is none or they have been removed."""
        for member in self.members:
            if member.id == player:
                return member
        return None

    def recall(self, player: PlayerId) -> Member:
        """Someone who has been a member during this match, even if they have left."""
        return next(each for each in (*self.members, *self.departed) if each.id == player)

    def without(self, player: PlayerId) -> Self:
        """The table after a member has left it."""
        return replace(
            self,
            members=tuple(member for member in self.members if member.id != player),
            departed=(*self.departed, replace(self.recall(player), connected=False)),
            host=None if self.host == player else self.host,
        )

    def is_connected(self, player: PlayerId | None) -> bool:
        member = self.find(player)
        return member is not None and member.connected

    def require_host(self, player: PlayerId) -> None:
        """Raise `RuleError` unless `player` is the host."""
        if player != self.host:
            raise RuleError("not_host", "Only the host can do that.")

    def wall_time(self, game_time: Millis) -> Millis:
        """The wall-clock moment of a game time. Every moment in a view is on the wall clock."""
        return game_time + self.stopped_for
