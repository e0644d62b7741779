"""The rooms in this node's memory. They load from the log on demand, and leave when idle."""

import logging
from collections.abc import AsyncIterator, Collection, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from parlour.errors import RuleError
from parlour.games.game import Event, Game, Games
from parlour.millis import MINUTE, Millis
from parlour.node import metrics
from parlour.node.bus import Answered, Appended, Hint, Probed, Typed
from parlour.node.services import Services
from parlour.rooms.live.codes import draw_code, new_id, read_code
from parlour.rooms.live.journal import entry_of
from parlour.rooms.live.probes import Probes
from parlour.rooms.live.room import Room
from parlour.rooms.model.events import FamilySet
from parlour.rooms.model.matches import open_first, table_game
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.step import Step
from parlour.store import settings
from parlour.store.rooms import log
from parlour.words.lexicon import DictionaryRecord

logger = logging.getLogger(__name__)

IDLE_AFTER = MINUTE
_CODE_ATTEMPTS = 50


@dataclass(slots=True)
class _Loaded:
    room: Room
    left_at: Millis
    visitors: int = 0


class Directory:
    def __init__(self, games: Games, services: Services) -> None:
        self.games = games
        self.services = services
        self.probes = Probes()
        self._loaded: dict[str, _Loaded] = {}

    def __iter__(self) -> Iterator[Room]:
        return iter([loaded.room for loaded in self._loaded.values()])

    def __contains__(self, code: str) -> bool:
        # A closed room's code may have gone to another.
        return code in self._loaded and not self._loaded[code].room.state.closed

    @property
    def is_match_running(self) -> bool:
        """A match that everybody has walked away from does not count."""
        loaded = self._loaded.values()
        return any(each.visitors and each.room.state.match.phase == "playing" for each in loaded)

    async def create(self, kind: str, options: Mapping[str, Any]) -> log.RoomRecord:
        """Open a room. Raises `RuleError` for an unknown game or bad options."""
        services, game = self.services, table_game(self.games, kind)
        await services.lexicons.refresh()
        step = await first_step(services, game, services.lexicons.current, game.create(options))
        if await services.database.read(partial(settings.read, name="family")):
            step.emit(FamilySet(on=True))
        first, schedule = entry_of(step, 1)
        for _ in range(_CODE_ATTEMPTS):
            room = log.RoomRecord(new_id(), draw_code(game.code_length, step.random), kind)
            write = partial(log.create, room=room, first=first, schedule=schedule)
            if await self.services.database.write(write):
                logger.info("Room %s opened for %s.", room.id, kind)
                return room
        raise RuleError("no_free_code", "Nearly every room code is in use. Try again later.")

    async def enter(self, typed_code: str) -> Room:
        """Keep a room in memory until a matching `leave`. Raises `RuleError` if there is none."""
        code = read_code(typed_code)
        loaded = self._loaded[code] if code in self else await self._load(code)
        loaded.visitors += 1
        try:
            if loaded.room.journal.seq == 0:
                await loaded.room.refresh(seq=1)
        except BaseException:
            self.leave(loaded.room)
            raise
        return loaded.room

    def leave(self, room: Room) -> None:
        if (loaded := self._loaded.get(room.code)) and loaded.room is room:
            loaded.visitors -= 1
            loaded.left_at = self.services.clock.now()

    @asynccontextmanager
    async def open(self, typed_code: str) -> AsyncIterator[Room]:
        """`enter` a room for the length of a block."""
        room = await self.enter(typed_code)
        try:
            yield room
        finally:
            self.leave(room)

    def evict_idle(self) -> None:
        """Drop the rooms that nobody has had open for a while. A deadline loads one again."""
        cutoff = self.services.clock.now() - IDLE_AFTER
        for code, loaded in list(self._loaded.items()):
            if not loaded.visitors and loaded.left_at <= cutoff:
                loaded.room.close()
                del self._loaded[code]
        metrics.ROOMS.set(len(self._loaded))

    def discard(self, ids: Collection[str]) -> None:
        """Drop rooms that have been erased from the store, and send their visitors away."""
        for room in self:
            if room.id in ids:
                room.close()
                room.audience.dismiss_all(unknown_room())
                del self._loaded[room.code]

    def receive(self, hint: Hint) -> None:
        """Act on a hint from another node."""
        if (loaded := self._loaded.get(hint.code)) is None:
            return
        room = loaded.room
        match hint:
            case Appended():
                self.services.tasks.start(room.refresh(hint.seq))
            case Typed():
                room.audience.share_draft(hint)
            case Probed():
                self.probes.probe_here(room, hint.player)
            case Answered():
                self.probes.hear(hint)

    async def _load(self, code: str) -> _Loaded:
        record = await self.services.database.read(partial(log.find, code=code))
        if record is None:
            raise unknown_room()
        if code not in self:  # Another visitor may have got there during the read.
            room = Room(record, self.games, self.services)
            self._loaded[code] = _Loaded(room, self.services.clock.now())
            metrics.ROOMS.set(len(self._loaded))
        return self._loaded[code]


async def first_step(
    services: Services, game: Game[Any], dictionary: DictionaryRecord, lobby: Sequence[Event] = ()
) -> Step:
    """The beginning of a new room's log. `lobby` holds the game's first events."""
    lexicon, now = await services.lexicons.load(dictionary), services.clock.now()
    step = Step({game.kind: game}, RoomState.new(game), now, services.random, lexicon, new_id)
    open_first(step, dictionary, lobby)
    return step


def unknown_room() -> RuleError:
    return RuleError(
        "unknown_room", "No table has that code. Check it, or ask the host for a new one."
    )
