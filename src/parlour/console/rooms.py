"""Every table on the server, on whichever node."""

from functools import partial

from parlour.console.shapes import OpenRoom, OpenRooms
from parlour.rooms.live.directory import Directory, unknown_room
from parlour.rooms.live.journal import Journal
from parlour.rooms.model.events import Closed
from parlour.store.rooms import log

_LISTED = 100


async def open_rooms(directory: Directory) -> OpenRooms:
    """Looking is no visit: it wakes no room, and keeps no code from being freed."""
    services = directory.services
    for_tables = [game.kind for game in directory.games.values() if game.offered]
    records = await services.database.read(partial(log.in_use, games=for_tables, most=_LISTED + 1))
    loaded, rooms = {room.id: room.journal for room in directory}, []
    for record in records[:_LISTED]:
        journal = loaded.get(record.id)
        if journal is None or not journal.seq:
            journal = Journal(record, directory.games, services)
            await journal.catch_up()
        rooms.append(_describe(record.code, journal))
    return OpenRooms(tuple(rooms), more=len(records) > _LISTED)


async def close_room(directory: Directory, code: str) -> None:
    """Send everyone away and free the code. A running game leaves no result; earlier ones stay."""
    async with directory.open(code) as room:
        if room.state.solo:
            raise unknown_room()
        await room.change(lambda step: step.emit(Closed()))


def _describe(code: str, journal: Journal) -> OpenRoom:
    match, table = journal.state.match, journal.state.table
    people = [member for member in table.members if member.computer is None]
    return OpenRoom(
        code=code,
        game=match.game.kind,
        phase=match.phase,
        people=tuple(member.name for member in people),
        connected=sum(member.connected for member in people),
        changed_at=journal.changed_at,
    )
