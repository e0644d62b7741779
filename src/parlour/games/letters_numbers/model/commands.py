"""What a player can ask for. The rules bound each `text`, and name their limit in a refusal."""

from typing import TypeAlias

from parlour.games.commands import Again, Command, SetOptions, Start
from parlour.games.letters_numbers.puzzles.letters import Sound
from parlour.games.letters_numbers.puzzles.numbers import Size
from parlour.millis import Millis

Pile: TypeAlias = Sound | Size


class Pick(Command, frozen=True, tag="pick"):
    """The picker asks for one more tile."""

    kind: Pile


class Attempt(Command, frozen=True):
    """What an answer and a buzz have in common."""

    text: str
    if_deadline: Millis | None = None
    """For an entry sent only because time was up: it is void if the round's deadline has moved."""


class Answer(Attempt, frozen=True, tag="answer"):
    """A word or a sum, which replaces any that this player sent earlier in the round."""

    @property
    def summary(self) -> str:
        return f"Answer: {self.text.upper()}"


class Buzz(Attempt, frozen=True, tag="buzz"):
    """A try at the conundrum."""

    @property
    def summary(self) -> str:
        return f"Buzz: {self.text.upper()}"


class Ready(Command, frozen=True, tag="ready"):
    """Done with the clock, or with the reveal.

    The host's moves the whole table on from a reveal, unless it says to `wait` for the others.
    """

    wait: bool = False


class Unready(Command, frozen=True, tag="unready"):
    """Take back a `ready`."""


AnyCommand: TypeAlias = Start | SetOptions | Again | Pick | Answer | Buzz | Ready | Unready
