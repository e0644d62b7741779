"""Between JSON and a room's types. Tags collide between games, so each has its own decoders."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar, get_args

from msgspec import DecodeError, Raw, Struct, json

from parlour.errors import RuleError
from parlour.games.commands import Command
from parlour.games.game import Event, Game, Games
from parlour.millis import Millis
from parlour.rooms.model.commands import RoomCommand
from parlour.rooms.model.events import AnyRoomEvent
from parlour.rooms.model.evolve import evolve
from parlour.rooms.model.state import RoomState

T = TypeVar("T")

_split = json.Decoder(list[Raw]).decode


class Codec:
    def __init__(self, game: Game[Any]) -> None:
        types = game.types
        self.command: json.Decoder[Command] = json.Decoder(types.command | RoomCommand)
        self.draft: json.Decoder[Struct] = json.Decoder(types.draft)
        self.event: json.Decoder[Event] = json.Decoder(types.event | AnyRoomEvent)


@cache
def codec(game: Game[Any]) -> Codec:
    return Codec(game)


def encode_events(events: Sequence[Event]) -> str:
    return json.encode(events).decode()


def decode_events(game: Game[Any], events: str) -> list[Event]:
    """Events that are all of one game's."""
    return [codec(game).event.decode(event) for event in _split(events)]


def fold(state: RoomState, events: str, at: Millis, games: Games) -> RoomState:
    """The state after a stored entry. Each event is read as one of the match that is then open."""
    for event in _split(events):
        state = evolve(state, codec(state.match.game).event.decode(event), at, games)
    return state


def known_event_types(games: Games) -> set[tuple[str, str]]:
    """Every event that a log can hold, as its game (or "room") and its tag."""
    unions = {"room": AnyRoomEvent} | {kind: game.types.event for kind, game in games.items()}
    return {
        (kind, event.__struct_config__.tag)
        for kind, union in unions.items()
        for event in get_args(union)
    }


def read_sent(what: str, decoder: json.Decoder[T], sent: bytes | Raw) -> T:
    """Decode a client's JSON. Any failure is a `RuleError` that gives the cause."""
    try:
        return decoder.decode(sent)
    except (DecodeError, UnicodeError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)
        raise RuleError(f"bad_{what}", f"That {what} cannot be read: {cause[:200]}") from None
