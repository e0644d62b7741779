"""Opening a match, closing it, and choosing the next."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from parlour.errors import RuleError
from parlour.games.game import Event, Game, Games
from parlour.games.placing import Placing
from parlour.games.table import PlayerId
from parlour.rooms.model import events as e
from parlour.rooms.model.codec import decode_events, encode_events
from parlour.rooms.model.night.points import scorecard
from parlour.rooms.model.state import Company, RoomState
from parlour.rooms.model.step import Step
from parlour.words.lexicon import DictionaryRecord


def table_game(games: Games, kind: str) -> Game[Any]:
    """Raises `RuleError` unless this is a game that anybody may open a table of."""
    if (game := games.get(kind)) is None or not game.offered:
        kinds = ", ".join(other.kind for other in games.values() if other.offered)
        raise RuleError("unknown_game", f"There is no such game. Choose from {kinds}.")
    return game


def open_first(step: Step, dictionary: DictionaryRecord, lobby: Sequence[Event]) -> None:
    """Begin a new room's log. `lobby` holds the game's first events."""
    _open(step, 1, step.match.game, Company(dictionary=dictionary), lobby)


def deal_again(step: Step) -> None:
    """Open the next match of the same game, with the same options and seats."""
    match = step.match
    _open(
        step, match.number + 1, match.game, step.state.company, match.game.carry_over(match.state)
    )


def call_off(step: Step, host: PlayerId) -> None:
    """Go back to the lobby from a running match, which leaves no result."""
    if step.match.phase != "playing":
        raise RuleError("not_playing", "There is no game running to end.")
    deal_again(step)
    step.emit(e.CalledOff(host))


def switch(step: Step, kind: str) -> None:
    """Open a match of any game, set up as the room last had it."""
    game, match = table_game(step.games, kind), step.match
    if match.phase == "playing":
        raise _still_playing()
    if game is match.game:
        if match.phase == "over":
            deal_again(step)
        show_finale(step, False)
        return
    company = step.state.company
    lobbies = {
        **company.lobbies,
        match.game.kind: encode_events(match.game.carry_over(match.state)),
    }
    kept = lobbies.pop(kind, None)
    lobby = game.create({}) if kept is None else decode_events(game, kept)
    # A computer player knows only the game that it was added to.
    people = tuple(member for member in company.table.members if member.computer is None)
    table = replace(company.table, members=people)
    _open(step, match.number + 1, game, replace(company, table=table, lobbies=lobbies), lobby)
    clear_votes(step)


def vote(step: Step, player: PlayerId, kind: str | None) -> None:
    if kind is not None:
        table_game(step.games, kind)
    if step.state.votes.get(player) != kind:
        step.emit(e.Voted(player, kind))


def clear_votes(step: Step) -> None:
    """The host has chosen, so the votes have had their say."""
    step.emit(*(e.Voted(player, None) for player in step.state.votes))


def line_up(step: Step) -> None:
    """Note who was there for the start, so that nobody gains by giving up or loses by lateness."""
    state, match = step.state, step.match
    seated = [each.id for each in state.players if each.computer is None]
    taking_part = [*seated, *match.game.supporters(match.state, state.table)]
    there = filter(state.table.is_connected, taking_part)
    step.emit(e.LinedUp(tuple(map(state.person, there))))


def close_if_over(step: Step) -> None:
    """Make a fact of a game that has just ended, and give a night with a result its page."""
    match, state = step.match, step.state
    if match.replay is None and match.phase == "over":
        placings = tuple(
            replace(each, partial=_came_late(state, each))
            for each in match.game.placings(match.state, state.table)
        )
        card = scorecard(placings, state.persons, match.starters, map(state.person, state.seats))
        step.emit(e.MatchEnded(step.new_id(), placings, tuple(match.game.feats(match.state)), card))
    if step.state.night.played and state.night_id is None and not state.solo:
        step.emit(e.NightBegan(step.new_id()))


def _came_late(state: RoomState, placing: Placing) -> bool:
    """A daily has no line-up, nor has a match that was begun before format 3."""
    starters = state.match.starters
    return bool(starters) and not placing.computer and state.person(placing.player) not in starters


def show_finale(step: Step, shown: bool) -> None:
    if shown and step.match.phase == "playing":
        raise _still_playing()
    if shown and not step.state.night.matches:
        raise RuleError("nothing_played", "Finish a game first.")
    if shown:
        stop_demonstration(step)
    if shown != step.match.finale:
        step.emit(e.FinaleShown(shown))


def stop_demonstration(step: Step) -> None:
    if step.match.demonstration:
        step.emit(e.DemonstrationEnded())


def _still_playing() -> RuleError:
    return RuleError("still_playing", "A game is under way. Finish it or end it first.")


def _open(
    step: Step, number: int, game: Game[Any], company: Company, lobby: Sequence[Event]
) -> None:
    members = tuple(
        replace(member, seen_secrets=False, side=None) for member in company.table.members
    )
    table = replace(company.table, members=members, departed=(), stopped_for=0)
    step.emit(e.MatchOpened(number, game.kind, replace(company, table=table)))
    step.emit(*game.equipment, *lobby)
