"""Starting a drill."""

import asyncio
import logging
from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection

from parlour.errors import RuleError
from parlour.games.calendar import day_at
from parlour.games.drill import Practice
from parlour.node.services import Services
from parlour.rooms.live.codes import draw_code, new_id, new_token
from parlour.rooms.live.directory import first_step
from parlour.rooms.live.journal import entry_of
from parlour.rooms.model.events import Disconnected, MadeSolo
from parlour.rooms.model.people.admission import add_member
from parlour.rooms.model.people.keys import Caller, digest
from parlour.store.records import drills
from parlour.store.rooms import log

logger = logging.getLogger(__name__)

_NAME = "You"


class StartedDrill(Struct, frozen=True, kw_only=True):
    """The answer to `POST /api/drills/KIND`. `device` is the one sent, or a fresh one to keep."""

    code: str
    token: str
    device: str


async def start_drill(
    services: Services, practice: Practice, device: str, options: Mapping[str, Any]
) -> StartedDrill:
    """Open a room whose first round is dealt when its player arrives. Raises `RuleError`."""
    game, holder, token = practice.game, digest(device), new_token()
    missed = await services.database.read(partial(drills.misses_of, device=holder))
    await services.lexicons.refresh()
    step = await first_step(services, game, services.lexicons.current)
    if game.warm:
        await asyncio.to_thread(game.warm, step.lexicon)

    today = day_at(step.now)
    due = [miss.word for miss in missed if miss.kind == practice.kind and miss.due <= today]
    step.emit(MadeSolo(step.now))
    player = add_member(step, _NAME, Caller(digest(token)))
    step.emit(Disconnected(player), *practice.begin(player, options, due, step.lexicon))
    room = log.RoomRecord(new_id(), draw_code(game.code_length, services.random), game.kind)
    first, schedule = entry_of(step, 1)

    def write(connection: Connection) -> None:
        if not log.create(connection, room, first, schedule):
            raise RuleError("no_free_code", "The drill could not be opened. Try again.")
        drills.begin(connection, room.id, holder, practice.kind, step.now)

    await services.database.write(write)
    logger.info("Room %s opened for %s practice.", room.id, practice.kind)
    return StartedDrill(code=room.code, token=token, device=device)
