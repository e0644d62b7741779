"""Replays and reviews, worked out from a room's log with the same functions as live play."""

from functools import partial
from typing import Any, TypeAlias

import msgspec
from msgspec.structs import replace

from parlour.errors import RuleError
from parlour.games.game import Games
from parlour.games.table import PlayerId
from parlour.millis import SECOND, Millis
from parlour.replays.shapes import Replay, ReplayChange, ReplayDraft
from parlour.rooms.live.directory import Directory
from parlour.rooms.live.drafts import decode_batch
from parlour.rooms.live.heirs import key_for
from parlour.rooms.model.codec import fold
from parlour.rooms.model.family import Masked
from parlour.rooms.model.projection import Projection, private_view
from parlour.rooms.model.state import RoomState
from parlour.store import log, replays

_REVIEWS_KEPT = 64
_LONGEST_BATCH = 10 * SECOND


History: TypeAlias = list[tuple[Millis, RoomState]]
"""The states of one match, from its start to its end, with the time of each."""


class Replays:
    """Methods raise `RuleError` if there is no such replay, or it is private to another token."""

    def __init__(self, directory: Directory) -> None:
        self._games = directory.games
        self._services = directory.services
        self._reviews: dict[str, tuple[RoomState, bytes]] = {}

    async def replay(self, replay: str, token: str = "") -> bytes:
        """The `Replay`, as JSON."""
        record = await self._find(replay)
        history = await self._history(record)
        await self._require_access(record, history[-1][1], token)
        first, last = history[0][0] - _LONGEST_BATCH, history[-1][0]
        query = partial(replays.read_drafts, room=record.room, first=first, last=last)
        batches = await self._services.database.read(query)
        return await self._services.study(
            lambda: _encoded(_replay(replay, history, batches), history[-1][1])
        )

    async def review(self, replay: str, token: str = "") -> bytes:
        """The game's review, as JSON. Raises `RuleError` if this kind of game has none."""
        record = await self._find(replay)
        if kept := self._reviews.get(replay):
            await self._require_access(record, kept[0], token)
            return kept[1]
        _, ending = (await self._history(record))[-1]
        await self._require_access(record, ending, token)
        if (review := ending.match.game.review) is None:
            raise RuleError("no_review", "This game has no review.")
        lexicon = await self._services.lexicons.load(ending.dictionary)

        def work() -> bytes:
            # Looked up on the one thread that does the work, so a table asking at once shares it.
            if replay not in self._reviews:
                if len(self._reviews) >= _REVIEWS_KEPT:
                    del self._reviews[next(iter(self._reviews))]
                reviewed = review(ending.match.state, ending.table_lexicon(lexicon))
                self._reviews[replay] = ending, _encoded(reviewed, ending)
            return self._reviews[replay][1]

        return await self._services.study(work)

    async def _find(self, replay: str) -> replays.ReplayRecord:
        find = partial(replays.find, replay=replay)
        record = await self._services.database.read(find) if replay.isprintable() else None
        if record is None:
            raise RuleError(
                "unknown_replay", "There is no replay at this link. It may have been deleted."
            )
        return record

    async def _history(self, record: replays.ReplayRecord) -> History:
        read = partial(log.read_between, room=record.room, first=record.match_seq, last=record.seq)
        entries = await self._services.database.read(read)
        state = RoomState.new(self._games[record.first_game])
        return await self._services.study(partial(_last_match, state, entries, self._games))

    async def _require_access(
        self, record: replays.ReplayRecord, ending: RoomState, token: str
    ) -> None:
        if self._services.clock.now() >= (ending.private_until or 0):
            return
        key = await key_for(token, record.room, ending, self._services.database)
        if ending.holder(key) is None:
            raise RuleError("forbidden", "Only its player can see a daily before its day is over.")


def _encoded(shown: msgspec.Struct, ending: RoomState) -> bytes:
    encoded = msgspec.json.encode(shown)
    return Masked(encoded).encoded if ending.table.family else encoded


def _last_match(state: RoomState, entries: list[log.Entry], games: Games) -> History:
    """Its night holds no earlier match, so one replay's link never gives away another's."""
    history: History = []
    for entry in entries:
        state = fold(state, entry.events, entry.at, games)
        if state.match.phase == "lobby":
            history.clear()
        else:
            history.append((entry.at, state))
    return history


def _replay(replay: str, history: History, batches: list[str]) -> Replay:
    (start, _), (end, ending) = history[0], history[-1]
    typed = sorted(
        (draft for batch in batches for draft in decode_batch(batch)), key=lambda d: d.at
    )
    return Replay(
        id=replay,
        game=ending.match.game.kind,
        started_at=start,
        duration=end - start,
        changes=_changes(history, start),
        drafts=[
            ReplayDraft(
                at=d.at - start,
                player=d.player,
                public=d.public,
                draft=d.draft,
                preview=d.preview,
                teammates=d.teammates,
            )
            for d in typed
            if start <= d.at <= end and d.match in (None, ending.match.number)
        ],
    )


def _changes(history: History, start: Millis) -> list[ReplayChange]:
    changes: list[ReplayChange] = []
    public: dict[str, Any] = {}
    private: dict[PlayerId, dict[str, Any]] = {}
    for at, state in history:
        # A link travels further than the room's code or its night's page should.
        now_public = msgspec.json.decode(Projection(replace(state, night_id=None), code="").public)
        now_private = {
            member.id: msgspec.to_builtins(private_view(state, member.id)) or {}
            for member in state.table.members
        }
        change = ReplayChange(
            at=at - start,
            public={k: v for k, v in now_public.items() if k not in public or public[k] != v},
            private={p: view for p, view in now_private.items() if private.get(p, {}) != view},
        )
        if change.public or change.private:
            changes.append(change)
        public, private = now_public, now_private
    return changes
