"""Replays and reviews: finding them, building each once, and who may see them."""

from collections.abc import Callable, Iterable
from functools import partial
from gzip import GzipFile
from io import BufferedWriter, BytesIO
from typing import NamedTuple

from parlour.errors import RuleError
from parlour.millis import SECOND
from parlour.node.builds import Builds
from parlour.replays.building import Recording, states_along
from parlour.rooms.live.directory import Directory
from parlour.rooms.live.heirs import key_for
from parlour.rooms.model.state import RoomState
from parlour.store.rooms import log, replays

_BYTES_KEPT = 16 * 2**20
_ENDING_BYTES = 100_000
"""Roughly what the state of a finished match takes."""
_LONGEST_BATCH = 10 * SECOND


class _Built(NamedTuple):
    ending: RoomState
    packed: bytes


class Replays:
    """Methods raise `RuleError` if there is no such replay, or it is private to another token.

    They ask `allow` before building anything, and it may refuse in the same way.
    """

    def __init__(self, directory: Directory) -> None:
        self._games = directory.games
        self._services = directory.services
        self._builds = Builds[_Built](_BYTES_KEPT, lambda built: len(built.packed) + _ENDING_BYTES)

    async def replay(self, replay: str, token: str, allow: Callable[[], None]) -> bytes:
        """The `Replay`, as gzipped JSON."""
        record = await self._find(replay)
        # Another node may save the last of its typing a moment after the match has ended.
        batches = await self._services.database.read(partial(replays.count_drafts, replay=record))
        built = await self._builds.get((replay, batches), partial(self._replay, record), allow)
        return await self._if_allowed(record, built, token)

    async def review(self, replay: str, token: str, allow: Callable[[], None]) -> bytes:
        """The game's review, as gzipped JSON. Raises `RuleError` if this game has none."""
        record = await self._find(replay)
        built = await self._builds.get(replay, partial(self._review, record), allow)
        if review := await self._if_allowed(record, built, token):
            return review
        raise RuleError("no_review", "This game has no review.")

    async def _find(self, replay: str) -> replays.ReplayRecord:
        find = partial(replays.find, replay=replay)
        record = await self._services.database.read(find) if replay.isprintable() else None
        if record is None:
            raise _unknown()
        return record

    async def _replay(self, record: replays.ReplayRecord) -> _Built:
        match, workshop = await self._match(record), self._services.workshop
        first, last = match.start - _LONGEST_BATCH, match.end
        read = partial(replays.read_drafts, room=record.room, first=first, last=last)
        changes = await workshop.gather("replays", match.changes())
        drafts = await workshop.gather(
            "replays", match.drafts(await self._services.database.read(read))
        )
        return await self._packed(match, lambda: match.replay(record.id, changes, drafts))

    async def _review(self, record: replays.ReplayRecord) -> _Built:
        match = await self._match(record)
        ending = match.ending
        if (review := ending.match.game.review) is None:
            return _Built(ending, b"")
        lexicon = ending.table_lexicon(await self._services.lexicons.load(ending.dictionary))
        return await self._packed(match, lambda: [match.shown(review(ending.match.state, lexicon))])

    async def _packed(self, match: Recording, encode: Callable[[], Iterable[bytes]]) -> _Built:
        """Compressed once, and not for each screen that asks."""
        packed = await self._services.workshop.do("replays", lambda: _gzipped(encode()))
        return _Built(match.ending, packed)

    async def _match(self, record: replays.ReplayRecord) -> Recording:
        read = partial(log.read_between, room=record.room, first=record.match_seq, last=record.seq)
        if not (entries := await self._services.database.read(read)):
            raise _unknown()
        states = states_along(RoomState.new(self._games[record.first_game]), entries, self._games)
        return Recording(await self._services.workshop.gather("replays", states))

    async def _if_allowed(self, record: replays.ReplayRecord, built: _Built, token: str) -> bytes:
        ending = built.ending
        if self._services.clock.now() < (ending.private_until or 0):
            key = await key_for(token, record.room, ending, self._services.database)
            if ending.holder(key) is None:
                raise RuleError(
                    "forbidden", "Only its player can see a daily before its day is over."
                )
        return built.packed


def _gzipped(pieces: Iterable[bytes]) -> bytes:
    packed = BytesIO()
    with BufferedWriter(GzipFile(fileobj=packed, mode="wb", compresslevel=5), 2**16) as file:
        file.writelines(pieces)
    return packed.getvalue()


def _unknown() -> RuleError:
    return RuleError("unknown_replay", "There is no replay at this link. It may have been deleted.")
