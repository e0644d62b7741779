"""What a detective sends in a daily."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from parlour.games.commands import Again, Command, SetOptions, Start
from parlour.games.crossword.model.commands import Guess, GuessDraft, Pass
from parlour.games.dailies.model.puzzle import Part

_Word: TypeAlias = Annotated[str, Meta(max_length=64)]


class Suspect(Command, frozen=True, tag="suspect"):
    """Pick a word in one row of the Murder's line-up, for now. It costs nothing."""

    part: Part
    word: _Word


class Accuse(Command, frozen=True, tag="accuse"):
    """Name one word from each row of the Murder's line-up, and so end the go."""

    culprit: _Word
    weapon: _Word
    place: _Word


class DeskDraft(GuessDraft, frozen=True, omit_defaults=True, tag="guess"):
    """A detective's line, and whether they have the Murder's line-up open in front of it."""

    lineup: bool = False


DailyCommand: TypeAlias = Guess | Pass | Suspect | Accuse | Start | SetOptions | Again
