"""What the load tester needs to know about a game in order to play it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias

from msgspec import Struct

from parlour.games.commands import Command
from parlour.games.table import PlayerId

View: TypeAlias = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Move:
    player: PlayerId
    command: Command
    is_shown: Callable[[View], bool]
    """Whether a view has caught up with this move. It stays so until the table's next move."""
    keystrokes: Sequence[Struct] = ()


Strategy = Callable[[View, Random], Move | None]
"""The next move in a running game, given its public view. None while it is the server's turn."""
