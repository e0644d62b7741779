"""Word games for a room full of people.

The names in `__all__` are the public API. Everything else in the package is private.
"""

from parlour.errors import RuleError
from parlour.games.calendar import daily_date
from parlour.games.crossword.marks import mark_guess
from parlour.games.letters_numbers.puzzles.anagrams import best_words
from parlour.games.letters_numbers.puzzles.solver import solve_numbers
from parlour.games.letters_numbers.puzzles.sums import evaluate_sum
from parlour.words.lookup import define, is_word

__all__ = [
    "RuleError",
    "best_words",
    "daily_date",
    "define",
    "evaluate_sum",
    "is_word",
    "mark_guess",
    "solve_numbers",
]
