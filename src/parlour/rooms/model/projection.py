"""The one place where a room's state becomes what a viewer is sent."""

from typing import NamedTuple

from msgspec import Struct, json

from parlour.games.table import PlayerId, PlayerView
from parlour.rooms.model.family import Masked
from parlour.rooms.model.night.awards import awards
from parlour.rooms.model.night.shapes import NightView
from parlour.rooms.model.night.standings import standings
from parlour.rooms.model.own_words import appeals_shown
from parlour.rooms.model.patches import field_names, patch_between
from parlour.rooms.model.people.claims import awaited
from parlour.rooms.model.people.secrets import opponents
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.views import ClaimView, OwnView, PackView, RoomView, TakeoverView, VoteView
from parlour.words.lexicon import standard_lexicon
from parlour.words.rudeness import masked_words

_NOTHING = b"{}"
_encode = json.Encoder().encode


class Screen(NamedTuple):
    """One viewer's view, as two JSON objects with no field in common."""

    public: bytes
    """Nearly always the very same bytes for the whole room."""
    private: bytes = _NOTHING

    @property
    def whole(self) -> bytes:
        return _extended(self.public, self.private)

    def patch_from(self, earlier: "Screen") -> bytes:
        if self.private == earlier.private:
            return patch_between(earlier.public, self.public)
        if field_names(self.private) != field_names(earlier.private):  # One may have changed sides.
            return patch_between(earlier.whole, self.whole)
        public = patch_between(earlier.public, self.public)
        return _extended(public, patch_between(earlier.private, self.private))


class Projection:
    """Every screen of one state, as JSON. The public part is encoded once for all of them."""

    def __init__(self, state: RoomState, code: str) -> None:
        self._state = state
        self._unmasked = _public_view(state, code)
        masked = Masked(self._unmasked) if state.table.family else None
        self._authors = masked.authors if masked else set()
        self.public = masked.encoded if masked else self._unmasked
        """What a shared screen gets."""

    def of(self, player: PlayerId) -> Screen:
        """What a member gets: the public fields, and their private ones beside them."""
        public = Masked(self._unmasked, player).encoded if player in self._authors else self.public
        own = _encode(_own_view(self._state, player))
        if (private := private_view(self._state, player)) is not None:
            fields = _encode(private)
            if self._state.table.family:
                fields = Masked(fields, player, private=True).encoded
            own = _extended(fields, own)
        return Screen(public, own)


def private_view(state: RoomState, player: PlayerId) -> Struct | None:
    """What the game tells only this player."""
    return state.match.game.private_view(state.match.state, state.table, player)


def _own_view(state: RoomState, player: PlayerId) -> OwnView:
    return OwnView(
        takeover=_takeover(state, player),
        appeals=appeals_shown(state, player),
        allowed_words=state.allowed if player == state.table.host else (),
    )


def _takeover(state: RoomState, player: PlayerId) -> TakeoverView | None:
    seat = state.seats.get(player)
    if seat is None or not seat.won_back:
        return None
    sent = seat.sent
    if seat.is_taken:  # It came by name too, and may be a rival's.
        sent = tuple(line.partition(":")[0] for line in sent)
    return TakeoverView(tuple(map(masked_words, sent)) if state.table.family else sent)


def _public_view(state: RoomState, code: str) -> bytes:
    table, match = state.table, state.match
    public = match.game.public_view(match.state, table)
    seated = {player.id for player in public.players}
    room = RoomView(
        game=match.game.kind,
        code=code,
        phase=match.phase,
        moment=match.moment,
        host=table.host,
        absent_host=state.absent_host,
        watchers=tuple(PlayerView.of(m) for m in table.members if m.id not in seated),
        sitting_out=tuple(m.id for m in table.members if m.sitting_out),
        seen_secrets=tuple(m.id for m in table.members if m.seen_secrets),
        taken_over=tuple(m.id for m in table.members if m.reclaimed_at is not None),
        solo=state.solo,
        locked=state.locked,
        family=table.family,
        code_hidden=state.code_hidden,
        paused_at=match.paused_at,
        dictionary=state.dictionary.name or standard_lexicon().name,
        pack=PackView(state.pack.name, len(state.pack.words)) if state.pack else None,
        claims=tuple(
            ClaimView(player, awaited(state, player), by_lock=opponents(state, player) is None)
            for player, seat in state.seats.items()
            if seat.claim
        ),
        notices=state.notices,
        replay=match.replay,
        votes=tuple(VoteView(*vote) for vote in state.votes.items()),
        demonstration=match.demonstration,
        night=_night_view(state),
    )
    return _extended(_encode(room), _encode(public))


def _night_view(state: RoomState) -> NightView:
    night = state.night
    ids = {person: player for player, person in state.persons.items() if player in state.seats}
    rows = standings(night, ids, state.renamed) if night.played else {}
    return NightView(
        id=state.night_id,
        matches=night.matches,
        standings=tuple(rows.values()),
        awards=awards(night, rows) if state.match.finale else None,
    )


def _extended(encoded: bytes, fields: bytes) -> bytes:
    """Join two JSON objects without decoding them."""
    if _NOTHING in (encoded, fields):
        return fields if encoded == _NOTHING else encoded
    return b"%b,%b" % (encoded[:-1], fields[1:])
