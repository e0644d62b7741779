"""A finished crossword, gone over guess by guess."""

from parlour.games.crossword.model.state import Crossword
from parlour.games.crossword.review.guesses import review_guess
from parlour.games.crossword.review.shapes import Review
from parlour.games.crossword.views.build import show_crossword
from parlour.words.lexicon import Lexicon


def review_crossword(finished: Crossword, lexicon: Lexicon, tier: int) -> Review:
    """Review every guess, counting words up to the tier that the answers were drawn from.

    A review gives answers away, so it is empty until the crossword has been uncovered.
    """
    guesses = finished.guesses_in_context() if finished.uncovered else ()
    reviews = (
        review_guess(
            guess, finished.sheets[guess.sheet - 1].word, show_crossword(before), lexicon, tier
        )
        for before, guess in guesses
    )
    return Review(tuple(reviews))
