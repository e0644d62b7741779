"""What a player can ask for."""

from typing import TypeAlias

from parlour.games.commands import Again, Command, SetOptions, Start
from parlour.games.crossword.model.commands import Guess, Pass
from parlour.games.manhunt.model.squad import SquadId


class JoinSquad(Command, frozen=True, tag="squad"):
    """In the lobby, a player moves to a squad, and is left there when the squads are evened."""

    squad: SquadId


class Shuffle(Command, frozen=True, tag="shuffle"):
    """In the lobby, the host deals everyone into even squads at random."""


ManhuntCommand: TypeAlias = Start | SetOptions | Again | JoinSquad | Shuffle | Guess | Pass
