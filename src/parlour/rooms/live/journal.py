"""One room's state, kept in step with its log."""

import logging
from functools import partial

from msgspec.structs import replace
from sqlalchemy import Connection

from parlour.games.game import Games
from parlour.millis import DAY, MINUTE, Millis
from parlour.node import metrics
from parlour.node.bus import Appended
from parlour.node.services import Services
from parlour.rooms.live.audience import Audience
from parlour.rooms.live.results import read_night
from parlour.rooms.live.saving import whole_write
from parlour.rooms.model.codec import encode_events, fold
from parlour.rooms.model.decide import wake_at
from parlour.rooms.model.events import MatchEnded
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.step import Step
from parlour.store.rooms import log
from parlour.store.rooms.appends import Append

logger = logging.getLogger(__name__)

UNUSED_CODE_LASTS = 30 * MINUTE
_USED_CODE_LASTS = DAY
_COMMANDS_REMEMBERED = 16
"""To spare the database a question. It knows them all."""


def entry_of(step: Step, seq: int, command: str | None = None) -> tuple[log.Entry, log.Schedule]:
    """A step as it is stored."""
    lasts = _USED_CODE_LASTS if step.state.arrivals else UNUSED_CODE_LASTS
    entry = log.Entry(seq, step.now, command, encode_events(step.events))
    is_kept = step.state.solo and not step.match.game.endless
    expires_at = None if is_kept else step.now + lasts
    return entry, log.Schedule(wake_at(step.state), expires_at)


class Journal:
    """`state` is only ever what has been saved. Calls must not overlap."""

    def __init__(self, record: log.RoomRecord, games: Games, services: Services) -> None:
        self.state = RoomState.new(games[record.game])
        self.seq = 0
        self.changed_at: Millis = 0
        self.wake_at: Millis | None = None
        self.wrote_last = True
        """False if the newest entry came from another node while this one was following."""
        self.in_doubt = True
        """True if the log may hold entries of this node's that `state` lacks."""
        self._record = record
        self._games = games
        self._services = services
        self._commands: list[str] = []
        self._read_from_start = False

    def remembers(self, command: str) -> bool:
        """Whether this is one of the latest commands saved."""
        return command in self._commands

    async def holds(self, command: str) -> bool:
        """Whether this command was ever saved."""
        if self._read_from_start and len(self._commands) < _COMMANDS_REMEMBERED:
            return self.remembers(command)
        query = partial(log.holds_command, room=self._record.id, command=command)
        return await self._services.database.read(query)

    async def catch_up(self) -> bool:
        """Fold in the entries that are new to this node. Returns whether there were any."""
        database = self._services.database
        if self.seq:
            entries = await database.read(partial(log.read, room=self._record.id, after=self.seq))
            state = self._fold(entries)
        else:
            entries, state = await database.read(self._load)
            self._read_from_start = entries[0].seq == 1
        if entries:
            self._accept(entries, state)
            self.wake_at = wake_at(self.state)
            self.wrote_last = self.in_doubt
        self.in_doubt = False
        return bool(entries)

    async def append(self, step: Step, command: str | None, audience: Audience) -> bool:
        """Save a step. Returns False if another got there first, or the command is a resend."""
        room, services = self._record, self._services
        entry, schedule = entry_of(step, self.seq + 1, command)
        write = whole_write(Append(room.id, entry, schedule), self.state, step, audience)
        self.in_doubt = True  # And so it stays, if the write fails or is cancelled.
        saved = await services.database.write(write, order=room.id)
        self.in_doubt = False
        if saved:
            self._accept([entry], step.state)
            self.wake_at, self.wrote_last = schedule.wake_at, True
            services.bus.publish(Appended(room.code, entry.seq))
            if MatchEnded in map(type, step.events):
                kind = step.match.game.kind
                metrics.GAMES.labels(kind).inc()
                logger.info("Room %s finished a game of %s.", room.id, kind)
        return saved

    def _load(self, connection: Connection) -> tuple[list[log.Entry], RoomState]:
        """Read the room from the opening of its current match, off the event loop."""
        entries = log.read_current_match(connection, self._record.id)
        state = self._fold(entries)
        return entries, replace(state, night=read_night(connection, self._record.id, state))

    def _fold(self, entries: list[log.Entry]) -> RoomState:
        state = self.state
        for entry in entries:
            state = fold(state, entry.events, entry.at, self._games)
        return state

    def _accept(self, entries: list[log.Entry], state: RoomState) -> None:
        self.state, self.seq, self.changed_at = state, entries[-1].seq, entries[-1].at
        self._commands += [entry.command for entry in entries if entry.command is not None]
        del self._commands[:-_COMMANDS_REMEMBERED]
