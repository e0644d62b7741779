"""Every game that a room can hold."""

from typing import Any

from parlour.games.game import Game
from parlour.games.letters_numbers.game import LETTERS_NUMBERS

_ALL: tuple[Game[Any], ...] = (LETTERS_NUMBERS,)

GAMES = {game.kind: game for game in _ALL}
