"""The Dabble, the Murder and the Daily Case, as dailies for the server to offer."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import asdict

from parlour.games.dailies.game import DAILY
from parlour.games.dailies.making import make_puzzle, suits_dailies
from parlour.games.dailies.model.events import Began, Result
from parlour.games.dailies.model.puzzle import TITLES, Puzzle, PuzzleKind
from parlour.games.daily import Daily, DailySitting


class Wins(Struct, frozen=True):
    """What a crossword adds to a device's history."""

    wins_by_guesses: dict[int, int]


def _begin(kind: PuzzleKind, puzzle: Puzzle, sitting: DailySitting) -> list[Began]:
    return [Began(kind=kind, puzzle=puzzle, **asdict(sitting))]


def _count_wins(results: Sequence[Result]) -> Wins:
    return Wins(Counter(sorted(result.guesses for result in results if result.won)))


CROSSWORD_DAILIES = tuple(
    Daily(
        kind=kind,
        title=title,
        game=DAILY,
        puzzle=Puzzle,
        result=Result,
        summary=Wins,
        suits=suits_dailies,
        make=partial(make_puzzle, kind),
        begin=partial(_begin, kind),
        summarise=_count_wins,
    )
    for kind, title in TITLES.items()
)
