"""Every game that a room can hold, every daily, and every kind of practice."""

from typing import Any

from parlour.games.dailies.game import DAILY
from parlour.games.dailies.supply import CROSSWORD_DAILIES
from parlour.games.daily import AnyDaily
from parlour.games.game import Game
from parlour.games.letters_numbers.daily.supply import LETTERS_NUMBERS_DAILY, LETTERS_NUMBERS_GO
from parlour.games.letters_numbers.game import LETTERS_NUMBERS
from parlour.games.letters_numbers.practice.supply import (
    LETTERS_NUMBERS_DRILL,
    LETTERS_NUMBERS_PRACTICE,
)
from parlour.games.manhunt.game import MANHUNT
from parlour.games.wobble.game import WOBBLE

_ALL: tuple[Game[Any], ...] = (
    WOBBLE,
    LETTERS_NUMBERS,
    MANHUNT,
    DAILY,
    LETTERS_NUMBERS_GO,
    LETTERS_NUMBERS_DRILL,
)

GAMES = {game.kind: game for game in _ALL}

_DAILIES: tuple[AnyDaily, ...] = (*CROSSWORD_DAILIES, LETTERS_NUMBERS_DAILY)

DAILIES = {daily.kind: daily for daily in _DAILIES}

PRACTICES = {practice.kind: practice for practice in LETTERS_NUMBERS_PRACTICE}
