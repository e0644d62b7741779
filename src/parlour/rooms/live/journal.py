"""One room's state, kept in step with its log."""

import logging
from collections import deque
from functools import partial
from typing import Any

from msgspec.structs import asdict
from sqlalchemy import Connection

from parlour.games.game import Game
from parlour.millis import DAY, MINUTE, Millis
from parlour.node import metrics
from parlour.node.bus import Appended
from parlour.node.services import Services
from parlour.rooms.model.codec import codec, encode_events
from parlour.rooms.model.decide import wake_at
from parlour.rooms.model.evolve import evolve
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.step import Step
from parlour.store import goes, log, replays

logger = logging.getLogger(__name__)

UNUSED_CODE_LASTS = 30 * MINUTE
_USED_CODE_LASTS = DAY
_COMMANDS_REMEMBERED = 64


def fold(game: Game[Any], state: RoomState, entry: log.Entry) -> RoomState:
    for event in codec(game).events.decode(entry.events):
        state = evolve(game, state, event, entry.at)
    return state


def entry_of(step: Step, seq: int, command: str | None = None) -> tuple[log.Entry, log.Schedule]:
    """A step as it is stored."""
    lasts = _USED_CODE_LASTS if step.state.arrivals else UNUSED_CODE_LASTS
    entry = log.Entry(seq, step.now, command, encode_events(step.events))
    expires_at = None if step.state.solo else step.now + lasts
    return entry, log.Schedule(wake_at(step.game, step.state), expires_at)


class Journal:
    """`state` is only ever what has been saved. Calls must not overlap."""

    def __init__(self, record: log.RoomRecord, game: Game[Any], services: Services) -> None:
        self.state = RoomState(game=game.initial)
        self.seq = 0
        self.changed_at: Millis = 0
        self.wake_at: Millis | None = None
        self.wrote_last = True
        """False if the newest entry came from another node while this one was following."""
        self.in_doubt = True
        """True if the log may hold entries of this node's that `state` lacks."""
        self._record = record
        self._game = game
        self._services = services
        self._commands: deque[str] = deque(maxlen=_COMMANDS_REMEMBERED)

    def remembers(self, command: str) -> bool:
        """Whether this is one of the latest commands saved."""
        return command in self._commands

    async def holds(self, command: str) -> bool:
        """Whether this command was ever saved."""
        if len(self._commands) < _COMMANDS_REMEMBERED:
            return self.remembers(command)
        query = partial(log.holds_command, room=self._record.id, command=command)
        return await self._services.database.read(query)

    async def catch_up(self) -> bool:
        """Fold in the entries that are new to this node. Returns whether there were any."""
        query = partial(log.read, room=self._record.id, after=self.seq)
        entries = await self._services.database.read(query)
        for entry in entries:
            self._accept(entry, fold(self._game, self.state, entry))
        if entries:
            self.wake_at = wake_at(self._game, self.state)
            self.wrote_last = self.in_doubt
        self.in_doubt = False
        return bool(entries)

    async def append(self, step: Step, command: str | None) -> bool:
        """Save a step. Returns False if another got there first, or the command is a resend."""
        room, services = self._record, self._services
        entry, schedule = entry_of(step, self.seq + 1, command)
        replay = None if step.state.replay == self.state.replay else step.state.replay
        result = self._game.result(step.state.game) if replay and self._game.result else None

        def write(connection: Connection) -> bool:
            saved = log.append(connection, room.id, entry, schedule)
            if saved and replay:
                record = replays.ReplayRecord(replay, room.id, room.game, entry.seq)
                replays.save(connection, record, entry.at)
            if saved and result:
                goes.finish(connection, room.id, goes.Score(**asdict(result)))
            return saved

        self.in_doubt = True  # And so it stays, if the write fails or is cancelled.
        saved = await services.database.write(write, order=room.id)
        self.in_doubt = False
        if saved:
            self._accept(entry, step.state)
            self.wake_at, self.wrote_last = schedule.wake_at, True
            services.bus.publish(Appended(room.code, entry.seq))
            if replay:
                metrics.GAMES.labels(room.game).inc()
                logger.info("Room %s finished a game of %s.", room.id, room.game)
        return saved

    def _accept(self, entry: log.Entry, state: RoomState) -> None:
        self.state, self.seq, self.changed_at = state, entry.seq, entry.at
        if entry.command is not None:
            self._commands.append(entry.command)
