"""Starting a go: claiming it, and opening its room."""

import logging
from datetime import date

from msgspec.structs import asdict
from sqlalchemy import Connection

from parlour.dailies.puzzles import Puzzles
from parlour.dailies.standings import own_go
from parlour.dailies.views import StartedGo
from parlour.errors import RuleError
from parlour.games.dailies.calendar import day_at, end_of, playable_day
from parlour.games.dailies.game import DAILY
from parlour.games.dailies.model.events import Began
from parlour.games.dailies.model.puzzle import Kind
from parlour.node.services import Services
from parlour.rooms.live.codes import draw_code, new_id, new_token
from parlour.rooms.live.directory import first_step
from parlour.rooms.live.journal import entry_of
from parlour.rooms.model.decide import settle
from parlour.rooms.model.events import MadeSolo
from parlour.rooms.model.names import clean_name, name_key
from parlour.rooms.model.people.admission import add_member
from parlour.rooms.model.people.keys import Caller, digest
from parlour.store import claims, goes, log

logger = logging.getLogger(__name__)


async def start_go(
    services: Services,
    puzzles: Puzzles,
    kind: Kind,
    typed_name: str,
    device: str | None = None,
    wanted: date | None = None,
) -> StartedGo:
    """Begin a new go, which is ranked if it is the device's first today, under a name of its own.

    Raises `RuleError` for a bad name, or a day that has no puzzle.
    """
    name, device, today = (
        clean_name(typed_name),
        device or new_token(),
        day_at(services.clock.now()),
    )
    day = playable_day(wanted, today)
    puzzle, dictionary = await puzzles.get(kind, day), await puzzles.dictionary()
    room = log.RoomRecord(new_id(), draw_code(DAILY.code_length, services.random), DAILY.kind)
    key = digest(await puzzles.token(device, room.id))
    opening = await first_step(services, DAILY, dictionary)
    now, holder = opening.now, digest(device)

    def first_entry(*, ranked: bool) -> tuple[log.Entry, log.Schedule]:
        step = opening.copy()
        step.emit(MadeSolo(end_of(day)))
        player = add_member(step, name, Caller(key))
        step.emit(Began(kind=kind, day=day, puzzle=puzzle, player=player, ranked=ranked, at=now))
        settle(step)
        return entry_of(step, 1)

    # Only the transaction can tell which it is, and the writer's thread is no place for the rules.
    entries = {ranked: first_entry(ranked=ranked) for ranked in (True, False)}

    def write(connection: Connection) -> goes.GoRecord:
        has_name = claims.claim_name(connection, name_key(name), holder)
        is_first = claims.claim_first_go(connection, holder, day, kind)
        ranked = has_name and is_first and day == today
        if not log.create(connection, room, *entries[ranked]):
            raise RuleError("no_free_code", "The go could not be opened. Try again.")
        go = goes.GoRecord(room.id, room.code, name, day, kind, ranked)
        goes.begin(connection, go, holder, now)
        return go

    go = await services.database.write(write, order=f"name {name_key(name)}")
    logger.info("Room %s opened for the %s of %s.", room.id, kind, day)
    return StartedGo(**asdict(await own_go(puzzles, go, device)), device=device)
