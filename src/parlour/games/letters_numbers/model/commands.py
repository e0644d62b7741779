"""What a player can ask for. The rules bound each `text`, and name their limit in a refusal."""

from typing import TypeAlias

from parlour.games.commands import Again, Command, SetOptions, Start
from parlour.games.letters_numbers.puzzles.letters import Sound
from parlour.games.letters_numbers.puzzles.numbers import Size

Pile: TypeAlias = Sound | Size


class Pick(Command, frozen=True, tag="pick"):
    """The picker asks for one more tile."""

    kind: Pile


class Answer(Command, frozen=True, tag="answer"):
    """A word or a sum, which replaces any that this player sent earlier in the round."""

    text: str

    @property
    def summary(self) -> str:
        return f"Answer: {self.text.upper()}"


class Buzz(Command, frozen=True, tag="buzz"):
    """A try at the conundrum."""

    text: str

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
