"""Every game that a room can hold."""

from typing import Any

from parlour.games.game import Game

_ALL: tuple[Game[Any], ...] = ()

GAMES = {game.kind: game for game in _ALL}
