"""The two sides, and a figure for each: scores, bonuses or charges."""

from typing import Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

Side: TypeAlias = Literal["mastermind", "detectives"]


class Tally(Struct, frozen=True):
    """A figure for each side."""

    mastermind: int = 0
    detectives: int = 0

    def of(self, side: Side) -> int:
        return self.mastermind if side == "mastermind" else self.detectives

    def plus(self, side: Side, amount: int) -> Self:
        return replace(self, **{side: self.of(side) + amount})
