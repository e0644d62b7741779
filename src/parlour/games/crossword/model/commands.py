"""What a detective sends about a crossword, and what they are told as they type."""

from typing import Annotated

from msgspec import Meta, Struct

from parlour.games.commands import Command

GAP = "."


class Guess(Command, frozen=True, tag="guess"):
    """A detective spends one of the team's guesses on a sheet."""

    sheet: int
    word: Annotated[str, Meta(max_length=64)]

    @property
    def summary(self) -> str:
        return f"Guess: {self.word.upper()}"


class Pass(Command, frozen=True, tag="pass"):
    """Give up the words still owed, or the guesses still left, this round."""


class GuessDraft(Struct, frozen=True, tag="guess"):
    """A detective's line, which everyone sees: letters, with "." for a square not yet filled."""

    sheet: int
    text: Annotated[str, Meta(max_length=15, pattern=r"^[A-Za-z.]*\Z")]


class SumPreview(Struct, frozen=True, tag="sum"):
    """What a line adds up to, and whether it could still match its sheet's sum."""

    sum: int
    can_match: bool
