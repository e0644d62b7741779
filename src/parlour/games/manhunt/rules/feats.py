"""What each player did well, for the night's awards."""

from parlour.games.crossword.rules.feats import (
    CRACK,
    HUNCH,
    LEAD,
    LEGWORK,
    SAFECRACKER,
    best_of_each,
    guessing_feats,
)
from parlour.games.manhunt.model.state import State
from parlour.games.placing import Feat

_COLLAR = "Long arm of the law"
_TITLES = (_COLLAR, HUNCH, CRACK, SAFECRACKER, LEAD, LEGWORK)


def feats(state: State) -> list[Feat]:
    done = [feat for each in state.squads.values() for feat in guessing_feats(each.crossword)]
    for player in state.captors:
        if squad := state.squad_of(player):
            text = f"made the arrest on guess {squad.spent}"
            done.append(Feat(player=player, title=_COLLAR, text=text, merit=-squad.spent))
    return best_of_each(done, _TITLES)
