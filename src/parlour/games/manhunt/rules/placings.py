"""How a manhunt came out."""

from parlour.games.manhunt.model.state import State
from parlour.games.placing import Placing
from parlour.games.table import Table


def placings(state: State, table: Table) -> list[Placing]:
    assert state.result is not None
    return [
        Placing.of(
            table.recall(player),
            rank=place.rank,
            won=place.won,
            score=place.score,
            side=place.squad,
            figures={"guesses": state.squads[place.squad].spent},
        )
        for place in state.result.places
        for player in state.members(place.squad)
    ]
