"""Making a day's puzzles from its date and the installation's secret."""

from collections.abc import Callable, Iterator

from parlour.games.dailies.making.answers import suits_dailies
from parlour.games.dailies.making.cases import cases
from parlour.games.dailies.making.dabbles import dabbles
from parlour.games.dailies.making.murders import murders
from parlour.games.dailies.making.trials import is_usually_solved
from parlour.games.dailies.model.puzzle import Puzzle, PuzzleKind
from parlour.games.daily import Chance
from parlour.words.lexicon import Lexicon

__all__ = ["make_puzzle", "suits_dailies"]

_CANDIDATES: dict[PuzzleKind, Callable[[Chance, Lexicon], Iterator[Puzzle]]] = {
    "dabble": dabbles,
    "murder": murders,
    "case": cases,
}


def make_puzzle(kind: PuzzleKind, chance: Chance, lexicon: Lexicon) -> Puzzle:
    """The day's first candidate that the casual detective usually solves.

    The same arguments give the same puzzle. The lexicon must be one that `suits_dailies`.
    """
    for puzzle in _CANDIDATES[kind](chance, lexicon):
        if is_usually_solved(kind, puzzle, lexicon, chance.random):
            return puzzle
    raise RuntimeError(f"No {kind} could be made from {lexicon.name}.")
