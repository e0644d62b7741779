"""Every game that a room can hold, and every daily."""

from typing import Any

from parlour.games.dailies.game import DAILY
from parlour.games.dailies.supply import CROSSWORD_DAILIES
from parlour.games.daily import DailyGames
from parlour.games.game import Game
from parlour.games.letters_numbers.game import LETTERS_NUMBERS
from parlour.games.manhunt.game import MANHUNT
from parlour.games.wobble.game import WOBBLE

_ALL: tuple[Game[Any], ...] = (WOBBLE, LETTERS_NUMBERS, MANHUNT, DAILY)

GAMES = {game.kind: game for game in _ALL}

DAILIES: DailyGames = {daily.kind: daily for daily in CROSSWORD_DAILIES}
