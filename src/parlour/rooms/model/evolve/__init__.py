"""How each event changes a room."""

from typing import cast

from parlour.games.game import Event, Games
from parlour.millis import Millis
from parlour.rooms.model import events as e
from parlour.rooms.model.evolve import company, match, seat, words
from parlour.rooms.model.state import RoomState


def evolve(state: RoomState, event: Event, at: Millis, games: Games) -> RoomState:
    """The state after an event of the room's or of its game's, which happened at `at`."""
    if not isinstance(event, e.RoomEvent):
        return match.on_game(state, event)
    if isinstance(event, e.PresenceEvent):
        return seat.on_presence(state, event, at)
    if isinstance(event, e.ClaimEvent):
        return seat.on_claim(state, event, at)
    if isinstance(event, e.KeyEvent):
        return seat.on_key(state, event, at)
    if isinstance(event, e.MatchEvent):
        return match.on_match(state, event, at, games)
    if isinstance(event, e.MemberEvent):
        return company.on_member(state, event, at)
    if isinstance(event, e.WordEvent):
        return words.on_word(state, event)
    return company.on_setting(state, cast(e.SettingEvent, event))
