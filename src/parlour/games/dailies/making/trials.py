"""Trying a puzzle out on the simulator's casual detective, by the rules of a real go."""

from random import Random

from parlour.games.calendar import FIRST_DAY
from parlour.games.crossword.model.commands import GAP, Guess, Pass
from parlour.games.crossword.search.casual import casual_guess
from parlour.games.dailies.game import DAILY
from parlour.games.dailies.model.commands import Accuse
from parlour.games.dailies.model.events import Began, Result
from parlour.games.dailies.model.puzzle import Puzzle, PuzzleKind
from parlour.games.dailies.views.build import public_view
from parlour.games.dailies.views.shapes import DailyView
from parlour.games.game import Context
from parlour.games.table import Member, Table
from parlour.words.lexicon import EVERYDAY, Lexicon

DETECTIVE = "detective"

_WINS_NEEDED = 7
_LOSSES_ALLOWED = 3


def alone_at_a_table(lexicon: Lexicon, random: Random) -> Context:
    table = Table(members=(Member(id=DETECTIVE, name=DETECTIVE),), host=DETECTIVE)
    return Context(now=0, table=table, random=random, lexicon=lexicon)


def is_usually_solved(kind: PuzzleKind, puzzle: Puzzle, lexicon: Lexicon, random: Random) -> bool:
    """Whether the casual detective wins at least seven goes in ten."""
    wins = losses = 0
    while wins < _WINS_NEEDED and losses <= _LOSSES_ALLOWED:
        won = casual_go(kind, puzzle, lexicon, random).won
        wins, losses = wins + won, losses + (not won)
    return wins == _WINS_NEEDED


def casual_go(kind: PuzzleKind, puzzle: Puzzle, lexicon: Lexicon, random: Random) -> Result:
    """One go by a detective who knows the everyday words, sees only the view, and ignores sums."""
    context = alone_at_a_table(lexicon, random)
    began = Began(kind=kind, day=FIRST_DAY, puzzle=puzzle, player=DETECTIVE, ranked=False, at=0)
    go, _ = DAILY.settle(DAILY.evolve(DAILY.initial, began), context)
    while go.finished is None:
        command = _next_command(public_view(go, context.table), lexicon, random)
        go, _ = DAILY.play(go, DETECTIVE, command, context)
    return go.finished.result


def _next_command(view: DailyView, lexicon: Lexicon, random: Random) -> Guess | Accuse | Pass:
    guess = casual_guess(view, lexicon, EVERYDAY, random) if view.guesses_left else None
    if view.can_accuse:
        suspects = _suspects(view)
        if guess is None or all(len(row) == 1 for row in suspects):
            return Accuse(*map(random.choice, suspects))
    return guess or Pass()


def _suspects(view: DailyView) -> list[list[str]]:
    """The words in each row of the line-up that fit the letters proved so far."""
    patterns = [sheet.aids.proved for sheet in view.sheets if sheet.sealed and sheet.aids]
    return [
        [word for word in row if all(p in (GAP, w) for p, w in zip(pattern, word, strict=True))]
        for pattern, row in zip(patterns, view.lineup or (), strict=True)
    ]
