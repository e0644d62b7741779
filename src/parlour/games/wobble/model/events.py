"""What can happen at a table. `WobbleEvent` gathers in the rest of the stored format."""

from typing import Literal, TypeAlias

from parlour.games.crossword.board import LaidTile
from parlour.games.crossword.equipment import Equipment
from parlour.games.crossword.model.card_ids import CardId, PowerId
from parlour.games.crossword.model.events import CrosswordEvent, Laid, NewWord
from parlour.games.crossword.model.sides import Side
from parlour.games.crossword.tiles import Tile
from parlour.games.game import Event
from parlour.games.table import PlayerId
from parlour.games.wobble.model.casebook import CasebookEvent
from parlour.games.wobble.model.equipment import Figures
from parlour.games.wobble.model.names import Ending
from parlour.games.wobble.model.options import Options
from parlour.games.wobble.model.rota import RotaEvent
from parlour.games.wobble.model.tips import TipEvent
from parlour.millis import Millis

ChairChange: TypeAlias = Literal["stepped_away", "replaced", "returned"]


class Seated(Event, frozen=True, kw_only=True, tag="seated"):
    """A member took a place. One who is `waiting` becomes a detective in the next round."""

    player: PlayerId
    place: Literal["mastermind", "detective", "waiting", "watcher"]


class Unseated(Event, frozen=True, kw_only=True, tag="unseated"):
    """A member lost their place, and may be given another as a newcomer is."""

    player: PlayerId


class ChairChanged(Event, frozen=True, kw_only=True, tag="chair_changed"):
    """Mid-game, the chair went from its owner to the house, or came back.

    It withdraws a word laid ahead, unless a `Staged` follows to put that back.
    """

    change: ChairChange
    at: Millis


SeatEvent: TypeAlias = Seated | Unseated | ChairChanged


class Drew(Event, frozen=True, kw_only=True, tag="drew"):
    """Tiles went from the bag to this round's rack."""

    tiles: tuple[Tile, ...]


class RacksSwitched(Event, frozen=True, tag="racks_switched"):
    pass


class Staged(Event, frozen=True, kw_only=True, tag="staged"):
    """A word was laid ahead, or with no tiles, withdrawn."""

    tiles: tuple[LaidTile, ...] = ()
    words: tuple[NewWord, ...] = ()


class StagingRefused(Event, frozen=True, kw_only=True, tag="staging_refused"):
    """The word laid ahead was no longer legal when its turn came."""

    code: str
    message: str


class TilesExchanged(Event, frozen=True, kw_only=True, tag="tiles_exchanged"):
    """Tiles of this round's rack were swapped with the bag."""

    returned: tuple[Tile, ...]
    drawn: tuple[Tile, ...]


class TileBlanked(Event, frozen=True, kw_only=True, tag="tile_blanked"):
    tile: Tile


class TilesSpun(Event, frozen=True, kw_only=True, tag="tiles_spun"):
    """A tile of each rack went to the other."""

    from_now: Tile
    from_next: Tile


RackEvent: TypeAlias = (
    Drew | RacksSwitched | Staged | StagingRefused | TilesExchanged | TileBlanked | TilesSpun
)


class CardDealt(Event, frozen=True, kw_only=True, tag="card_dealt"):
    """A card went to a detective, or with none, to the chair."""

    card: CardId
    detective: PlayerId | None = None


class PowerUsed(Event, frozen=True, kw_only=True, omit_defaults=True, tag="power_used"):
    """A power was paid for. The events that follow are what it did."""

    player: PlayerId
    side: Side
    power: PowerId
    cost: int
    sheet: int | None = None
    letter: str | None = None
    at: Millis


class ChargesEarned(Event, frozen=True, kw_only=True, tag="charges_earned"):
    """With no `card`, it was a guess in which nothing landed that earned them."""

    side: Side
    charges: int
    card: CardId | None


class BonusBanked(Event, frozen=True, kw_only=True, tag="bonus_banked"):
    """`for_district` if it was the card's one bonus for its lair or beat."""

    side: Side
    card: CardId
    points: int
    for_district: bool = False


class RacksSeen(Event, frozen=True, kw_only=True, tag="racks_seen"):
    """The team was shown the scoring letters on each rack."""

    round: int
    now: str
    next: str


class GuessLost(Event, frozen=True, tag="guess_lost"):
    """The team has one guess fewer this round."""


PowerEvent: TypeAlias = CardDealt | PowerUsed | ChargesEarned | BonusBanked | RacksSeen | GuessLost


class Equipped(Event, frozen=True, kw_only=True, tag="equipped"):
    """The match is played with these. Without this event, it has the first release's."""

    equipment: Equipment
    figures: Figures


class OptionsSet(Event, frozen=True, kw_only=True, tag="options_set"):
    """If `even`, these are an Even match, and change with the size of the team."""

    options: Options
    even: bool = False


class Scripted(Event, frozen=True, kw_only=True, tag="scripted"):
    """The house is to make these plays in order, None being a pass, and use no racks or bag."""

    plays: tuple[Laid | None, ...]


class Started(Event, frozen=True, kw_only=True, tag="started"):
    """The game began with these racks, for the first round and the second."""

    first: tuple[Tile, ...]
    second: tuple[Tile, ...]


class Ended(Event, frozen=True, kw_only=True, tag="ended"):
    winner: Side
    ending: Ending


class Reopened(Event, frozen=True, tag="reopened"):
    """The table went back to the lobby. Only format 1 has this: a room now opens a new match."""


class HappeningsCounted(Event, frozen=True, kw_only=True, tag="happenings_counted"):
    """The room's earlier games announced this many, and this one's ids carry on from there."""

    announced: int


PhaseEvent: TypeAlias = (
    Equipped | OptionsSet | Scripted | Started | Ended | Reopened | HappeningsCounted
)


class RoundBegan(Event, frozen=True, kw_only=True, tag="round_began"):
    guesses: int
    words: int
    at: Millis


class MastermindPassed(Event, frozen=True, tag="mastermind_passed"):
    pass


class GuessingBegan(Event, frozen=True, kw_only=True, tag="guessing_began"):
    at: Millis


class TeamPassed(Event, frozen=True, kw_only=True, tag="team_passed"):
    player: PlayerId


class Overdue(Event, frozen=True, tag="overdue"):
    """The mastermind has sat on the turn for long enough to be replaced."""


class Suspended(Event, frozen=True, tag="suspended"):
    """No detective is connected, so play waits."""


class Resumed(Event, frozen=True, kw_only=True, tag="resumed"):
    at: Millis


class GoGiven(Event, frozen=True, kw_only=True, tag="go_given"):
    """The next guess is this detective's, or with none, anybody's. An `idler` let it go by."""

    player: PlayerId | None
    idler: PlayerId | None = None
    at: Millis


class BusyShown(Event, frozen=True, kw_only=True, tag="busy_shown"):
    """The mastermind has tiles out on the board, or has taken them back."""

    busy: bool


TurnEvent: TypeAlias = (
    RoundBegan
    | MastermindPassed
    | GuessingBegan
    | TeamPassed
    | Overdue
    | Suspended
    | Resumed
    | GoGiven
    | BusyShown
)

WobbleEvent: TypeAlias = (
    CrosswordEvent
    | SeatEvent
    | RotaEvent
    | RackEvent
    | PowerEvent
    | PhaseEvent
    | TurnEvent
    | TipEvent
    | CasebookEvent
)
