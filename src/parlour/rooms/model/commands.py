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


RoomCommand: TypeAlias = Lock | Remove | Leave | AddComputer | Allow | HideCode | Pause
