"""The bodies of the console's requests, and the list of its answers."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from parlour.console.shapes import BoardNames, Dictionary, ListPreview, OpenRooms
from parlour.hosting.tunnel import Sharing
from parlour.records.joining import JoinRequest

_Typed: TypeAlias = Annotated[str, Meta(max_length=1000)]


class Toggle(Struct, frozen=True):
    on: bool


class ServerState(Struct, frozen=True):
    family: bool
    sharing: Sharing


class NameChosen(Struct, frozen=True):
    name: _Typed


class Renaming(Struct, frozen=True):
    name: _Typed
    to: _Typed


class JoinRequests(Struct, frozen=True):
    """The latest first."""

    requests: tuple[JoinRequest, ...]


class Ruling(Struct, frozen=True):
    """`forget` leaves the words to the dictionary again."""

    ruling: Literal["allow", "ban", "forget"]
    words: Annotated[list[str], Meta(min_length=1)]


REQUESTS = (Toggle, NameChosen, Renaming, Ruling)
ANSWERS = (ServerState, OpenRooms, BoardNames, JoinRequests, Dictionary, ListPreview)
