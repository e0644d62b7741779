"""A replay as it is sent: every screen of a finished game, in time order."""

from typing import Any

from msgspec import Raw, Struct

from parlour.games.table import PlayerId
from parlour.millis import Millis

VERSION = 1


class ReplayChange(Struct, frozen=True, kw_only=True):
    """The screens changed, `at` milliseconds after the start."""

    at: Millis
    public: dict[str, Any]
    """The fields of the public view that changed. The first change holds them all."""
    private: dict[PlayerId, dict[str, Any]]
    """The whole of the private fields, for each player for whom they changed."""


class ReplayDraft(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A player's unfinished move, `at` milliseconds after the start, and the preview they got."""

    at: Millis
    player: PlayerId
    public: bool
    draft: Raw
    preview: Raw
    teammates: tuple[PlayerId, ...] = ()
    """Who else saw one that was not public."""


class Replay(Struct, frozen=True, kw_only=True):
    version: int = VERSION
    id: str
    game: str
    started_at: Millis
    """Add an `at` to this to get the server's time, which the deadlines in views are in."""
    duration: Millis
    changes: list[ReplayChange]
    drafts: list[ReplayDraft]
