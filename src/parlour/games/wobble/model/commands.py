"""What players send: commands and drafts, and the previews that answer drafts."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from parlour.games.commands import Again, Command, SetOptions, Start
from parlour.games.crossword.model.card_ids import CardId, PowerId
from parlour.games.crossword.model.commands import Guess, GuessDraft, Pass, SumPreview
from parlour.games.table import PlayerId

Role: TypeAlias = Literal["mastermind", "detective", "watcher", "house"]
Letter: TypeAlias = Annotated[str, Meta(max_length=8)]


class Placement(Struct, frozen=True, omit_defaults=True):
    """A rack tile put on a square. For a blank, `letter` is the letter that it is given."""

    row: int
    col: int
    letter: Letter
    blank: bool = False
    slot: int | None = None
    """Which tile of the rack, from 0. Left out, the copy that suits the card best is taken."""


Placements: TypeAlias = Annotated[tuple[Placement, ...], Meta(max_length=15)]


class Seat(Command, frozen=True, tag="seat"):
    """Change seats. The role "house" hands the chair to the house: one's own, or an idler's."""

    role: Role


class Lay(Command, frozen=True, tag="lay"):
    """Lay a word from NOW; or, `ahead`, stage one from NEXT. Staging no tiles withdraws it."""

    tiles: Placements = ()
    ahead: bool = False


class ChooseCard(Command, frozen=True, tag="card"):
    """Swap for a free card in the lobby. The host may name the house or a computer as `player`."""

    card: CardId
    player: Annotated[PlayerId, Meta(max_length=64)] | None = None


class SwitchRacks(Command, frozen=True, tag="switch_racks"):
    """The Spider Queen exchanges NOW and NEXT, before her first word of a turn."""


class UsePower(Command, frozen=True, tag="power"):
    """Spend charges on a power. Its `needs` says which other fields to fill.

    - `sheet`: `sheet`.
    - `square`: `sheet`, and the `position` in it, from 0.
    - `letter`: `letter`.
    - `tiles`: one to three `slots` of NOW.
    - `blackmail`: in `slots`, one blackmail tile of NOW.
    - `swap`: in `slots`, one tile of NOW and then one of NEXT.
    """

    power: PowerId
    sheet: int | None = None
    position: int | None = None
    letter: Letter | None = None
    slots: Annotated[tuple[int, ...], Meta(max_length=15)] = ()


WobbleCommand: TypeAlias = (
    Start | SetOptions | Again | Seat | ChooseCard | Lay | SwitchRacks | Guess | Pass | UsePower
)


class LayDraft(Struct, frozen=True, tag="lay"):
    """Tiles being placed, which only the mastermind sees: from NOW on their turn, else NEXT."""

    tiles: Placements


class ScoredWord(Struct, frozen=True):
    word: str
    points: int


class Refusal(Struct, frozen=True):
    code: str
    message: str


class PlayPreview(Struct, frozen=True, kw_only=True, tag="play"):
    """The words that a play would make, their points and the card's bonus; or its refusal."""

    words: tuple[ScoredWord, ...] = ()
    points: int = 0
    bonus: int = 0
    refusal: Refusal | None = None


Draft: TypeAlias = GuessDraft | LayDraft
Preview: TypeAlias = SumPreview | PlayPreview
