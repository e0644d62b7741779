"""How a game came out."""

from parlour.games.letters_numbers.model.state import State
from parlour.games.placing import Placing
from parlour.games.table import Table


def placings(state: State, table: Table) -> list[Placing]:
    return [
        Placing.of(
            table.recall(player),
            rank=rank,
            won=rank == 1,
            score=state.score(player),
            partial=player not in state.rounds[0].contestants,
        )
        for player, rank in sorted(state.ranks.items(), key=lambda pair: pair[1])
    ]
