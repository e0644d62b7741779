"""A round's tiles, chosen beforehand. They are stored, and reach no view until they are dealt."""

from typing import ClassVar, TypeAlias

from msgspec import Struct

from parlour.games.letters_numbers.model.events import ConundrumDealt, TilesSet
from parlour.games.letters_numbers.model.options import RoundKind


class LettersDeal(Struct, frozen=True, tag="letters"):
    kind: ClassVar[RoundKind] = "letters"
    letters: str

    def event(self) -> TilesSet:
        return TilesSet(letters=self.letters)


class NumbersDeal(Struct, frozen=True, tag="numbers"):
    kind: ClassVar[RoundKind] = "numbers"
    numbers: tuple[int, ...]
    target: int

    def event(self) -> TilesSet:
        return TilesSet(numbers=self.numbers, target=self.target)


class ConundrumDeal(Struct, frozen=True, tag="conundrum"):
    kind: ClassVar[RoundKind] = "conundrum"
    word: str
    scramble: str

    def event(self) -> ConundrumDealt:
        return ConundrumDealt(self.word, self.scramble)


Deal: TypeAlias = LettersDeal | NumbersDeal | ConundrumDeal
