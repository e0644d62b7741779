"""The types of the table's view, and of the mastermind's."""

from collections.abc import Mapping
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.crossword.model.card_ids import CardId, PowerId
from parlour.games.crossword.model.sides import Side, Tally
from parlour.games.crossword.tiles import Evidence
from parlour.games.crossword.town import District
from parlour.games.crossword.views.shapes import CrosswordView
from parlour.games.table import PlayerId, PlayerView
from parlour.games.wobble.model.cast import Trace
from parlour.games.wobble.model.commands import Placement, Refusal, ScoredWord
from parlour.games.wobble.model.equipment import Amounts
from parlour.games.wobble.model.names import Ending, Needs
from parlour.games.wobble.model.options import Options
from parlour.games.wobble.views.casebook import CaseView, RecordView
from parlour.games.wobble.views.team import GoView, TipView
from parlour.millis import Millis


class SeatView(PlayerView, frozen=True, kw_only=True):
    """A member with a seat. One who is `waiting` came late, and plays from the next round."""

    role: Literal["mastermind", "detective"]
    waiting: bool


class ChairView(Struct, frozen=True, kw_only=True):
    """The mastermind's chair."""

    holder: PlayerId
    """A player, or "house"."""
    owner: PlayerId | None
    """The person whose racks they are. If not the holder, they watch and may take it back."""
    replaceable: bool
    """Whether a detective may hand the chair to the house now."""
    replaceable_at: Millis | None
    """When they may, if a person who has the turn goes on doing nothing with it."""
    busy: bool
    """Whether they have said that they have tiles out on the board."""


class PowerView(Struct, frozen=True, kw_only=True):
    """A power and its price."""

    id: PowerId
    name: str
    cost: int
    text: str
    needs: Needs
    usable: bool
    """Whether it can be paid for and used now, as far as the table can tell."""
    sheets: tuple[int, ...]
    """If it is usable and needs a sheet or a square, the sheets that it could say more about."""


class CardView(Struct, frozen=True, kw_only=True):
    """A character card."""

    id: CardId
    name: str
    side: Side
    holder: PlayerId | None
    people_only: bool
    """Whether the house refuses it."""
    district: District
    """A mastermind's lair or a detective's beat."""
    district_bonus: int
    district_claimed: bool
    trait_name: str | None
    trait: str
    """What always holds for a mastermind, or the trigger that earns a detective's team a charge."""
    power: PowerView


class GlimpseView(Struct, frozen=True, kw_only=True):
    """The scoring letters on each rack, as Expert in Deduction saw them in that round."""

    round: int
    now: str
    next: str
    unplayed: int
    """How many of the two racks are known to be as they were."""
    traces: tuple[Trace, ...]
    """The sheets that have been laid from a rack as it was seen, by this glimpse or an earlier."""


class PowersView(Struct, frozen=True, kw_only=True):
    """Character powers. `cards` is the whole deck in the lobby, and then only those held."""

    charges: Tally
    cards: tuple[CardView, ...]
    pool: tuple[PowerView, ...]
    mastermind_amounts: Amounts
    """The numbers in the wording of the mastermind's card."""
    glimpse: GlimpseView | None


class PresetView(Struct, frozen=True, kw_only=True):
    """A set of options for this table. To choose it, send its `options`."""

    id: Literal["house", "even", "casebook"]
    name: str
    text: str
    options: Options
    chosen: bool


class LeanView(Struct, frozen=True):
    """The side that the chosen options favour (null if neither), and a sentence that says so."""

    side: Side | None
    text: str


class LobbyView(Struct, frozen=True, kw_only=True):
    """What is shown only before the start."""

    free_seats: int
    """Detectives' seats that nobody has."""
    can_start: bool
    lean: LeanView
    presets: tuple[PresetView, ...]
    casebook: PresetView
    """Apart from the others, since clients count on there being two of those."""


class TableView(CrosswordView, frozen=True, kw_only=True):
    """What anybody may know about a game of Wobble."""

    players: tuple[SeatView, ...]
    free_seats: int
    """Detectives' seats that nobody has."""
    chair: ChairView
    options: Options
    lobby: LobbyView | None
    round: int
    turn: Side | None
    """Null in the lobby and once the game is over."""
    words_left: int
    """The words that the mastermind still owes this round."""
    guesses_left: int
    guesses_per_round: int
    scores: Tally
    """Totals, with the banked `bonuses` included."""
    bonuses: Tally
    bag: int
    last_round: bool
    ending_on_pass: Ending | None
    """How the game ends if the side to move passes, and nothing more is done this round."""
    needs_detective: bool
    """Play waits, because no detective is connected."""
    winner: Side | None
    ending: Ending | None
    powers: PowersView | None
    deputies: tuple[PlayerId, ...]
    """The room's `watchers` who play along, the next to get a seat first."""
    tips: tuple[TipView, ...]
    """The best first: those that fit, then the most backed, then the oldest."""
    tips_sent: Mapping[PlayerId, int]
    """Once the game is over, how many each player sent."""
    go: GoView | None
    case: CaseView | None
    record: RecordView | None
    """Null until the table has opened the Casebook."""
    too_easy: bool
    """The team has just beaten the house rules within three rounds, so offer the Casebook."""


class TileView(Struct, frozen=True):
    """A tile on a rack. A blank's letter is "?"."""

    letter: str
    points: int
    evidence: Evidence | None


class RacksView(Struct, frozen=True):
    """This round's rack, and the next round's."""

    now: tuple[TileView, ...]
    next: tuple[TileView, ...]


class StagedView(Struct, frozen=True):
    """A word laid ahead. Each tile names its slot in NEXT."""

    tiles: tuple[Placement, ...]
    words: tuple[ScoredWord, ...]


class MastermindView(Struct, frozen=True, kw_only=True):
    """What only the holder of the chair may know, while the game runs."""

    racks: RacksView
    hidden_rows: tuple[str, ...]
    """The board with every tile shown: `.` empty, and lower case for a blank."""
    staged: StagedView | None
    staged_refusal: Refusal | None
    """Why the word laid ahead did not go down this turn."""
    can_lay_ahead: bool
    can_switch_racks: bool
    retired: tuple[str, ...]
    """In a case, the words that the house has had tonight, and will not lay again."""

    def with_racks_switched(self) -> Self:
        return replace(self, racks=RacksView(self.racks.next, self.racks.now))
