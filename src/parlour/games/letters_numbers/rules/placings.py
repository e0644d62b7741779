"""How a game came out."""

from collections.abc import Mapping
from typing import TypeVar

from parlour.games.letters_numbers.model.state import State
from parlour.games.letters_numbers.rules import teams
from parlour.games.placing import Placing
from parlour.games.table import PlayerId, Table

Rival = TypeVar("Rival")


def ranks(state: State) -> dict[PlayerId, int]:
    """The place so far of each player who has been in a round. Equals and teammates share one.

    One who leaves gives up their place, unless they had played the game to its last reveal.
    """
    last = (
        state.rounds[len(state.plan) - 1].reveal if len(state.rounds) >= len(state.plan) else None
    )
    finishers = [result.player for result in last.results] if last else []
    players = [
        player
        for player in dict.fromkeys([*state.seats, *finishers])
        if any(player in played.contestants for played in state.rounds)
    ]
    if not state.options.teams:
        return _ranked({player: state.score(player) for player in players})
    sides = {state.teams[player] for player in players}
    places = _ranked({team: teams.score(state, team) for team in sides})
    return {player: places[state.teams[player]] for player in players}


def final_order(state: State) -> list[PlayerId]:
    """The placed players, the best first, and team by team if there are teams."""
    return sorted(
        state.ranks,
        key=lambda each: (state.ranks[each], teams.team_of(state, each) or 0, -state.score(each)),
    )


def tied_leaders(state: State, table: Table) -> tuple[PlayerId, ...]:
    """Those who must play a tie-break if the scores stay as they are."""
    if not state.options.tv_rules:
        return ()
    leaders = tuple(
        player for player, rank in ranks(state).items() if rank == 1 and player in state.seats
    )
    rivals = {state.teams[player] for player in leaders} if state.options.teams else leaders
    return leaders if len(rivals) > 1 and any(map(table.is_connected, leaders)) else ()


def placings(state: State, table: Table) -> list[Placing]:
    return [_placing(state, table, player) for player in final_order(state)]


def _placing(state: State, table: Table, player: PlayerId) -> Placing:
    team = teams.team_of(state, player)
    figures = {} if team is None else {"team_score": teams.score(state, team)}
    if bonus := sum(result.bonus for each in state.rounds if (result := each.result(player))):
        figures["bonus"] = bonus
    return Placing.of(
        table.recall(player),
        rank=state.ranks[player],
        won=state.ranks[player] == 1,
        score=state.score(player),
        side=None if team is None else teams.NAMES[team],
        figures=figures,
        maximum=state.maximum(player),
    )


def _ranked(scores: Mapping[Rival, int]) -> dict[Rival, int]:
    return {
        rival: 1 + sum(other > score for other in scores.values())
        for rival, score in scores.items()
    }
