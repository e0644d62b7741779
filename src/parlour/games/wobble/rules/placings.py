"""How a game came out."""

from msgspec.structs import asdict

from parlour.games.placing import Grade, Placing
from parlour.games.table import Table
from parlour.games.wobble.model.state import State
from parlour.games.wobble.rules.casebook.dial import RANKS, rank_at
from parlour.games.wobble.rules.deputies import deputies


def placings(state: State, table: Table) -> list[Placing]:
    """Those playing at the end, deputies too: not a latecomer still waiting, nor one who left."""
    assert state.result is not None
    winner, seats = state.result.winner, state.seats
    playing = {seats.chair, *seats.detectives, *deputies(state, table)}
    sides = [(member, state.side_of(member.id)) for member in table.members if member.id in playing]
    placed = [
        Placing.of(
            member,
            rank=1 if side == winner else 2,
            won=side == winner,
            score=state.scores.of(side),
            side=side,
            grade=_casebook_rank(state),
        )
        for member, side in sides
    ]
    return sorted(placed, key=lambda placing: placing.rank)


def _casebook_rank(state: State) -> Grade | None:
    if state.case is None or state.standing is None:
        return None
    rank = rank_at(state.standing.level)
    progress = {name: float(figure) for name, figure in asdict(state.standing).items()}
    return Grade(
        ladder="Casebook", title=RANKS[rank], step=rank + 1, steps=len(RANKS), progress=progress
    )
