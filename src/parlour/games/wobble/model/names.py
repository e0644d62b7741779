"""The names by which commands, events and views refer to the house, endings and choices."""

from typing import Literal, TypeAlias

from parlour.games.table import PlayerId

HOUSE: PlayerId = "house"
"""The seat of the computer mastermind, which is not a member of the room."""

Ending: TypeAlias = Literal["caught", "escaped", "dead_game", "conceded"]

Needs: TypeAlias = Literal["nothing", "sheet", "square", "letter", "tiles", "blackmail", "swap"]
"""What must be chosen to use a power. `UsePower` says which fields carry each choice."""
