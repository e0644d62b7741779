"""Opening a go whose token was made for another device, before their records were merged."""

from functools import partial

from parlour.rooms.model.people.keys import digest
from parlour.rooms.model.state import RoomState
from parlour.store.dailies import goes
from parlour.store.database import Database


def heirs_token(room: str, device: str) -> str:
    """Opens a go for as long as it is in this device's record."""
    return f"{room}.{device}"


async def key_for(token: str, room: str, state: RoomState, database: Database) -> str:
    """The key that a token stands for. A go's own device is as good as its token."""
    key = digest(token)
    if state.solo and state.holder(key) is None:
        owner = await database.read(partial(goes.whose, room=room))
        if owner and owner.device == digest(token.removeprefix(heirs_token(room, ""))):
            return next((seat.key for seat in state.seats.values()), key)
    return key
