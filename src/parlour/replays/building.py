"""A replay's JSON, made from a match's log in small pieces, with the functions of live play."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from parlour.games.game import Games
from parlour.games.table import PlayerId
from parlour.millis import Millis
from parlour.replays.shapes import Replay, ReplayChange, ReplayDraft
from parlour.rooms.live.drafts import decode_batch
from parlour.rooms.model.codec import fold
from parlour.rooms.model.family import Masked
from parlour.rooms.model.projection import Projection, private_view
from parlour.rooms.model.state import RoomState
from parlour.store.rooms import log

_NOTHING = b"{}"
_fields = json.Decoder(dict[str, Raw]).decode


def states_along(
    state: RoomState, entries: Iterable[log.Entry], games: Games
) -> Iterator[tuple[Millis, RoomState]]:
    """The state after each entry, with its time."""
    for entry in entries:
        state = fold(state, entry.events, entry.at, games)
        yield entry.at, state


class Recording:
    """The last match of a log. Its night holds no other, so one link gives away no more."""

    def __init__(self, states: Sequence[tuple[Millis, RoomState]]) -> None:
        lobbies = (at for at, (_, state) in enumerate(states) if state.match.phase == "lobby")
        self._states = states[max(lobbies, default=-1) + 1 :]
        self.start = self._states[0][0]
        self.end, self.ending = self._states[-1]

    def changes(self) -> Iterator[bytes]:
        """Each `ReplayChange`, as JSON."""
        public: dict[str, Raw] = {}
        private: dict[PlayerId, bytes] = {}
        for at, state in self._states:
            # A link travels further than the room's code or its night's page should.
            now_public = _fields(Projection(replace(state, night_id=None), code="").public.encoded)
            now_private = {
                member.id: json.encode(private_view(state, member.id) or {})
                for member in state.table.members
            }
            change = ReplayChange(
                at=at - self.start,
                public={name: raw for name, raw in now_public.items() if public.get(name) != raw},
                private={
                    player: _verbatim(fields)
                    for player, fields in now_private.items()
                    if private.get(player, _NOTHING) != fields
                },
            )
            if change.public or change.private:
                yield self.shown(change)
            public, private = now_public, now_private

    def drafts(self, batches: Iterable[str]) -> Iterator[list[tuple[Millis, bytes]]]:
        """For each stored batch, the time and the JSON of each `ReplayDraft` in it."""
        for batch in batches:
            drafts = [
                ReplayDraft(
                    at=each.at - self.start,
                    player=each.player,
                    public=each.public,
                    draft=each.draft,
                    preview=each.preview,
                    teammates=each.teammates,
                )
                for each in decode_batch(batch)
                if self.start <= each.at <= self.end
                and each.match in (None, self.ending.match.number)
            ]
            yield [(draft.at, self.shown(draft)) for draft in drafts]

    def replay(
        self, replay: str, changes: list[bytes], drafts: list[list[tuple[Millis, bytes]]]
    ) -> Iterator[bytes]:
        """The `Replay` that those pieces make, as JSON that is still in pieces."""
        typed = sorted((draft for batch in drafts for draft in batch), key=lambda draft: draft[0])
        empty = Replay(
            id=replay,
            game=self.ending.match.game.kind,
            started_at=self.start,
            duration=self.end - self.start,
            changes=[],
            drafts=[],
        )
        before, between, after = json.encode(empty).split(b"[]")
        yield before
        yield from _array(changes)
        yield between
        yield from _array(draft for _, draft in typed)
        yield after

    def shown(self, piece: Struct) -> bytes:
        """As JSON, and masked if the room ended in family mode."""
        encoded = json.encode(piece)
        return Masked(encoded).encoded if self.ending.table.family else encoded


def _array(items: Iterable[bytes]) -> Iterator[bytes]:
    yield b"["
    for at, item in enumerate(items):
        yield b"," + item if at else item
    yield b"]"


def _verbatim(encoded: bytes) -> Any:
    """Stands for the value whose JSON this is."""
    return Raw(encoded)
