"""Candidates for the Murder: three sealed words side by side, and three witnesses across them."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate
from random import Random

from parlour.games.crossword.equipment import TODAYS_EQUIPMENT
from parlour.games.crossword.model.events import NewWord
from parlour.games.dailies.making.grid import (
    Pool,
    cross,
    fits_the_tiles,
    lay_out,
    letters_of,
    place,
    short_pool,
)
from parlour.games.dailies.making.stories import (
    LINEUP_SIZE,
    LISTS,
    ListName,
    tell_story,
    usable_words,
)
from parlour.games.dailies.model.puzzle import Charge, Lineup, Mystery, Spread
from parlour.games.daily import Chance
from parlour.words.lexicon import Lexicon

_BOARD = 9
_GUESSES = 14
_WITNESSES = 3
_WITNESSES_NEEDED = 2
_LINEUPS = 50
_LAYOUTS = 3000
"""Enough that hardly any solution is given up, which would make the others likelier."""

_CYCLE = 1000
"""No solution comes round again within so many days."""


def murders(chance: Chance, lexicon: Lexicon) -> Iterator[Spread]:
    """The line-up is settled before the board, so each of a row's words is as likely as another."""
    random, pool = chance.random, short_pool(lexicon)
    for _ in range(_LINEUPS):
        solution = _solution(chance)
        lineup = Lineup(*map(partial(_row, random=random), LISTS, solution))
        mystery = Mystery(lineup, solution, tell_story(solution, random), _WITNESSES_NEEDED)
        for _ in range(_LAYOUTS):
            sealed = _side_by_side(solution, random)
            witnesses = _witnesses(sealed, pool, random)
            if witnesses and all(map(partial(_is_singled_out, witnesses), sealed, lineup)):
                yield Spread(
                    board=_BOARD,
                    laid=lay_out([*witnesses, *sealed], _BOARD, random),
                    guesses=_GUESSES,
                    mystery=mystery,
                    equipment=TODAYS_EQUIPMENT,
                )


def _solution(chance: Chance) -> Charge:
    while True:
        solution = Charge(*(chance.random.choice(usable_words(name)) for name in LISTS))
        if chance.is_turn_of(" ".join(solution), _CYCLE):
            return solution


def _row(name: ListName, word: str, random: Random) -> tuple[str, ...]:
    decoys = [other for other in usable_words(name) if len(other) == len(word) and other != word]
    return tuple(sorted([word, *random.sample(decoys, LINEUP_SIZE - 1)]))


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


def _is_singled_out(witnesses: Sequence[NewWord], sealed: NewWord, row: Sequence[str]) -> bool:
    """Whether the witnesses rule out the rest of its row, and are not in it themselves."""
    seen = letters_of(witnesses)
    shown = [position for position, square in enumerate(sealed.squares) if square in seen]
    fitting = [word for word in row if all(word[at] == sealed.word[at] for at in shown)]
    return len(fitting) == 1 and not any(new.word in row for new in witnesses)
