"""How a go came out."""

from parlour.games.dailies.model.state import Go
from parlour.games.placing import Placing
from parlour.games.table import Table


def placings(go: Go, table: Table) -> list[Placing]:
    assert go.began is not None
    assert go.finished is not None
    result = go.finished.result
    return [
        Placing.of(
            table.recall(go.began.player),
            rank=1 if result.won else 2,
            won=result.won,
            score=result.cracked,
            figures={"guesses": result.guesses, "millis": result.millis},
        )
    ]
