"""Replays and reviews, worked out from a room's log with the same functions as live play."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import msgspec

from parlour.errors import RuleError
from parlour.games.game import Game
from parlour.games.table import PlayerId
from parlour.millis import SECOND, Millis
from parlour.replays.shapes import Replay, ReplayChange, ReplayDraft
from parlour.rooms.live.codes import digest
from parlour.rooms.live.directory import Directory
from parlour.rooms.live.drafts import decode_batch
from parlour.rooms.live.journal import fold
from parlour.rooms.model.projection import public_view
from parlour.rooms.model.state import RoomState
from parlour.store import log, replays

_REVIEWS_KEPT = 64
_LONGEST_BATCH = 10 * SECOND


@dataclass(frozen=True, slots=True)
class History:
    """The states of one game in a room, from its start to its end, with the time of each."""

    record: replays.ReplayRecord
    game: Game[Any]
    states: list[tuple[Millis, RoomState]]

    @property
    def ending(self) -> RoomState:
        return self.states[-1][1]


class Replays:
    def __init__(self, directory: Directory) -> None:
        self._games = directory.games
        self._services = directory.services
        self._reviews: dict[str, bytes] = {}

    async def history(self, replay: str, token: str = "") -> History:
        """Raises `RuleError` if there is no such replay, or it is private to another token."""
        database = self._services.database
        find = partial(replays.find, replay=replay)
        record = await database.read(find) if replay.isprintable() else None
        if record is None:
            raise RuleError("unknown_replay", "There is no replay at this link.")
        entries = await database.read(partial(log.read, room=record.room))
        game = self._games[record.game]
        states = await self._services.study(lambda: _last_game(game, entries[: record.seq]))
        history = History(record, game, states)
        is_private = self._services.clock.now() < (history.ending.private_until or 0)
        if is_private and history.ending.holder(digest(token)) is None:
            raise RuleError("forbidden", "Only its player can see a daily before its day is over.")
        return history

    async def replay(self, history: History) -> bytes:
        """The `Replay`, as JSON."""
        first, last = history.states[0][0] - _LONGEST_BATCH, history.states[-1][0]
        query = partial(replays.read_drafts, room=history.record.room, first=first, last=last)
        batches = await self._services.database.read(query)
        return await self._services.study(lambda: msgspec.json.encode(_replay(history, batches)))

    async def review(self, history: History) -> bytes:
        """The game's review, as JSON. Raises `RuleError` if this kind of game has none."""
        review, ending = history.game.review, history.ending
        if review is None:
            raise RuleError("no_review", "This game has no review.")
        lexicon = await self._services.lexicons.load(ending.dictionary)

        def work() -> bytes:
            # Looked up on the one thread that does the work, so a table asking at once shares it.
            if history.record.id not in self._reviews:
                if len(self._reviews) >= _REVIEWS_KEPT:
                    del self._reviews[next(iter(self._reviews))]
                self._reviews[history.record.id] = msgspec.json.encode(review(ending.game, lexicon))
            return self._reviews[history.record.id]

        return await self._services.study(work)


def _last_game(game: Game[Any], entries: list[log.Entry]) -> list[tuple[Millis, RoomState]]:
    state = RoomState(game=game.initial)
    states: list[tuple[Millis, RoomState]] = []
    for entry in entries:
        state = fold(game, state, entry)
        if game.moment(state.game).phase == "lobby":
            states.clear()
        else:
            states.append((entry.at, state))
    return states


def _replay(history: History, batches: list[str]) -> Replay:
    start, end = history.states[0][0], history.states[-1][0]
    typed = sorted(
        (draft for batch in batches for draft in decode_batch(batch)), key=lambda d: d.at
    )
    return Replay(
        id=history.record.id,
        game=history.game.kind,
        started_at=start,
        duration=end - start,
        changes=_changes(history, start),
        drafts=[
            ReplayDraft(
                at=d.at - start, player=d.player, public=d.public, draft=d.draft, preview=d.preview
            )
            for d in typed
            if start <= d.at <= end
        ],
    )


def _changes(history: History, start: Millis) -> list[ReplayChange]:
    game = history.game
    changes: list[ReplayChange] = []
    public: dict[str, Any] = {}
    private: dict[PlayerId, dict[str, Any]] = {}
    for at, state in history.states:
        # A link travels further than the room's code should, so a replay goes without it.
        now_public = msgspec.json.decode(public_view(game, state, code=""))
        now_private = {
            member.id: msgspec.to_builtins(game.private_view(state.game, state.table, member.id))
            or {}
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
