"""Candidates for the Dabble: three interlocking common words."""

from collections.abc import Iterator

from parlour.games.crossword.equipment import TODAYS_EQUIPMENT
from parlour.games.dailies.making.answers import short_answers
from parlour.games.dailies.making.chance import Chance
from parlour.games.dailies.making.grid import cross, fits_the_tiles, lay_out, place, pool_of
from parlour.games.dailies.model.puzzle import Spread
from parlour.words.lexicon import Lexicon

_BOARD = 7
_GUESSES = 15
_ATTEMPTS = 5000

_LOTS = (29, 31, 37)
"""Each word comes from its own third of the vocabulary, so no three meet twice in 91 years."""


def dabbles(chance: Chance, lexicon: Lexicon) -> Iterator[Spread]:
    random, order = chance.random, chance.shuffled(short_answers(lexicon))
    first, *others = (chance.lot(order[third::3], lots) for third, lots in enumerate(_LOTS))
    pools = [pool_of(lot) for lot in others]
    for _ in range(_ATTEMPTS):
        word = random.choice(first)
        row, col = random.randrange(_BOARD), random.randint(0, _BOARD - len(word))
        words = [place(word, row, col, "across")]
        for pool in pools:
            if new := cross(words, _BOARD, pool, random, crossings=1):
                words.append(new)
        if len(words) == len(_LOTS) and fits_the_tiles(words):
            yield Spread(
                board=_BOARD,
                laid=lay_out(words, _BOARD, random),
                guesses=_GUESSES,
                equipment=TODAYS_EQUIPMENT,
            )
