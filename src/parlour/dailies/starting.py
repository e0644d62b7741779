"""Starting a go: claiming it, and opening its room."""

import logging
from datetime import date

from sqlalchemy import Connection

from parlour.dailies.puzzles import Puzzles
from parlour.errors import RuleError
from parlour.games.calendar import day_at, end_of, playable_day
from parlour.games.daily import AnyDaily, DailySitting
from parlour.node.services import Services
from parlour.rooms.live.codes import draw_code, new_id
from parlour.rooms.live.directory import first_step
from parlour.rooms.live.journal import entry_of
from parlour.rooms.model.decide import settle
from parlour.rooms.model.events import Disconnected, MadeSolo
from parlour.rooms.model.names import clean_name, name_key
from parlour.rooms.model.people.admission import add_member
from parlour.rooms.model.people.keys import Caller, digest
from parlour.store.dailies import claims, goes
from parlour.store.rooms import log

logger = logging.getLogger(__name__)


async def start_go(
    services: Services,
    puzzles: Puzzles,
    daily: AnyDaily,
    *,
    typed_name: str,
    device: str,
    wanted: date | None = None,
    resume: bool = False,
) -> goes.GoRecord:
    """Begin a new go, which is ranked if it is the device's first today, under a name of its own.

    With `resume`, an unfinished go at the same puzzle is returned in place of new practice.
    Raises `RuleError` for a bad name, or a day that has no puzzle.
    """
    name, today = clean_name(typed_name), day_at(services.clock.now())
    day, kind, game = playable_day(wanted, today), daily.kind, daily.game
    puzzle, dictionary = await puzzles.get(daily, day), await puzzles.dictionary(daily)
    room = log.RoomRecord(new_id(), draw_code(game.code_length, services.random), game.kind)
    key = digest(await puzzles.token(device, room.id))
    opening = await first_step(services, game, dictionary)
    now, holder = opening.now, digest(device)

    def first_entry(*, ranked: bool) -> tuple[log.Entry, log.Schedule]:
        step = opening.copy()
        step.emit(MadeSolo(end_of(day)))
        player = add_member(step, name, Caller(key))
        step.emit(Disconnected(player))
        step.emit(*daily.begin(puzzle, DailySitting(day=day, player=player, ranked=ranked, at=now)))
        settle(step)
        return entry_of(step, 1)

    # Only the transaction can tell which it is, and the writer's thread is no place for the rules.
    entries = {ranked: first_entry(ranked=ranked) for ranked in (True, False)}

    def write(connection: Connection) -> goes.GoRecord:
        has_name = claims.claim_name(connection, name_key(name), holder, today)
        ranked = has_name and day == today and claims.claim_first_go(connection, holder, day, kind)
        if resume and not ranked:
            for begun in goes.unfinished(connection, holder):
                if (begun.day, begun.kind) == (day, kind):
                    return begun
        if not log.create(connection, room, *entries[ranked]):
            raise RuleError("no_free_code", "The go could not be opened. Try again.")
        go = goes.GoRecord(room.id, room.code, name, day, kind, ranked)
        goes.begin(connection, go, holder, now)
        return go

    go = await services.database.write(write, order=f"name {name_key(name)}")
    if go.room == room.id:
        logger.info("Room %s opened for the %s of %s.", room.id, kind, day)
    return go
