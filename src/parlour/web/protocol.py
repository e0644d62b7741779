"""The frames of the socket and the bodies of the routes. `docs/protocol.md` describes them."""

import datetime
from enum import IntEnum
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Raw, Struct

from parlour.dailies.shapes import Dailies, History, Leaderboard, ReplayedDaily, StartedGo
from parlour.games.game import PackUse, Phase
from parlour.games.table import PlayerId
from parlour.hosting.network import InterfaceKind
from parlour.millis import Millis
from parlour.practice.starting import StartedDrill
from parlour.records.shapes import JoinCode, RecordPage
from parlour.rooms.model.night.shapes import NightPage
from parlour.words.importing.packs import Unusable
from parlour.words.packs import ShippedPack

CommandId: TypeAlias = (
    Annotated[str, Meta(min_length=1, max_length=64)] | Annotated[int, Meta(ge=0, le=2**53)]
)

PATCH = "patch"


class Frame(Struct, frozen=True, tag_field="type"):
    """One JSON text message on the socket."""


class JoinFrame(Frame, frozen=True, tag="join"):
    """Take a seat: a new one by name, or one's own by token, name or the secret of a `move`."""

    name: str | None = None
    token: str | None = None
    move: str | None = None
    device: Annotated[str, Meta(max_length=200)] | None = None
    """A secret that tells this device from others, under whatever name it joins."""
    ask: bool = False
    """Refuse, so that the player can be asked, rather than take the seat from another device."""
    give_up: bool = False
    """With a token, leave the seat for good to the device that has taken it."""
    features: tuple[str, ...] = ()
    """`patch` asks for changes in place of whole views. Any that the server lacks is ignored."""


class WatchFrame(Frame, frozen=True, tag="watch"):
    """Follow the public view without a seat."""

    features: tuple[str, ...] = ()


class CommandFrame(Frame, frozen=True, tag="command"):
    """A move. Sending the same `id` again is harmless."""

    id: CommandId
    command: Raw
    match: int | None = None
    round: int | None = None
    stage: str | None = None


class DraftFrame(Frame, frozen=True, tag="draft"):
    """A move in the making, such as a half-typed word. It is dropped if its moment has passed."""

    draft: Raw
    match: int | None = None
    round: int | None = None
    stage: str | None = None


class PingFrame(Frame, frozen=True, tag="ping"):
    """Ask for the server's time, and for proof that the socket is alive."""


ClientFrame: TypeAlias = JoinFrame | WatchFrame | CommandFrame | DraftFrame | PingFrame


class WelcomeFrame(Frame, frozen=True, tag="welcome"):
    token: str
    player: PlayerId


class WaitingFrame(Frame, frozen=True, tag="waiting"):
    """A join by name must be allowed by the table first. A welcome or a refusal follows."""

    message: str


class AckFrame(Frame, frozen=True, tag="ack"):
    """The command is saved."""

    id: CommandId


class RefusedFrame(Frame, frozen=True, tag="refused"):
    """Nothing changed. `id` is null unless a command was refused."""

    id: CommandId | None
    code: str
    message: str


class ViewFrame(Frame, frozen=True, tag="view", omit_defaults=True):
    view: Raw
    number: int | None = None
    """For a socket that has asked for patches, how many views and patches it has been sent."""


class PatchFrame(Frame, frozen=True, tag="patch"):
    """What has changed since the view or the patch whose `number` was one less."""

    patch: Raw
    number: int


class SharedDraftFrame(Frame, frozen=True, tag="draft"):
    """Another player's public draft."""

    player: PlayerId
    draft: Raw


class PreviewFrame(Frame, frozen=True, tag="preview"):
    """What the rules make of this player's newest draft."""

    draft: Raw
    preview: Raw


class PongFrame(Frame, frozen=True, tag="pong"):
    """The server's time, and the `build` of the client that it serves."""

    now: Millis
    build: str = ""
    shared: str | None = None
    """The address for distant friends. When it changes, so does every link."""


ServerFrame: TypeAlias = (
    WelcomeFrame
    | WaitingFrame
    | AckFrame
    | RefusedFrame
    | ViewFrame
    | PatchFrame
    | SharedDraftFrame
    | PreviewFrame
    | PongFrame
)


