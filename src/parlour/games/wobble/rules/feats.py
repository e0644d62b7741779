"""What each player did well, for the night's awards."""

from collections import Counter
from collections.abc import Iterator

from parlour.games.crossword.marks import BOX, LINE
from parlour.games.crossword.model.events import Guessed
from parlour.games.crossword.model.state import Crossword
from parlour.games.crossword.wording import counted
from parlour.games.placing import Feat
from parlour.games.table import PlayerId
from parlour.games.wobble.model.names import HOUSE
from parlour.games.wobble.model.state import State

_TITLES = (GETAWAY, HUNCH, CRACK, INFORMER, MASTERSTROKE, SAFECRACKER, LEAD, LEGWORK, WHISPER) = (
    "Clean getaway",
    "Sixth sense",
    "Crack of the night",
    "Inside information",
    "Masterstroke",
    "Safecracker",
    "Hot on the trail",
    "Shoe leather",
    "Ear to the ground",
)
"""From the best story to the most modest."""


def feats(state: State) -> list[Feat]:
    """Each player's best of each title. Anyone who guessed, tipped or laid a word has one."""
    guesses = list(state.crossword.guesses_in_context())
    done = [
        *_of_mastermind(state),
        *(feat for before, guess in guesses for feat in _of_guess(before, guess)),
        *_of_totals([guess for _, guess in guesses]),
        *(
            Feat(player=player, title=WHISPER, text=f"sent {counted(tips, 'tip')}", merit=tips)
            for player, tips in state.tips.sent.items()
        ),
    ]
    best: dict[tuple[PlayerId, str], Feat] = {}
    for feat in sorted(done, key=lambda feat: (_TITLES.index(feat.title), -feat.merit)):
        best.setdefault((feat.player, feat.title), feat)
    return [feat for feat in best.values() if feat.player != HOUSE]


def _of_mastermind(state: State) -> Iterator[Feat]:
    if state.result and state.result.winner == "mastermind":
        lead = state.scores.mastermind - state.scores.detectives
        text = f"got away {counted(lead, 'point')} ahead of the law"
        yield Feat(player=state.seats.chair, title=GETAWAY, text=text, merit=lead)
    for sheet, author in zip(state.crossword.sheets, state.authors, strict=True):
        text = f"laid {sheet.word} for {counted(sheet.points, 'point')}"
        yield Feat(player=author, title=MASTERSTROKE, text=text, merit=sheet.points)


def _of_guess(before: Crossword, guess: Guessed) -> Iterator[Feat]:
    """Letters that were proved already earn nothing."""
    sheet, player = before.sheets[guess.sheet - 1], guess.player
    squares = zip(before.known(sheet), guess.marks, strict=True)
    marks = Counter(mark for known, mark in squares if not known.letter)
    if guess.word == sheet.word:
        points = before.equipment.crack_multiplier * sheet.points
        text = f"cracked {guess.word} for {counted(points, 'point')}"
        yield Feat(player=player, title=CRACK, text=text, merit=points)
        if guess.tipster:
            text = f"tipped off the team to {guess.word}, for {counted(points, 'point')}"
            yield Feat(player=guess.tipster, title=INFORMER, text=text, merit=points)
        if marks and not sheet.guesses:
            text = f"cracked {guess.word} at the first try"
            yield Feat(player=player, title=HUNCH, text=text, merit=marks.total())
    elif landed := marks[BOX] + marks[LINE]:
        text = f"turned up {counted(landed, 'letter')} with {guess.word}"
        for author in filter(None, (guess.tipster, player)):
            yield Feat(player=author, title=LEAD, text=text, merit=landed + marks[BOX])


def _of_totals(guesses: list[Guessed]) -> Iterator[Feat]:
    cracks = Counter(guess.player for guess in guesses if set(guess.marks) == {BOX})
    for player, words in cracks.items():
        if words > 1:
            yield Feat(player=player, title=SAFECRACKER, text=f"cracked {words} words", merit=words)
    for player, leads in Counter(guess.player for guess in guesses).items():
        text = f"followed up {counted(leads, 'lead')}"
        yield Feat(player=player, title=LEGWORK, text=text, merit=leads)
