"""What detectives did well on a crossword, for the night's awards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from parlour.games.crossword.marks import BOX, LINE
from parlour.games.crossword.model.events import Guessed
from parlour.games.crossword.model.state import Crossword
from parlour.games.crossword.wording import counted
from parlour.games.placing import Feat
from parlour.games.table import PlayerId

HUNCH = "Sixth sense"
CRACK = "Crack of the night"
INFORMER = "Inside information"
SAFECRACKER = "Safecracker"
LEAD = "Hot on the trail"
LEGWORK = "Shoe leather"


def guessing_feats(crossword: Crossword) -> list[Feat]:
    """Anyone who made a guess has at least one."""
    guesses = [event for event in crossword.history if isinstance(event, Guessed)]
    marked = zip(guesses, crossword.fresh_marks, strict=True)
    return [
        *(feat for guess, marks in marked for feat in _of_guess(crossword, guess, marks)),
        *_of_totals(guesses),
    ]


def best_of_each(done: Iterable[Feat], titles: Sequence[str]) -> list[Feat]:
    """Each player's best of each title, in the order of `titles`."""
    best: dict[tuple[PlayerId, str], Feat] = {}
    for feat in sorted(done, key=lambda feat: (titles.index(feat.title), -feat.merit)):
        best.setdefault((feat.player, feat.title), feat)
    return list(best.values())


def _of_guess(crossword: Crossword, guess: Guessed, marks: str) -> Iterator[Feat]:
    """`marks` are its fresh ones, since letters that were proved already earn nothing."""
    sheet, player = crossword.sheets[guess.sheet - 1], guess.player
    if guess.word == sheet.word:
        points = crossword.equipment.crack_multiplier * sheet.points
        text = f"cracked {guess.word} for {counted(points, 'point')}"
        yield Feat(player=player, title=CRACK, text=text, merit=points)
        if guess.tipster:
            text = f"tipped off the team to {guess.word}, for {counted(points, 'point')}"
            yield Feat(player=guess.tipster, title=INFORMER, text=text, merit=points)
        if marks and sheet.guesses[0].word == guess.word:
            text = f"cracked {guess.word} at the first try"
            yield Feat(player=player, title=HUNCH, text=text, merit=len(marks))
    elif landed := marks.count(BOX) + marks.count(LINE):
        text = f"turned up {counted(landed, 'letter')} with {guess.word}"
        for author in filter(None, (guess.tipster, player)):
            yield Feat(player=author, title=LEAD, text=text, merit=landed + marks.count(BOX))


def _of_totals(guesses: list[Guessed]) -> Iterator[Feat]:
    cracks = Counter(guess.player for guess in guesses if set(guess.marks) == {BOX})
    for player, words in cracks.items():
        if words > 1:
            yield Feat(player=player, title=SAFECRACKER, text=f"cracked {words} words", merit=words)
    for player, leads in Counter(guess.player for guess in guesses).items():
        text = f"followed up {counted(leads, 'lead')}"
        yield Feat(player=player, title=LEGWORK, text=text, merit=leads)
