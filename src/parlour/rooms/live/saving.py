"""The write that saves a step: its entry, and what other tables keep of that."""

from collections.abc import Callable, Iterator
from functools import partial

from sqlalchemy import Connection

from parlour.games.drill import Practised
from parlour.rooms.live import credit
from parlour.rooms.live.audience import Audience
from parlour.rooms.live.results import save_night, save_practice, save_result
from parlour.rooms.model import events as e
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.step import Step
from parlour.store.records import holds
from parlour.store.rooms import log
from parlour.store.rooms.appends import Append


def whole_write(
    append: Append, before: RoomState, step: Step, audience: Audience
) -> Callable[[Connection], bool]:
    """Nearly always `append` itself, which the writer can then save together with others."""
    others = list(_beside_the_log(append, before, step, audience))

    def write(connection: Connection) -> bool:
        if not append(connection):
            return False
        for other in others:
            other(connection)
        return True

    return write if others else append


def _beside_the_log(
    append: Append, before: RoomState, step: Step, audience: Audience
) -> Iterator[Callable[[Connection], None]]:
    room, entry, state = append.room, append.entry, step.state
    kinds = set(map(type, step.events))
    if e.MatchOpened in kinds:
        yield partial(log.mark_opening, room=room, seq=entry.seq)
    if e.Linked in kinds:
        for hold in credit.new_holds(step, audience.devices):
            yield partial(holds.keep, room=room, hold=hold)
    if e.Departed in kinds:
        for seat in credit.leavers(before, step):
            yield partial(credit.note_leaver, room=room, seat=seat, match=step.match.number)
    if e.MatchEnded in kinds:
        yield partial(save_result, room=room, entry=entry, ending=state)
        yield partial(credit.save_appearances, room=room, at=entry.at, ending=state)
    if e.NightBegan in kinds or e.Renamed in kinds:
        yield partial(save_night, room=room, state=state)
    if Practised in kinds:
        practised = next(event for event in step.events if isinstance(event, Practised))
        yield partial(save_practice, room=room, entry=entry, round_=practised)
    if state.closed:
        yield partial(log.free_code, room=room)
