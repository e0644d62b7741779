"""The commands that a room takes, whichever game is being played."""

from typing import Annotated, TypeAlias

from msgspec import Meta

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


class Demonstrate(Command, frozen=True, tag="demonstrate"):
    """The host begins the game, after its demonstration if the room is new to it."""

    @property
    def summary(self) -> str:
        return "Start"


class Vote(Command, frozen=True, tag="vote"):
    """A member says which game they would like next. Null withdraws their vote."""

    game: str | None


class MakeHost(Command, frozen=True, tag="make_host"):
    """The host hands the role to another person."""

    player: PlayerId


class Rename(Command, frozen=True, tag="rename"):
    """The host changes a member's name."""

    player: PlayerId
    name: str


class SetFamily(Command, frozen=True, tag="family"):
    """The host has rude names refused and rude words masked, or no longer."""

    on: bool = True


class FinishNight(Command, frozen=True, tag="finish_night"):
    """The host shows the night's finale, or puts it away to play on."""

    finished: bool = True


class SitOut(Command, frozen=True, tag="sit_out"):
    """A member watches whatever is played, until they join in again."""

    out: bool = True


class OfferMove(Command, frozen=True, tag="offer_move"):
    """The first device to join with this secret takes over the seat. Null withdraws the offer."""

    secret: Annotated[str, Meta(min_length=16, max_length=200)] | None

    @property
    def summary(self) -> str:
        return "Move to another phone" if self.secret else "Stay on this phone"


class Noted(Command, frozen=True, tag="noted"):
    """A member has read what was sent in their name."""


class Appeal(Command, frozen=True, tag="appeal"):
    """A member asks the host to allow a word that the dictionary has refused."""

    word: str


class AllowWord(Command, frozen=True, tag="allow_word"):
    """The host accepts a word for this room; or turns it down, or takes it back."""

    word: str
    allowed: bool = True


HostCommand: TypeAlias = (
    Lock
    | Remove
    | AddComputer
    | HideCode
    | Pause
    | Switch
    | End
    | MakeHost
    | Rename
    | SetFamily
    | FinishNight
    | AllowWord
)
TableCommand: TypeAlias = HostCommand | Leave | Allow | Vote | SitOut | OfferMove | Noted | Appeal
RoomCommand: TypeAlias = TableCommand | Demonstrate
