"""The one place where a room's state becomes what a viewer is sent."""

from msgspec import Struct, json

from parlour.games.table import PlayerId, PlayerView
from parlour.rooms.model.admission import awaited
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.views import ClaimView, NightView, RoomView, VoteView
from parlour.words.lexicon import standard_lexicon

_encode = json.Encoder().encode


def public_view(state: RoomState, code: str) -> bytes:
    """The JSON object that a shared screen gets."""
    table, match = state.table, state.match
    public = match.game.public_view(match.state, table)
    seated = {player.id for player in public.players}
    room = RoomView(
        game=match.game.kind,
        code=code,
        phase=match.phase,
        moment=match.moment,
        host=table.host,
        watchers=tuple(PlayerView.of(m) for m in table.members if m.id not in seated),
        locked=state.locked,
        code_hidden=state.code_hidden,
        paused_at=match.paused_at,
        dictionary=state.dictionary.name or standard_lexicon().name,
        claims=tuple(
            ClaimView(player, awaited(state, player))
            for player, seat in state.seats.items()
            if seat.claim
        ),
        notices=state.notices,
        replay=match.replay,
        votes=tuple(VoteView(*vote) for vote in state.votes.items()),
        night=NightView(state.night),
    )
    return _extended(_encode(room), public)


def private_view(state: RoomState, player: PlayerId) -> Struct | None:
    """What only this player may know."""
    return state.match.game.private_view(state.match.state, state.table, player)


def player_view(state: RoomState, public: bytes, player: PlayerId) -> bytes:
    """The `public` view, with the private one's fields beside its own."""
    private = private_view(state, player)
    return public if private is None else _extended(public, private)


def _extended(encoded: bytes, more: object) -> bytes:
    """Add fields to a JSON object without decoding it, so the public part is encoded only once."""
    fields = _encode(more)
    return encoded if fields == b"{}" else b"%b,%b" % (encoded[:-1], fields[1:])
