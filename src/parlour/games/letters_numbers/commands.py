"""What a player can ask for."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from parlour.games.commands import Again, Command, SetOptions, Start
from parlour.games.letters_numbers.letters import Sound
from parlour.games.letters_numbers.numbers import Size

Pile: TypeAlias = Sound | Size

# Looser than the limit on an answer, so that a long one is refused in the rules' own words.
Text: TypeAlias = Annotated[str, Meta(max_length=4000)]


class Pick(Command, frozen=True, tag="pick"):
    """The picker asks for one more tile."""

    kind: Pile


class Answer(Command, frozen=True, tag="answer"):
    """A word or a sum, which replaces any that this player sent earlier in the round."""

    text: Text


class Buzz(Command, frozen=True, tag="buzz"):
    """A try at the conundrum."""

    text: Text


class Ready(Command, frozen=True, tag="ready"):
    """Done with the clock, or with the reveal.

    The host's moves the whole table on from a reveal, unless it says to `wait` for the others.
    """

    wait: bool = False


class Unready(Command, frozen=True, tag="unready"):
    """Take back a `ready`."""


AnyCommand: TypeAlias = Start | SetOptions | Again | Pick | Answer | Buzz | Ready | Unready
