"""What a computer player is asked, and how it answers."""

import time
from random import Random
from typing import Any, NamedTuple

from parlour.games.commands import Command
from parlour.games.game import Game
from parlour.games.table import PlayerId
from parlour.words.lexicon import Lexicon


class Answer(NamedTuple):
    command: Command
    seconds: float
    """Of processor time."""


class Question(NamedTuple):
    """All that a seat may know. The same question and words always give the same command."""

    game: Game[Any]
    seat: PlayerId
    public: Any
    private: Any
    seed: int

    def answer(self, lexicon: Lexicon) -> Answer:
        """Slow work."""
        assert self.game.computers is not None
        started, think = time.thread_time(), self.game.computers.think
        command = think(self.seat, self.public, self.private, lexicon, Random(self.seed))
        return Answer(command, time.thread_time() - started)
