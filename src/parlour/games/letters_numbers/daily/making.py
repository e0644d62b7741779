"""Choosing a day's five rounds, each with something worth finding."""

from collections import Counter
from random import Random

from parlour.games.daily import Chance
from parlour.games.letters_numbers.daily.model import Puzzle
from parlour.games.letters_numbers.puzzles import conundrum
from parlour.games.letters_numbers.puzzles.anagrams import best_everyday_word
from parlour.games.letters_numbers.solo.deals import ConundrumDeal, LettersDeal
from parlour.games.letters_numbers.solo.drawing import draw_letters, draw_numbers
from parlour.words.lexicon import EVERYDAY, Lexicon, standard_lexicon

_GOOD_WORD = 7
"""The letters always hold an everyday word of at least this length."""
_FEWEST_CONUNDRUMS = 100


def suits(lexicon: Lexicon) -> bool:
    """Whether a lexicon holds enough of everyday English for the rounds to be found."""
    held, usual = (each.vocabulary(EVERYDAY, _GOOD_WORD) for each in (lexicon, standard_lexicon()))
    return 2 * len(held) >= len(usual) and len(conundrum.fair_words(lexicon)) >= _FEWEST_CONUNDRUMS


def make(chance: Chance, lexicon: Lexicon) -> Puzzle:
    random = chance.random
    word = conundrum.choose(lexicon, (), random)
    return Puzzle(
        deals=(
            _letters(lexicon, random),
            draw_numbers(random, large=1, steps=(2, 3)),
            _letters(lexicon, random),
            draw_numbers(random, large=2, steps=(3, 4)),
            ConundrumDeal(word, conundrum.scramble(word, lexicon, random)),
        ),
        seconds=30,
    )


def _letters(lexicon: Lexicon, random: Random) -> LettersDeal:
    while True:
        tiles = draw_letters(random)
        if len(word := best_everyday_word(tiles, lexicon) or "") >= _GOOD_WORD:
            spare = "".join((Counter(tiles) - Counter(word)).elements())
            return LettersDeal(conundrum.shuffled(word + spare, lexicon, random))
