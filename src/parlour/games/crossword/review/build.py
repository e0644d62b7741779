"""A finished crossword, gone over guess by guess."""

from parlour.games.crossword.board import Board
from parlour.games.crossword.model.events import Guessed
from parlour.games.crossword.model.state import Crossword
from parlour.games.crossword.review.guesses import review_guess
from parlour.games.crossword.review.shapes import Review
from parlour.games.crossword.views.build import show_crossword
from parlour.words.lexicon import Lexicon


def review_crossword(finished: Crossword, lexicon: Lexicon, tier: int) -> Review:
    """Review every guess, counting words up to the tier that the answers were drawn from.

    A review gives answers away, so it is empty until the crossword has been uncovered.
    """
    reviews = []
    crossword = Crossword(Board(finished.board.size), finished.equipment)
    for event in finished.history if finished.uncovered else ():
        if isinstance(event, Guessed):
            answer = finished.sheets[event.sheet - 1].word
            reviews.append(review_guess(event, answer, show_crossword(crossword), lexicon, tier))
        crossword = crossword.after(event)
    return Review(tuple(reviews))
