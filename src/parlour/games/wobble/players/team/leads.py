"""What the sharp team believes of each open sheet: the words that fit, and their chances."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

import numpy as np

from parlour.games.crossword.board import Square
from parlour.games.crossword.search.candidates import Reading, candidates
from parlour.games.crossword.search.facts import all_facts, open_sheets, open_squares, squares_of
from parlour.games.crossword.search.index import Codes, WordIndex
from parlour.games.crossword.search.splits import Floats, Numbers
from parlour.games.crossword.tiles import Supply
from parlour.games.crossword.views.shapes import BLANK_SIGN, BoardView, CrosswordView, SheetView
from parlour.words.lexicon import Lexicon

_SUPPLY_MATTERS = 0.65
"""How closely a word's chance follows the number of ways to draw its tiles."""
_COMMONNESS_MATTERS = 0.4
"""How much likelier a common word is than a rare one."""
_ANY_LETTER = 1.5
"""The tiles' worth of every letter that a blank on the sheet is taken to add."""
_NEVER_SAY_NEVER = 1e-6
"""The weight kept by a word that seems impossible, in case a crossing word has been misjudged."""


@dataclass(slots=True, eq=False)
class Lead:
    """An open sheet, the words that fit it, and the chance that each is the answer."""

    sheet: SheetView
    open_squares: frozenset[Square]
    index: WordIndex
    numbers: Numbers
    codes: Codes
    chances: Floats
    reward: int
    """What cracking it pays."""

    @property
    def likely_words(self) -> list[str]:
        """The words that fit, but for the long shots."""
        likely = self.numbers[self.chances >= self.chances.max() / 50]
        return [self.index.words[number] for number in likely.tolist()]

    @property
    def doubt(self) -> float:
        """The number of equally likely words that would be as hard to choose among."""
        return 1 / float(self.chances @ self.chances)


def find_leads(
    view: CrosswordView, lexicon: Lexicon, tier: int, reading: Reading = all_facts
) -> list[Lead]:
    """A lead for every open sheet that some showable word fits."""
    supply = _unseen_tiles(view.board, view.supply)
    leads = []
    for sheet in open_sheets(view):
        index, words = candidates(sheet, view, lexicon, tier, reading)
        if words:
            numbers = index.numbers(words)
            unknown, codes = open_squares(sheet, view.board), index.codes[numbers]
            places = [n for n, square in enumerate(squares_of(sheet)) if square in unknown]
            tiles = (supply + _ANY_LETTER * bool(sheet.blanks)) ** _SUPPLY_MATTERS
            # The house takes the commoner of two words that serve it equally well.
            commonness = (0.2 + numbers / len(index.words)) ** -_COMMONNESS_MATTERS
            weights = tiles[codes[:, places]].prod(axis=1) * commonness
            chances, reward = weights / weights.sum(), view.crack_multiplier * (sheet.points or 0)
            leads.append(Lead(sheet, unknown, index, numbers, codes, chances, reward))
    _cross_check(leads, supply**_SUPPLY_MATTERS)
    return leads


def _unseen_tiles(board: BoardView, supply: Supply) -> Floats:
    """The copies of each letter that could be on an open square."""
    seen = Counter("".join(board.rows).upper())
    for letters, signs in zip(board.rows, board.signs, strict=True):
        if BLANK_SIGN in signs:
            seen.subtract(a for a, sign in zip(letters, signs, strict=True) if sign == BLANK_SIGN)
    # A pencilled letter may be a blank, so a letter is never quite given up.
    return np.array([max(supply.copies[letter] - seen[letter], 0.05) for letter in ascii_uppercase])


def _cross_check(leads: Sequence[Lead], supply: Floats) -> None:
    """Weigh each word by how well its letters suit the other sheets through the same squares."""
    through: dict[Square, list[tuple[Lead, Codes]]] = defaultdict(list)
    for lead in leads:
        for position, square in enumerate(squares_of(lead.sheet)):
            if square in lead.open_squares:
                through[square].append((lead, lead.codes[:, position]))
    for sharing in through.values():
        if len(sharing) < 2:
            continue
        # Each lead has counted the tile's own odds, which must come into the product only once.
        opinions = [
            np.bincount(letters, lead.chances, len(supply)) / supply + _NEVER_SAY_NEVER
            for lead, letters in sharing
        ]
        agreed = np.prod(opinions, axis=0)
        for (lead, letters), own in zip(sharing, opinions, strict=True):
            weights = lead.chances * (agreed / own)[letters]
            lead.chances = weights / weights.sum()
