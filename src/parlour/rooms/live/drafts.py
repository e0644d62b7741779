"""Keystrokes, kept for the replay. They are not moves, so they are saved later and in batches."""

from collections.abc import Iterable

from msgspec import Raw, Struct, json

from parlour.games.table import PlayerId
from parlour.millis import Millis
from parlour.store.database import Database
from parlour.store.rooms import replays

_MOST_UNSAVED = 2000


class SavedDraft(Struct, frozen=True, array_like=True):
    at: Millis
    player: PlayerId
    public: bool
    draft: Raw
    preview: Raw
    match: int | None = None
    """Format 1 has none, and goes by the time alone."""

    teammates: tuple[PlayerId, ...] = ()


decode_batch = json.Decoder(list[SavedDraft]).decode


class DraftRecorder:
    """One room's drafts that have yet to be saved."""

    def __init__(self, room: str) -> None:
        self._room = room
        self._unsaved: list[SavedDraft] = []

    def record(self, draft: SavedDraft) -> None:
        self._unsaved.append(draft)
        del self._unsaved[:-_MOST_UNSAVED]

    @staticmethod
    async def save(recorders: Iterable["DraftRecorder"], database: Database) -> None:
        """Save what these rooms hold, in one write. If that fails, the replay goes without."""
        if batches := [recorder._take() for recorder in recorders if recorder._unsaved]:
            await database.write(lambda connection: replays.save_drafts(connection, batches))

    def _take(self) -> replays.DraftBatch:
        drafts, self._unsaved = self._unsaved, []
        return replays.DraftBatch(self._room, drafts[0].at, json.encode(drafts).decode())
