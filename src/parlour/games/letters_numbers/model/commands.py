"""What a player can ask for. The rules bound each `text`, and name their limit in a refusal."""

from typing import Literal, TypeAlias

from parlour.games.commands import Again, Command, SetOptions, Start
from parlour.games.letters_numbers.puzzles.letters import LetterKind
from parlour.games.letters_numbers.puzzles.numbers import Size
from parlour.games.table import PlayerId
from parlour.millis import Millis

Pile: TypeAlias = LetterKind | Size | Literal["conundrum"]


class Pick(Command, frozen=True, tag="pick"):
    """The picker asks for one more tile."""

    kind: Pile


class Select(Command, frozen=True, tag="select"):
    """The picker asks for every tile at once: `count` of this kind, and the rest of the other."""

    kind: Pile
    count: int


class SetTiles(Command, frozen=True, tag="set_tiles"):
    """The host types in a round: its letters or its scramble, or its numbers and target."""

    letters: str = ""
    numbers: tuple[int, ...] = ()
    target: int | None = None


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


class CallTime(Command, frozen=True, tag="call_time"):
    """Give a round that has no clock its last few seconds."""


class DealTeams(Command, frozen=True, tag="deal_teams"):
    """The host has the teams dealt afresh, evenly."""


class SetTeam(Command, frozen=True, tag="set_team"):
    """The host moves a player to a team."""

    player: PlayerId
    team: int


class SetJunior(Command, frozen=True, tag="set_junior"):
    """The host gives a player the junior's allowance, or takes it away."""

    player: PlayerId
    junior: bool = True


HostCommand: TypeAlias = Start | SetOptions | Again | DealTeams | SetTeam | SetJunior
AnyCommand: TypeAlias = (
    HostCommand | Pick | Select | SetTiles | Answer | Buzz | Ready | Unready | CallTime
)
