"""Every game that a room can hold."""

from typing import Any

from parlour.games.dailies.game import DAILY
from parlour.games.game import Game
from parlour.games.letters_numbers.game import LETTERS_NUMBERS
from parlour.games.manhunt.game import MANHUNT
from parlour.games.wobble.game import WOBBLE

_ALL: tuple[Game[Any], ...] = (WOBBLE, LETTERS_NUMBERS, MANHUNT, DAILY)

GAMES = {game.kind: game for game in _ALL}
