"""Candidates for the Dabble: three interlocking common words."""

from collections.abc import Iterator

from parlour.games.crossword.equipment import TODAYS_EQUIPMENT
from parlour.games.dailies.making.answers import short_answers
from parlour.games.dailies.making.grid import cross, fits_the_tiles, lay_out, place, short_pool
from parlour.games.dailies.model.puzzle import Spread
from parlour.games.daily import Chance
from parlour.words.lexicon import Lexicon

_BOARD = 7
_GUESSES = 15
_ATTEMPTS = 5000
_WORDS = 3


def dabbles(chance: Chance, lexicon: Lexicon) -> Iterator[Spread]:
    """Every day draws on every word, so the words of other days are no likelier, and no less."""
    random, pool = chance.random, short_pool(lexicon)
    for _ in range(_ATTEMPTS):
        word = random.choice(short_answers(lexicon))
        row, col = random.randrange(_BOARD), random.randint(0, _BOARD - len(word))
        words = [place(word, row, col, "across")]
        for _ in range(_WORDS - 1):
            if new := cross(words, _BOARD, pool, random, crossings=1):
                words.append(new)
        if len(words) == _WORDS and fits_the_tiles(words):
            yield Spread(
                board=_BOARD,
                laid=lay_out(words, _BOARD, random),
                guesses=_GUESSES,
                equipment=TODAYS_EQUIPMENT,
            )
