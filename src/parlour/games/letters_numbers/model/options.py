"""What the host can set, and the rounds that follow from it."""

from itertools import zip_longest
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

RoundKind: TypeAlias = Literal["letters", "numbers", "conundrum"]

MOST_ROUNDS = 6
SHORTEST_CLOCK, LONGEST_CLOCK = 15, 60

_TV_ROUNDS = "LLNLLNLLNLLLLNC"
_KINDS: dict[str, RoundKind] = {"L": "letters", "N": "numbers", "C": "conundrum"}


class Options(Struct, frozen=True, kw_only=True):
    """The set-up of a game. With `tv_rules`, only `seconds` of the others has any effect."""

    letters_rounds: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)] = 3
    numbers_rounds: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)] = 2
    seconds: Annotated[int, Meta(ge=SHORTEST_CLOCK, le=LONGEST_CLOCK)] = 30
    conundrum: bool = True
    tv_rules: bool = False

    def __post_init__(self) -> None:
        if self.letters_rounds + self.numbers_rounds > MOST_ROUNDS:
            raise ValueError(f"letters and numbers rounds can come to {MOST_ROUNDS} at most")
        if not self.plan:
            raise ValueError("a game needs at least one round")

    @property
    def plan(self) -> tuple[RoundKind, ...]:
        """The rounds in order: letters and numbers by turns while both last, then the conundrum."""
        pairs = zip_longest("L" * self.letters_rounds, "N" * self.numbers_rounds, fillvalue="")
        chosen = "".join(map("".join, pairs)) + "C" * self.conundrum
        return tuple(_KINDS[initial] for initial in (_TV_ROUNDS if self.tv_rules else chosen))

    @property
    def fewest_consonants(self) -> int:
        return 4 if self.tv_rules else 3
