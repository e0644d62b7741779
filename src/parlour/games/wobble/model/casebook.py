"""A table's way through the Casebook."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.games.crossword.model.card_ids import CardId
from parlour.games.game import Event

Experience: TypeAlias = Literal["beginners", "regulars", "experts"]
"""How good a table says that it is."""


class Standing(Struct, frozen=True, kw_only=True):
    """All that the Casebook knows of a table."""

    level: float = 0
    """How hard its next case is, from 0 to 100."""
    evidence: int = 0
    """How many guesses that rests on. The more there are, the less one case moves it."""
    cases: int = 0
    solved: int = 0


class Case(Struct, frozen=True, kw_only=True):
    """A case as it is put to the table."""

    number: int
    title: str
    villain: CardId
    crime: str


class StandingSet(Event, frozen=True, kw_only=True, tag="standing_set"):
    """The Casebook's opinion of the table: as it came to this lobby, or after this case."""

    standing: Standing


class CaseOpened(Event, frozen=True, kw_only=True, tag="case_opened"):
    case: Case


class WordsRetired(Event, frozen=True, kw_only=True, tag="words_retired"):
    """The words of the room's earlier games, which no case may use again."""

    words: tuple[str, ...]


CasebookEvent: TypeAlias = StandingSet | CaseOpened | WordsRetired
