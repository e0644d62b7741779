"""The one place where a room's state becomes what a viewer is sent."""

from typing import Any

from msgspec import Struct, json

from parlour.games.game import Game
from parlour.games.table import PlayerId, PlayerView
from parlour.rooms.model.admission import awaited
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.views import ClaimView, MomentView, RoomView
from parlour.words.lexicon import standard_lexicon

_encode = json.Encoder().encode


def public_view(game: Game[Any], state: RoomState, code: str) -> bytes:
    """The JSON object that a shared screen gets."""
    table, moment = state.table, game.moment(state.game)
    public = game.public_view(state.game, table)
    seated = {player.id for player in public.players}
    room = RoomView(
        game=game.kind,
        code=code,
        phase=moment.phase,
        moment=MomentView(moment.round, moment.stage),
        host=table.host,
        watchers=tuple(PlayerView.of(m) for m in table.members if m.id not in seated),
        locked=state.locked,
        code_hidden=state.code_hidden,
        paused_at=state.paused_at,
        dictionary=state.dictionary.name or standard_lexicon().name,
        claims=tuple(
            ClaimView(player, awaited(game, state, player))
            for player, seat in state.seats.items()
            if seat.claim
        ),
        notices=state.notices,
        replay=state.replay,
    )
    return _extended(_encode(room), public)


def player_view(game: Game[Any], state: RoomState, public: bytes, player: PlayerId) -> bytes:
    """The `public` view, with what only this player may know."""
    private: Struct | None = game.private_view(state.game, state.table, player)
    return public if private is None else _extended(public, private)


def _extended(encoded: bytes, more: object) -> bytes:
    """Add fields to a JSON object without decoding it, so the public part is encoded only once."""
    fields = _encode(more)
    return encoded if fields == b"{}" else b"%b,%b" % (encoded[:-1], fields[1:])
