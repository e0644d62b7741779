"""What the host can set, and the rounds that follow from it."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import Any, Literal, Self, TypeAlias

from msgspec import Struct

from parlour.games.commands import bad_options, change_options

RoundKind: TypeAlias = Literal["letters", "numbers", "conundrum"]

MOST_ROUNDS = 6
SHORTEST_CLOCK, LONGEST_CLOCK = 15, 60

_LIMITS = {
    "letters_rounds": (0, MOST_ROUNDS),
    "numbers_rounds": (0, MOST_ROUNDS),
    "seconds": (SHORTEST_CLOCK, LONGEST_CLOCK),
}
_TV_ROUNDS = "LLNLLNLLNLLLLNC"
_KINDS: dict[str, RoundKind] = {"L": "letters", "N": "numbers", "C": "conundrum"}


class Options(Struct, frozen=True, kw_only=True):
    """The set-up of a game. With `tv_rules`, only `seconds` of the others has any effect."""

    letters_rounds: int = 3
    numbers_rounds: int = 2
    seconds: int = 30
    conundrum: bool = True
    tv_rules: bool = False

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """Raises `RuleError` unless a host may ask for these changes."""
        wanted = change_options(self, changes, _LIMITS)
        if wanted.letters_rounds + wanted.numbers_rounds > MOST_ROUNDS:
            raise bad_options(f"letters and numbers rounds can come to {MOST_ROUNDS} at most")
        if not wanted.plan:
            raise bad_options("a game needs at least one round")
        return wanted

    @property
    def plan(self) -> tuple[RoundKind, ...]:
        """The rounds in order: letters and numbers by turns while both last, then the conundrum."""
        pairs = zip_longest("L" * self.letters_rounds, "N" * self.numbers_rounds, fillvalue="")
        chosen = "".join(map("".join, pairs)) + "C" * self.conundrum
        return tuple(_KINDS[initial] for initial in (_TV_ROUNDS if self.tv_rules else chosen))

    @property
    def fewest_consonants(self) -> int:
        return 4 if self.tv_rules else 3
