"""What a detective sends in a daily."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from parlour.games.commands import Again, Command, SetOptions, Start
from parlour.games.crossword.model.commands import Guess, Pass

_Word: TypeAlias = Annotated[str, Meta(max_length=64)]


class Accuse(Command, frozen=True, tag="accuse"):
    """Name one word from each row of the Murder's line-up, and so end the go."""

    culprit: _Word
    weapon: _Word
    place: _Word


DailyCommand: TypeAlias = Guess | Pass | Accuse | Start | SetOptions | Again
