"""The commands that a room takes, whichever game is being played."""

from typing import TypeAlias

from parlour.games.commands import Command
from parlour.games.table import PlayerId


class Lock(Command, frozen=True, tag="lock"):
    """The host closes the room to new names, or opens it again."""

    locked: bool = True


class Remove(Command, frozen=True, tag="remove"):
    """The host removes a member, which revokes their token."""

    player: PlayerId


class Leave(Command, frozen=True, tag="leave"):
    """A member gives up their place for good."""


class AddComputer(Command, frozen=True, tag="add_computer"):
    """The host seats a computer player, in the lobby."""

    strength: str


class Allow(Command, frozen=True, tag="allow"):
    """A player allows, or forbids, a claim on the seat of `player`."""

    player: PlayerId
    allowed: bool = True


class HideCode(Command, frozen=True, tag="hide_code"):
    """The host takes the room's code off every screen, or puts it back."""

    hidden: bool = True


class Pause(Command, frozen=True, tag="pause"):
    """The host stops the game and its clocks, or starts them again."""

    paused: bool = True


class Switch(Command, frozen=True, tag="switch"):
    """The host takes everyone to a game's lobby, from a lobby or an ending."""

    game: str


class End(Command, frozen=True, tag="end"):
    """The host ends a running match early. It scores nothing, and its lobby opens again."""


class Vote(Command, frozen=True, tag="vote"):
    """A member says which game they would like next. Null withdraws their vote."""

    game: str | None


HostCommand: TypeAlias = Lock | Remove | AddComputer | HideCode | Pause | Switch | End
RoomCommand: TypeAlias = HostCommand | Leave | Allow | Vote
