"""What each player did well, for the night's awards."""

from collections.abc import Iterator

from parlour.games.crossword.rules.feats import (
    CRACK,
    HUNCH,
    INFORMER,
    LEAD,
    LEGWORK,
    SAFECRACKER,
    best_of_each,
    guessing_feats,
)
from parlour.games.crossword.wording import counted
from parlour.games.placing import Feat
from parlour.games.wobble.model.names import HOUSE
from parlour.games.wobble.model.state import State

GETAWAY, MASTERSTROKE, WHISPER = "Clean getaway", "Masterstroke", "Ear to the ground"

_TITLES = (GETAWAY, HUNCH, CRACK, INFORMER, MASTERSTROKE, SAFECRACKER, LEAD, LEGWORK, WHISPER)
"""From the best story to the most modest."""


def feats(state: State) -> list[Feat]:
    """Each player's best of each title. Anyone who guessed, tipped or laid a word has one."""
    done = [
        *_of_mastermind(state),
        *guessing_feats(state.crossword),
        *(
            Feat(player=player, title=WHISPER, text=f"sent {counted(tips, 'tip')}", merit=tips)
            for player, tips in state.tips.sent.items()
        ),
    ]
    return [feat for feat in best_of_each(done, _TITLES) if feat.player != HOUSE]


def _of_mastermind(state: State) -> Iterator[Feat]:
    if state.result and state.result.winner == "mastermind":
        lead = state.scores.mastermind - state.scores.detectives
        text = f"got away {counted(lead, 'point')} ahead of the law"
        yield Feat(player=state.seats.chair, title=GETAWAY, text=text, merit=lead)
    for sheet, author in zip(state.crossword.sheets, state.authors, strict=True):
        text = f"laid {sheet.word} for {counted(sheet.points, 'point')}"
        yield Feat(player=author, title=MASTERSTROKE, text=text, merit=sheet.points)
