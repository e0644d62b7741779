"""A room in memory: the path from a decision to the log, and from the log to every screen."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from parlour.errors import RuleError
from parlour.games.game import Game
from parlour.millis import SECOND, Millis
from parlour.node.clock import Timer
from parlour.node.services import Services
from parlour.rooms.live.audience import Audience
from parlour.rooms.live.codes import new_id
from parlour.rooms.live.computers import computer_move
from parlour.rooms.live.drafts import DraftRecorder
from parlour.rooms.live.journal import Journal
from parlour.rooms.model import events as e
from parlour.rooms.model.decide import settle
from parlour.rooms.model.presence import link_changes
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.step import Step
from parlour.store.log import RoomRecord
from parlour.words.lexicon import Lexicon

# Any node may fire a deadline. The others give the one that wrote last a head start, which saves
# them from all thinking up the same move.
_HEAD_START = 400
_RETRY_AFTER = SECOND


class Room:
    """Methods that wait raise `StoreUnavailableError` if the database cannot be used."""

    def __init__(self, record: RoomRecord, game: Game[Any], services: Services) -> None:
        self.id, self.code = record.id, record.code
        self.game = game
        self.services = services
        self.audience = Audience(game, record.code)
        self.drafts = DraftRecorder(record.id)
        self.journal = Journal(record, game, services)
        self._lock = asyncio.Lock()
        self._timer: Timer | None = None
        self._waking = False
        self._closed = False
        self._published = self.state
        self._warmed: Lexicon | None = None

    @property
    def state(self) -> RoomState:
        return self.journal.state

    async def change(self, decide: Callable[[Step], None], command: str | None = None) -> None:
        """Save what `decide` makes happen and all that follows, and only then show it.

        `decide` may raise `RuleError`, and is asked again whenever another node turns out to have
        moved first. A `command` key that has been saved before makes the call do nothing.
        """
        async with self._lock:
            try:
                await self.services.heartbeat.require_beat()
                if self.journal.in_doubt:
                    await self.journal.catch_up()
                while not await self._attempt(decide, command):
                    pass
            finally:
                self._publish()

    async def refresh(self, seq: int | None = None) -> None:
        """Catch up with the log, unless this node already has the entry `seq`."""
        async with self._lock:
            if seq is None or seq > self.journal.seq:
                await self.journal.catch_up()
                self._publish()

    async def begin(self) -> Step:
        """An empty step at this instant, with the dictionary that the game is to use."""
        services, pins = self.services, []
        dictionary, current = self.state.dictionary, services.lexicons.current
        if current.id > dictionary.id and self.game.moment(self.state.game).phase == "lobby":
            dictionary = current
            pins.append(e.DictionaryPinned(current.id, current.name))
        lexicon = await services.lexicons.load(dictionary)
        if lexicon is not self._warmed and self.game.warm:
            self._warmed = lexicon
            services.tasks.start(services.study(partial(self.game.warm, lexicon)))
        step = Step(self.game, self.state, services.clock.now(), services.random, lexicon, new_id)
        step.emit(*pins)
        return step

    def wake(self) -> None:
        """Soon, in the background, do whatever is due."""
        if not self._waking and not self._closed:
            self._waking = True
            self.services.tasks.start(self._wake())

    def close(self) -> None:
        self._closed = True
        self._set_timer(None)

    async def _attempt(self, decide: Callable[[Step], None], command: str | None) -> bool:
        """Try once. Returns False if the log had moved on, so the decision must be made again."""
        journal, shared = self.journal, self.services.database.shared
        if command is not None and journal.remembers(command):
            return True
        step = await self.begin()
        self._bring_up_to_date(step)
        try:
            decide(step)
        except RuleError:
            if shared and await journal.catch_up():
                return False
            if command is not None and await journal.holds(command):
                return True
            raise
        settle(step)
        if not step.events and command is None:
            return not (shared and await journal.catch_up())
        if step.state.replay != self.state.replay:
            await self._save_drafts()  # So that a replay is whole as soon as its link is shown.
        # With nothing new in the log, what stood in the way was this very command, long ago.
        return await journal.append(step, command) or not await journal.catch_up()

    def _bring_up_to_date(self, step: Step) -> None:
        """Account for lost time, sockets and deadlines, so that nothing late is let through."""
        lost = self.services.heartbeat.time_lost_since(self.journal.changed_at)
        if lost and step.moment.phase == "playing" and step.state.paused_at is None:
            step.emit(e.TimeGivenBack(lost))
        step.emit(*self._link_changes())
        if step.events or _has_come(self.journal.wake_at, step.now):
            settle(step)

    async def _save_drafts(self) -> None:
        await DraftRecorder.save([self.drafts], self.services.database)

    def _link_changes(self) -> list[e.RoomEvent]:
        return link_changes(self.state, self.services.heartbeat, self.audience.present(self.state))

    def _publish(self) -> None:
        before, state = self._published, self.state
        if state is before:
            return
        self._published = state
        if self.game.moment(state.game) != self.game.moment(before.game):
            self.audience.forget_drafts()
        self.audience.publish(state)
        if state.replay != before.replay:  # Another node may have ended the game.
            self.services.tasks.start(self._save_drafts())
        if not self._waking:
            self._schedule()

    async def _wake(self) -> None:
        failed = True
        try:
            await self.change(lambda _: None)
            if move := await computer_move(await self.begin(), self.services):
                await self.change(move)
            failed = False
        finally:
            self._waking = False
            if failed:
                self._set_timer(_RETRY_AFTER)
            else:
                self._schedule()

    def _schedule(self) -> None:
        journal = self.journal
        if self._link_changes():
            self._set_timer(0)
        elif journal.wake_at is None:
            self._set_timer(None)
        else:
            delay = max(1, journal.wake_at - self.services.clock.now())
            self._set_timer(delay if journal.wrote_last else delay + _HEAD_START)

    def _set_timer(self, delay: Millis | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        if delay is not None and not self._closed:
            self._timer = self.services.clock.call_later(delay, self.wake)


def _has_come(moment: Millis | None, now: Millis) -> bool:
    return moment is not None and moment <= now
