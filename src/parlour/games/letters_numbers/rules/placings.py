"""How a game came out."""

from parlour.games.letters_numbers.model.state import State
from parlour.games.placing import Placing
from parlour.games.table import PlayerId, Table


def ranks(state: State) -> dict[PlayerId, int]:
    """The place so far of each player who has been in a round. Equals share one.

    One who leaves gives up their place, unless they had played the game to its last reveal.
    """
    last = (
        state.rounds[len(state.plan) - 1].reveal if len(state.rounds) >= len(state.plan) else None
    )
    finishers = [result.player for result in last.results] if last else []
    scores = {
        player: state.score(player)
        for player in dict.fromkeys([*state.seats, *finishers])
        if any(player in played.contestants for played in state.rounds)
    }
    return {
        player: 1 + sum(other > score for other in scores.values())
        for player, score in scores.items()
    }


def tied_leaders(state: State, table: Table) -> tuple[PlayerId, ...]:
    """Those who must play a tie-break if the scores stay as they are."""
    leaders = tuple(
        player for player, rank in ranks(state).items() if rank == 1 and player in state.seats
    )
    tied = state.options.tv_rules and len(leaders) > 1 and any(map(table.is_connected, leaders))
    return leaders if tied else ()


def placings(state: State, table: Table) -> list[Placing]:
    return [
        Placing.of(
            table.recall(player),
            rank=rank,
            won=rank == 1,
            score=state.score(player),
        )
        for player, rank in sorted(state.ranks.items(), key=lambda pair: pair[1])
    ]