class CloseCode(IntEnum):
    """Why the server closed a socket. A `refused` frame with the reason in words comes first.

    A client should reconnect after any close but those from 4400 to 4409.
    """

    SEAT_LOST = 4401
    UNKNOWN_ROOM = 4404
    REPLACED = 4409
    OVER_LIMIT = 4429
    UNAVAILABLE = 4503


class Problem(Struct, frozen=True):
    """The body of every refusal by a route."""

    code: str
    message: str


class NewRoom(Struct, frozen=True):
    """`POST /api/rooms`"""

    game: str
    options: dict[str, Any] | None = None


class RoomInfo(Struct, frozen=True, omit_defaults=True):
    """The answer to `POST /api/rooms` and to `GET /api/rooms/CODE`."""

    code: str
    game: str
    phase: Phase
    locked: bool = False
    code_hidden: bool = False


class PackUsage(Struct, frozen=True):
    """How many of a pack's words will do for one of its uses."""

    use: PackUse
    count: int


class PackPreview(Struct, frozen=True, kw_only=True):
    """What was read of a list, and what the games would make of it."""

    words: tuple[str, ...]
    unusable: tuple[Unusable, ...]
    """The first hundred."""
    unusable_count: int
    uses: tuple[PackUsage, ...]
    problem: str | None
    """Why it cannot be the room's pack, if it cannot."""


class NewLink(Struct, frozen=True):
    """`POST /api/links`: make a link to `path` that a phone can follow.

    `base` is the address of the home page as the asking screen knows it.
    """

    path: Annotated[str, Meta(max_length=1000)]
    base: Annotated[str, Meta(max_length=500)] | None = None


class QrCode(Struct, frozen=True):
    """SVG path data that fills the dark modules of a square, `size` units with its quiet zone."""

    size: int
    path: str


class Link(Struct, frozen=True):
    """All three are null when there is no address by which a phone could reach this server."""

    home: str | None
    url: str | None
    qr: QrCode | None


class NetworkAddress(Struct, frozen=True):
    """The home page's address on one of this machine's interfaces."""

    home: str
    interface: str
    kind: InterfaceKind


class NetworkHelp(Struct, frozen=True):
    """`GET /api/network`"""

    addresses: tuple[NetworkAddress, ...]
    """The likeliest first. Empty if links are not made from them, or the asker is far away."""
    reached_ago: Millis | None
    """Since a device other than this machine and the asker last loaded a page."""
    wsl: bool


class NewGo(Struct, frozen=True):
    """`POST /api/dailies/KIND`. `device` is a secret that the player's device keeps."""

    name: Annotated[str, Meta(max_length=1000)]
    device: Annotated[str, Meta(min_length=1, max_length=200)] | None = None
    date: datetime.date | None = None
    resume: bool = False
    """Whether an unfinished go at the same puzzle will do, in place of new practice."""


class NewDrill(Struct, frozen=True):
    """`POST /api/drills/KIND`. `device` is the secret that the dailies use."""

    device: Annotated[str, Meta(min_length=1, max_length=200)] | None = None
    options: dict[str, Any] = {}


class DeviceSecret(Struct, frozen=True):
    """The secret that a device is to go by."""

    device: Annotated[str, Meta(min_length=1, max_length=200)]


class DeviceOffer(DeviceSecret, frozen=True):
    """`POST /api/device`."""

    fresh: bool = False
    """Whether the browser made it up, having found none in its storage."""


class NameClaim(Struct, frozen=True):
    """`POST /api/record/requests`."""

    name: Annotated[str, Meta(max_length=1000)]


REQUESTS = (DeviceSecret, DeviceOffer, NameClaim, NewRoom, NewLink, NewGo, NewDrill)
ANSWERS = (
    Problem,
    RoomInfo,
    Link,
    NetworkHelp,
    Dailies,
    StartedGo,
    StartedDrill,
    Leaderboard,
    History,
    ReplayedDaily,
    NightPage,
    RecordPage,
    JoinCode,
    PackPreview,
    ShippedPack,
)
