"""How much guessing a sheet has left in it."""

from math import log

NARROWING = 0.8
"""The guesses that it takes to divide a field by its branching, as measured with sharp play."""


def branching(open_squares: int) -> float:
    """About how many ways a good guess divides the words that fit a sheet.

    Long words are the easy ones: every open square is another mark.
    """
    return 1.5 + 0.6 * 2.0**open_squares


def guesses_needed(fitting: float, open_squares: int) -> float:
    """About how many guesses perfect play takes to crack a sheet that so many words fit."""
    if open_squares == 0:
        return 0
    fitting, ways = max(fitting, 1), branching(open_squares)
    return 2 - 1 / fitting + NARROWING * log(1 + (fitting - 1) / ways, ways)
