"""Erasing a record."""

from sqlalchemy import Connection

from parlour.games.calendar import day_at
from parlour.rooms.live.directory import Directory
from parlour.store.dailies import claims
from parlour.store.records import devices
from parlour.store.writer import LAST


async def erase(directory: Directory, device: str) -> None:
    """Remove all that is kept under a digest, and every room that was that device's alone.

    If it has had a first go today its names rest until tomorrow, or it could rank under one twice.
    """
    database, today = directory.services.database, day_at(directory.services.clock.now())

    def write(connection: Connection) -> list[str]:
        if claims.spent(connection, device, today):
            claims.rest_names(connection, device, today)
        return devices.erase(connection, device)

    directory.discard(set(await database.write(write, order=LAST)))
    await database.scrub()
