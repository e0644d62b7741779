"""A room in memory: the path from a decision to the log, and from the log to every screen."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from parlour.errors import RuleError
from parlour.games.game import Games
from parlour.millis import MINUTE, SECOND, Millis
from parlour.node.clock import Timer
from parlour.node.services import Services
from parlour.rooms.live.audience import Audience, closed_room
from parlour.rooms.live.codes import new_id
from parlour.rooms.live.computers import computer_move
from parlour.rooms.live.drafts import DraftRecorder
from parlour.rooms.live.journal import Journal
from parlour.rooms.model import events as e
from parlour.rooms.model.decide import deadline, settle
from parlour.rooms.model.people.presence import link_changes
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.step import Step
from parlour.store.errors import StoreUnavailableError
from parlour.store.rooms.log import RoomRecord

logger = logging.getLogger(__name__)

# Any node may fire a deadline. The others give the one that wrote last a head start, which saves
# them from all thinking up the same move.
_HEAD_START = 400
_FIRST_RETRY = SECOND
_SLOWEST_RETRY = MINUTE


class Room:
    """Methods that wait raise `StoreUnavailableError` if the database cannot be used."""

    def __init__(self, record: RoomRecord, games: Games, services: Services) -> None:
        self.id, self.code = record.id, record.code
        self.services = services
        self.audience = Audience(record.code)
        self.drafts = DraftRecorder(record.id)
        self.journal = Journal(record, games, services)
        self._games = games
        self._lock = asyncio.Lock()
        self._timer: Timer | None = None
        self._waking = False
        self._closed = False
        self._published = self.state
        self._faults = 0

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
        if current.supersedes(dictionary) and self.state.match.phase == "lobby":
            dictionary = current
            pins.append(e.DictionaryPinned(*current))
        lexicon = await services.lexicons.load(dictionary)
        if warm := self.state.match.game.warm:
            services.lexicons.warm(lexicon, warm)
        step = Step(self._games, self.state, services.clock.now(), services.random, lexicon, new_id)
        step.has_screen = self.audience.screens > 0
        step.emit(*pins)
        return step

    def wake(self, *, only_to_think: bool = False) -> None:
        """Soon, in the background, do whatever is due."""
        if not self._waking and not self._closed:
            self._waking = True
            self.services.tasks.start(self._wake(only_to_think))

    def close(self) -> None:
        self._closed = True
        self._set_timer(None)

    async def _attempt(self, decide: Callable[[Step], None], command: str | None) -> bool:
        """Try once. Returns False if the log had moved on, so the decision must be made again."""
        journal, shared = self.journal, self.services.database.shared
        if command is not None and journal.remembers(command):
            return True
        if self.state.closed:
            if command is not None:
                raise closed_room()
            return True
        step = await self.begin()
        self._bring_up_to_date(step)
        overdue = step.copy() if step.events else None
        try:
            decide(step)
        except RuleError:
            if shared and await journal.catch_up():
                return False
            if command is not None and await journal.holds(command):
                return True
            raise
        if not step.state.closed:
            settle(step)
        if not step.events and command is None:
            return not (shared and await journal.catch_up())
        if overdue and step.match.number != overdue.match.number:
            # A match is read from its own first entry, so that holds nothing of the one before.
            await self._save(overdue, None)
            return False
        return await self._save(step, command)

    async def _save(self, step: Step, command: str | None) -> bool:
        """Returns False if another node had moved first."""
        if step.match.replay and not self.state.match.replay:
            await self._save_drafts()  # So that a replay is whole as soon as its link is shown.
        saved = await self.journal.append(step, command, self.audience)
        # With nothing new in the log, what stood in the way was this very command, long ago.
        return saved or not await self.journal.catch_up()

    def _bring_up_to_date(self, step: Step) -> None:
        """Account for lost time, sockets and deadlines, so that nothing late is let through."""
        lost = self.services.heartbeat.time_lost_since(self.journal.changed_at)
        if lost and step.match.phase == "playing" and step.match.paused_at is None:
            step.emit(e.TimeGivenBack(lost))
        step.emit(*self._link_changes())
        if step.events or _has_come(deadline(step.state), step.now):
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
        self.audience.publish(state)
        if state.closed:
            self.close()
        if state.night is not before.night:  # Another node may have ended the game.
            self.services.tasks.start(self._save_drafts())
        if not self._waking:
            self._schedule()

    async def _wake(self, only_to_think: bool) -> None:
        retry_after: Millis | None = _FIRST_RETRY
        try:
            if not only_to_think:
                await self.change(lambda _: None)
            if move := await computer_move(await self.begin(), self.services):
                await self.change(move)
            retry_after, self._faults = None, 0
        except StoreUnavailableError:
            pass  # The heartbeat reports it.
        except Exception:
            # A fault in the rules will come again, and must not take other rooms' time.
            retry_after = min(_FIRST_RETRY << self._faults, _SLOWEST_RETRY)
            self._faults += 1
            logger.exception("Room %s failed to do what was due", self.id)
        finally:
            self._waking = False
            if retry_after is None:
                self._schedule()
            else:
                self._set_timer(retry_after)

    def _schedule(self) -> None:
        journal = self.journal
        if self._link_changes():
            self._set_timer(0)
        elif journal.wake_at is None:
            self._set_timer(None)
        else:
            delay = max(1, journal.wake_at - self.services.clock.now())
            if journal.wrote_last:
                self._set_timer(delay, only_to_think=journal.wake_at != deadline(self.state))
            else:
                self._set_timer(delay + _HEAD_START)

    def _set_timer(self, delay: Millis | None, *, only_to_think: bool = False) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        if delay is not None and not self._closed:
            wake = partial(self.wake, only_to_think=only_to_think)
            self._timer = self.services.clock.call_later(delay, wake)


def _has_come(moment: Millis | None, now: Millis) -> bool:
    return moment is not None and moment <= now
