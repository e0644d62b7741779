"""The one place where a room's state becomes what a viewer is sent."""

from collections.abc import Container

from msgspec import Struct, json

from parlour.games.table import PlayerId, PlayerView
from parlour.rooms.model.family import Masked
from parlour.rooms.model.night.awards import awards
from parlour.rooms.model.night.shapes import NightView
from parlour.rooms.model.night.standings import standings
from parlour.rooms.model.own_words import appeals_shown
from parlour.rooms.model.patches import Fields, fields_of
from parlour.rooms.model.people.claims import awaited
from parlour.rooms.model.people.secrets import opponents
from parlour.rooms.model.screen import Public, Screen
from parlour.rooms.model.state import RoomState
from parlour.rooms.model.views import ClaimView, OwnView, PackView, RoomView, TakeoverView, VoteView
from parlour.words.lexicon import standard_lexicon
from parlour.words.rudeness import masked_words


class Projection:
    """Every screen of one state. The public part is built once for all of them."""

    def __init__(self, state: RoomState, code: str) -> None:
        self._state = state
        self._unmasked = self.public = Public(_public_view(state, code))
        """What a shared screen gets."""
        self._authors: Container[PlayerId | None] = ()
        if state.table.family and (masked := Masked(self._unmasked.encoded)).authors:
            self.public, self._authors = Public(masked.document), masked.authors

    def of(self, player: PlayerId | None) -> Screen:
        """What a member gets: the public fields, and their private ones beside them."""
        if player is None:
            return Screen(self.public, {})
        state, public = self._state, self.public
        if player in self._authors:
            public = Public(Masked(self._unmasked.encoded, player).document)
        own = fields_of(_own_view(state, player))
        if (private := private_view(state, player)) is None:
            return Screen(public, own)
        if state.table.family:
            return Screen(public, Masked(json.encode(private), player, private=True).document | own)
        return Screen(public, fields_of(private) | own)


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


def _public_view(state: RoomState, code: str) -> Fields:
    table, match = state.table, state.match
    public = state.game_view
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
    return fields_of(room) | fields_of(public)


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
