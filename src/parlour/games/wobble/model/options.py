"""What the host chooses in the lobby."""

from collections.abc import Mapping
from typing import Any, Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.commands import bad_options, change_options
from parlour.games.crossword.vocabulary import Vocabulary

Skill: TypeAlias = Literal["rookie", "crafty", "fiendish"]

_LIMITS = {"target": (20, 150), "head_start": (0, 100)}


class Options(Struct, frozen=True, kw_only=True):
    """A table's options. The defaults are the house rules."""

    board: Literal[11, 13, 15] = 11
    target: int = 50
    guesses: Literal["auto", 1, 2, 3] = "auto"
    words: Literal[1, 2, 4, "per-guess"] = 1
    """Words a round after the opening."""
    real_words: bool = True
    """Whether guesses must be in the dictionary."""
    vocabulary: Vocabulary = "everyday"
    skill: Skill = "rookie"
    powers: bool = False
    head_start: int = 0
    """The mastermind's opening score."""
    take_turns: bool = False
    """Whether each guess belongs to one detective, in rotation."""
    rotate_seats: bool = True
    """Whether the deputies get the detectives' seats at the next deal."""
    casebook: bool = False
    """Whether this is a case of the Casebook, which sets the odds to suit the table."""

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """Raises `RuleError` unless a host may ask for these changes."""
        changed = change_options(self, changes, _LIMITS)
        if changed.head_start >= changed.target:
            why = f"it must be under the target, which is {changed.target}"
            raise bad_options(why, "head_start")
        return changed

    def played_as(self, other: Self) -> Self:
        """These options, with those of another's that every preset leaves to the table."""
        return replace(
            self, powers=other.powers, take_turns=other.take_turns, rotate_seats=other.rotate_seats
        )

    def guesses_for(self, detectives: int) -> int:
        """The guesses in a round that starts with this many detectives connected."""
        return min(max(detectives, 2), 3) if self.guesses == "auto" else self.guesses

    def words_for(self, round_number: int, guesses: int) -> int:
        """The words that the mastermind owes in a round with this many guesses."""
        return guesses if round_number == 1 or self.words == "per-guess" else self.words
