"""Between JSON and the types of one game in a room."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec import Struct, json

from parlour.games.commands import Command
from parlour.games.game import Event, Game
from parlour.rooms.model.commands import RoomCommand
from parlour.rooms.model.events import AnyRoomEvent


class Codec:
    def __init__(self, game: Game[Any]) -> None:
        types = game.types
        self.command: json.Decoder[Command] = json.Decoder(types.command | RoomCommand)
        self.draft: json.Decoder[Struct] = json.Decoder(types.draft)
        log_type: Any = list.__class_getitem__(types.event | AnyRoomEvent)
        self.events: json.Decoder[list[Event]] = json.Decoder(log_type)


@cache
def codec(game: Game[Any]) -> Codec:
    return Codec(game)


def encode_events(events: Sequence[Event]) -> str:
    return json.encode(events).decode()
