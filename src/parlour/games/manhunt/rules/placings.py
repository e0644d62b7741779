"""How a manhunt came out for each person, and what they did well."""

from parlour.games.crossword.rules import feats as guessing
from parlour.games.manhunt.model.state import State
from parlour.games.placing import Feat, Placing
from parlour.games.table import Table

_COLLAR = "Long arm of the law"
_TITLES = (
    _COLLAR,
    guessing.HUNCH,
    guessing.CRACK,
    guessing.SAFECRACKER,
    guessing.LEAD,
    guessing.LEGWORK,
)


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


def feats(state: State) -> list[Feat]:
    done = [
        feat for each in state.squads.values() for feat in guessing.guessing_feats(each.crossword)
    ]
    for player in state.captors:
        if squad := state.squad_of(player):
            text = f"made the arrest on guess {squad.spent}"
            done.append(Feat(player=player, title=_COLLAR, text=text, merit=-squad.spent))
    return guessing.best_of_each(done, _TITLES)
