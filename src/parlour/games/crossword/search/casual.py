"""The casual detective: any word that fits the marks and the crossing letters will do."""

from random import Random

from parlour.games.crossword.model.commands import Guess
from parlour.games.crossword.search.candidates import Reading, candidates
from parlour.games.crossword.search.facts import open_sheets, open_squares, plain_facts, squares_of
from parlour.games.crossword.search.index import word_index
from parlour.games.crossword.views.shapes import BoardView, CrosswordView, SheetView
from parlour.words.lexicon import OBSCURE, Lexicon


def casual_guess(
    view: CrosswordView, lexicon: Lexicon, tier: int, random: Random, reading: Reading = plain_facts
) -> Guess | None:
    """A word of up to that tier, drawn from those that fit a reading of the most tempting sheet.

    The guess is showable and not a repeat. None means that there is no such guess to make.
    """
    for sheet in sorted(open_sheets(view), key=lambda each: _appeal(each, view), reverse=True):
        found = candidates(sheet, view, lexicon, tier, reading)
        if found.members:
            return Guess(sheet.id, found.among.nth(found.members, random.randrange(found.size)))
        if word := _probe(sheet, view.board, lexicon):
            return Guess(sheet.id, word)
    return None


def _appeal(sheet: SheetView, view: CrosswordView) -> tuple[bool, float]:
    """Big markers and nearly finished words. A sheet that is all proved will crack by itself."""
    unknown = len(open_squares(sheet, view.board))
    return unknown > 0, (sheet.points or 1) / (1 + unknown / sheet.length)


def _probe(sheet: SheetView, board: BoardView, lexicon: Lexicon) -> str | None:
    """For an answer that may not be said aloud, a word that tries new letters on open squares."""
    index = word_index(lexicon, OBSCURE, sheet.length)
    words = index.everything
    for guess in sheet.guesses:
        words &= ~index.matching(guess.word)
    unknown = open_squares(sheet, board)
    for position, (row, col) in enumerate(squares_of(sheet)):
        if (row, col) in unknown:
            tried = index.with_any(position, board.ruled_out.get(f"{row},{col}", ""))
            words = words & ~tried or words
    return next(index.spell(words), None)
