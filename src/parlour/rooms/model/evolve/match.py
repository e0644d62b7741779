"""How the match changes."""

from msgspec import json
from msgspec.structs import asdict, replace

from parlour.games.game import Event, Games
from parlour.millis import Millis
from parlour.rooms.model import events as e
from parlour.rooms.model.evolve.changes import with_table
from parlour.rooms.model.night.record import Played
from parlour.rooms.model.night.shapes import FinishedMatch
from parlour.rooms.model.state import Match, RoomState
from parlour.rooms.model.views import DemonstrationView


def on_game(state: RoomState, event: Event) -> RoomState:
    match = replace(state.match, state=state.match.game.evolve(state.match.state, event))
    if match.replay is not None and match.phase == "lobby":  # Format 1 deals again in place.
        match = replace(match, number=match.number + 1, replay=None)
    return replace(state, match=match)


def on_match(state: RoomState, event: e.MatchEvent, at: Millis, games: Games) -> RoomState:
    current = state.match
    match event:
        case e.MatchOpened(number, kind, company):
            opened = Match.new(number, games[kind])
            return RoomState(**asdict(company), match=opened, night=state.night)
        case e.MatchEnded(replay, placings, feats, card):
            finished = FinishedMatch(
                number=current.number, game=current.game.kind, replay=replay, placings=placings
            )
            night = state.night.after(Played.of(finished, card, json.encode(feats).decode()))
            return _in_match(replace(state, night=night), replay=replay)
        case e.ReplaySaved():
            return _in_match(state, replay=event.id)
        case e.Paused(paused):
            held = _hold_clock(state, 0 if current.paused_at is None else at - current.paused_at)
            return _in_match(held, paused_at=at if paused else None)
        case e.TimeGivenBack(span):
            return _hold_clock(state, span)
        case e.LinedUp(starters):
            return _in_match(_knowing_game(state), starters=starters)
        case e.SecretsSeen(marks, side):
            return _in_match(state, insiders=current.insiders | {(mark, side) for mark in marks})
        case e.FinaleShown(shown):
            return _in_match(state, finale=shown)
        case e.DemonstrationBegan(ends_at, on_screen):
            demonstration = DemonstrationView(at, ends_at, on_screen)
            return _in_match(_knowing_game(state), demonstration=demonstration)
        case e.DemonstrationEnded():
            return _in_match(state, demonstration=None)


def _knowing_game(state: RoomState) -> RoomState:
    return replace(state, known_games=tuple(sorted({*state.known_games, state.match.game.kind})))


def _in_match(state: RoomState, **changes: object) -> RoomState:
    return replace(state, match=replace(state.match, **changes))


def _hold_clock(state: RoomState, span: Millis) -> RoomState:
    return with_table(state, stopped_for=state.table.stopped_for + span)
