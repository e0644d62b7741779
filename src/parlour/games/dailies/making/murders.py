"""Candidates for the Murder: three sealed words side by side, and three witnesses across them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

from parlour.games.crossword.equipment import TODAYS_EQUIPMENT
from parlour.games.crossword.model.events import NewWord
from parlour.games.dailies.making.answers import short_answers
from parlour.games.dailies.making.casebook import LINEUP_SIZE, LISTS, tell_story, usable_words
from parlour.games.dailies.making.chance import Chance
from parlour.games.dailies.making.grid import (
    Pool,
    cross,
    fits_the_tiles,
    lay_out,
    letters_of,
    place,
    pool_of,
)
from parlour.games.dailies.model.puzzle import Charge, Lineup, Mystery, Spread
from parlour.words.lexicon import Lexicon

_BOARD = 9
_GUESSES = 14
_WITNESSES = 3
_WITNESSES_NEEDED = 2
_ATTEMPTS = 5000

_LOTS = (31, 23, 29)
"""Of culprits, weapons and places: no solution comes round again for 56 years."""


def murders(chance: Chance, lexicon: Lexicon) -> Iterator[Spread]:
    random, lists = chance.random, [usable_words(name) for name in LISTS]
    lots = [chance.lot(chance.shuffled(words), n) for words, n in zip(lists, _LOTS, strict=True)]
    for _ in range(_ATTEMPTS):
        solution = Charge(*map(random.choice, lots))
        sealed = _side_by_side(solution, random)
        witnesses = _witnesses(sealed, lexicon.derived(_witness_pool), random)
        if witnesses is None:
            continue
        decoys = [_decoys(new, words, witnesses) for new, words in zip(sealed, lists, strict=True)]
        if min(map(len, decoys)) < LINEUP_SIZE - 1:
            continue
        rows = (
            tuple(sorted([word, *random.sample(others, LINEUP_SIZE - 1)]))
            for word, others in zip(solution, decoys, strict=True)
        )
        yield Spread(
            board=_BOARD,
            laid=lay_out([*witnesses, *sealed], _BOARD, random),
            guesses=_GUESSES,
            mystery=Mystery(
                Lineup(*rows), solution, tell_story(solution, random), _WITNESSES_NEEDED
            ),
            equipment=TODAYS_EQUIPMENT,
        )


def _witness_pool(lexicon: Lexicon) -> Pool:
    return pool_of(short_answers(lexicon))


def _side_by_side(solution: Charge, random: Random) -> list[NewWord]:
    gaps = [random.randint(2, 3), random.randint(2, 3)]
    rows = list(accumulate(gaps, initial=(_BOARD - 1 - sum(gaps)) // 2))
    random.shuffle(rows)
    return [
        place(word, row, random.randint(0, _BOARD - len(word)), "across", sealed=True)
        for word, row in zip(solution, rows, strict=True)
    ]


def _witnesses(sealed: Sequence[NewWord], pool: Pool, random: Random) -> list[NewWord] | None:
    """Words that each cross two of the sealed ones or all three, if there is room for them."""
    witnesses: list[NewWord] = []
    while fits_the_tiles([*sealed, *witnesses]):
        if len(witnesses) == _WITNESSES:
            return witnesses
        new = cross([*sealed, *witnesses], _BOARD, pool, random, crossings=2)
        if new is None or new.direction == sealed[0].direction:
            return None
        witnesses.append(new)
    return None


def _decoys(sealed: NewWord, words: Sequence[str], witnesses: Sequence[NewWord]) -> list[str]:
    """The words of its length that the witnesses would rule out: none, if no witness crosses it."""
    seen, taken = letters_of(witnesses), {new.word for new in witnesses}
    shown = [position for position, square in enumerate(sealed.squares) if square in seen]
    return [
        word
        for word in words
        if len(word) == len(sealed.word)
        and word not in taken
        and any(word[at] != sealed.word[at] for at in shown)
    ]
