"""What a card and a power are made of.

Their figures are the match's. Wording names them as `{long_word}`, or `{long_word:in words}`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from parlour.errors import RuleError
from parlour.games.crossword.model.card_ids import CardId, PowerId
from parlour.games.crossword.model.clues import Clue
from parlour.games.crossword.model.events import ClueGiven, Laid
from parlour.games.crossword.model.sheet import Sheet
from parlour.games.crossword.model.sides import Side
from parlour.games.crossword.model.state import Crossword
from parlour.games.crossword.tiles import Evidence, Tile
from parlour.games.game import Context, Event
from parlour.games.wobble.model.commands import UsePower
from parlour.games.wobble.model.equipment import Amounts
from parlour.games.wobble.model.names import Needs
from parlour.games.wobble.model.state import State


def no_effect(why: str) -> RuleError:
    """The refusal of a power that would do nothing, which costs no charge."""
    return RuleError("no_effect", f"{why} No charge was spent.")


@dataclass(frozen=True, kw_only=True)
class _Power:
    id: PowerId
    name: str
    text: str


@dataclass(frozen=True, kw_only=True)
class TablePower(_Power):
    """A power that acts on the racks, the round or every sheet at once."""

    needs: Needs = "nothing"
    obstacle: Callable[[State], str | None] = lambda _state: None
    """Why it would do nothing now, judged by public facts alone."""
    effect: Callable[[State, UsePower, Context], Sequence[Event]]
    """Raises `RuleError` if what the player chose will not do."""

    def use(self, state: State, command: UsePower, context: Context) -> Sequence[Event]:
        if why := self.obstacle(state):
            raise no_effect(why)
        return self.effect(state, command, context)


@dataclass(frozen=True, kw_only=True)
class SheetPower(_Power):
    """A power that puts a clue on one open sheet."""

    needs: Needs = "sheet"
    has_news: Callable[[Crossword, Sheet], bool]
    """Whether it could say more about a sheet with open squares, judged by public facts alone."""
    clue: Callable[[Crossword, Sheet, UsePower, Context], Clue]
    """Raises `RuleError` if what the player chose will not do."""

    def suits(self, crossword: Crossword, sheet: Sheet) -> bool:
        return not crossword.is_proved(sheet) and self.has_news(crossword, sheet)

    def use(self, state: State, command: UsePower, context: Context) -> Sequence[Event]:
        sheet = state.crossword.open_sheet(command.sheet)
        if not self.suits(state.crossword, sheet):
            raise no_effect(f"{self.name} has nothing new to say about that word.")
        return [ClueGiven(sheet=sheet.id, clue=self.clue(state.crossword, sheet, command, context))]


Power = TablePower | SheetPower


@dataclass(frozen=True, kw_only=True)
class Card:
    side: ClassVar[Side]

    id: CardId
    name: str
    trait_name: str | None = None
    trait: str
    power: Power


@dataclass(frozen=True, kw_only=True)
class MastermindCard(Card):
    side = "mastermind"

    chooses_rack: bool = False
    bonus: Callable[[Laid, Amounts], int] = lambda _laid, _amounts: 0
    """The points that a play banks."""
    income: Callable[[Sequence[Tile], Amounts], int] = lambda _rack, _amounts: 0
    """The charges earned by starting a turn with this rack."""
    spends: Evidence | None = None
    hoards: Evidence | None = None
    """The evidence that does this card most good on the board, and on the rack."""

    def reluctance(self, tile: Tile) -> int:
        """Of two tiles with one letter, the card would rather lay the one with the lower figure."""
        if tile.evidence is None:
            return 0
        return (tile.evidence == self.hoards) - (tile.evidence == self.spends)


@dataclass(frozen=True, kw_only=True)
class DetectiveCard(Card):
    side = "detectives"

    trigger: Callable[[str, Sheet, Amounts], bool]
    """Whether a guess with these marks, on the sheet as it was before, earns a charge."""
