"""How a go came out."""

from parlour.games.dailies.model.state import Go
from parlour.games.placing import DailyOutcome, Placing
from parlour.games.table import Table

_LOSS = 1_000_000
_CRACK = 1000
"""More than all the guesses that a go can have."""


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


def outcome(go: Go) -> DailyOutcome:
    """Winners go by guesses, however many words they cracked. Losers go by words first."""
    assert go.finished is not None
    result = go.finished.result
    shortfall = result.guesses + (0 if result.won else _LOSS - _CRACK * result.cracked)
    return DailyOutcome(won=result.won, shortfall=shortfall, millis=result.millis, result=result)
