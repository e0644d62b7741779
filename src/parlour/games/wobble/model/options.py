"""What the host chooses in the lobby."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from parlour.games.crossword.vocabulary import Vocabulary

Skill: TypeAlias = Literal["rookie", "crafty", "fiendish"]


class Options(Struct, frozen=True, kw_only=True):
    """A table's options. The defaults are the house rules."""

    board: Literal[11, 13, 15] = 11
    target: Annotated[int, Meta(ge=20, le=150)] = 50
    guesses: Literal["auto", 1, 2, 3] = "auto"
    words: Literal[1, 2, 4, "per-guess"] = 1
    """Words a round after the opening."""
    real_words: bool = True
    """Whether guesses must be in the dictionary."""
    vocabulary: Vocabulary = "everyday"
    skill: Skill = "rookie"
    powers: bool = False

    def guesses_for(self, detectives: int) -> int:
        """The guesses in a round that starts with this many detectives connected."""
        return min(max(detectives, 2), 3) if self.guesses == "auto" else self.guesses

    def words_for(self, round_number: int, guesses: int) -> int:
        """The words that the mastermind owes in a round with this many guesses."""
        return guesses if round_number == 1 or self.words == "per-guess" else self.words
