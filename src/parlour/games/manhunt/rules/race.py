"""Who can still guess, who is worth waiting for, and who has won."""

from parlour.games.manhunt.model.events import Place, Result
from parlour.games.manhunt.model.squad import Squad
from parlour.games.manhunt.model.state import State
from parlour.games.table import Table


def to_beat(state: State) -> int | None:
    """The fewest guesses in which an arrest has been made, by a squad that is still here."""
    return min(
        (each.spent for each in state.squads.values() if each.arrested and state.members(each.id)),
        default=None,
    )


def is_chasing(state: State, squad: Squad) -> bool:
    """Whether it has yet to make its arrest, and could still make it in time to win."""
    best = to_beat(state)
    return not squad.arrested and (best is None or squad.spent < best)


def guesses_left(state: State, squad: Squad) -> int:
    """What it may still try in this round: none with no word open, and none past `to_beat`."""
    if state.phase != "playing" or not is_chasing(state, squad) or not squad.crossword.open_sheets:
        return 0
    best = to_beat(state)
    return squad.guesses_left if best is None else min(squad.guesses_left, best - squad.spent)


def is_connected(state: State, squad: Squad, table: Table) -> bool:
    return any(map(table.is_connected, state.members(squad.id)))


def is_awake(state: State, squad: Squad, table: Table) -> bool:
    return squad.absence != "idle" and is_connected(state, squad, table)


def judge(state: State) -> Result:
    """Arrests go by guesses, and then by points. The rest go by points after as many guesses."""
    best = to_beat(state)

    def score(squad: Squad) -> int:
        return squad.score if squad.arrested or best is None else squad.score_after(best)

    def merit(squad: Squad) -> tuple[bool, bool, int, int]:
        guesses = squad.spent if squad.arrested else 0
        return bool(state.members(squad.id)), squad.arrested, -guesses, score(squad)

    squads = sorted(state.squads.values(), key=merit, reverse=True)
    ranks = [1 + sum(merit(other) > merit(squad) for other in squads) for squad in squads]
    return Result(
        ending="escaped" if best is None else "arrested",
        places=tuple(
            Place(squad=squad.id, rank=rank, won=rank == 1 and squad.score > 0, score=score(squad))
            for squad, rank in zip(squads, ranks, strict=True)
        ),
    )
