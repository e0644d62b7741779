"""What the console is told."""

from typing import Literal

from msgspec import Struct

from parlour.games.game import Phase
from parlour.millis import Millis


class OpenRoom(Struct, frozen=True, kw_only=True):
    code: str
    game: str
    phase: Phase
    people: tuple[str, ...]
    connected: int
    changed_at: Millis


class OpenRooms(Struct, frozen=True):
    """The latest to be used first."""

    rooms: tuple[OpenRoom, ...]
    more: bool


class BoardName(Struct, frozen=True, kw_only=True):
    """A name in the dailies. One that is `barred` belongs to nobody, and cannot be taken."""

    name: str
    goes: int
    last_played: Millis | None
    state: Literal["held", "free", "barred"]


class BoardNames(Struct, frozen=True):
    """The latest to play first."""

    names: tuple[BoardName, ...]
    more: bool


class Dictionary(Struct, frozen=True, kw_only=True):
    """The one for new games."""

    name: str
    imported: bool
    words: int
    allowed: tuple[str, ...]
    banned: tuple[str, ...]


class ListPreview(Struct, frozen=True, kw_only=True):
    """What was read of a file."""

    name: str
    words: int
    sample: tuple[str, ...]
    skipped: int
    skipped_examples: tuple[str, ...]
    warnings: tuple[str, ...]
