"""What players send: commands and drafts, and the previews that answer drafts."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self, TypeAlias

from msgspec import Meta, Struct

from parlour.games.commands import Again, Command, SetOptions, Start
from parlour.games.crossword.board import LaidTile
from parlour.games.crossword.model.card_ids import CardId, PowerId
from parlour.games.crossword.model.commands import Guess, GuessDraft, Pass, SumPreview
from parlour.games.table import PlayerId
from parlour.games.wobble.model.casebook import Experience

Role: TypeAlias = Literal["mastermind", "detective", "deputy", "watcher", "house"]
Letter: TypeAlias = Annotated[str, Meta(max_length=8)]
Word: TypeAlias = Annotated[str, Meta(max_length=64)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]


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

    @classmethod
    def of(cls, tiles: Iterable[LaidTile]) -> Self:
        return cls(tuple(Placement(each.row, each.col, each.letter, each.blank) for each in tiles))


class ShowBusy(Command, frozen=True, tag="busy"):
    """On their turn, the mastermind lets the table see that they have tiles out, or no longer."""

    busy: bool = True


class SendTip(Command, frozen=True, tag="tip"):
    """Suggest a guess to the detectives. Sending a tip that is there already backs it."""

    sheet: int
    word: Word

    @property
    def summary(self) -> str:
        return f"Tip: {self.word.upper()}"


class BackTip(Command, frozen=True, tag="back"):
    """Back somebody's tip, or stop doing so. To stop backing one's own withdraws it."""

    sheet: int
    word: Word
    backed: bool = True


class KeptStanding(Struct, frozen=True, kw_only=True):
    """A view's `standing`, which a player has brought from another room."""

    level: Annotated[float, Meta(ge=0, le=100)]
    evidence: Count
    cases: Count
    solved: Count


class OpenCasebook(Command, frozen=True, tag="casebook"):
    """The host turns to the Casebook. With neither field, the table carries on where it was."""

    experience: Experience | None = None
    standing: KeptStanding | None = None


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
    Start
    | SetOptions
    | Again
    | Seat
    | ChooseCard
    | Lay
    | SwitchRacks
    | Guess
    | Pass
    | UsePower
    | ShowBusy
    | SendTip
    | BackTip
    | OpenCasebook
)


class LayDraft(Struct, frozen=True, omit_defaults=True, tag="lay"):
    """Tiles being placed, which only the mastermind sees: from NOW on their turn, else NEXT."""

    tiles: Placements
    suggest: int = 0
    """Any other number asks for a play in place of `tiles`. Another number may give another."""


class PracticeDraft(Struct, frozen=True, tag="practice"):
    """In the lobby, a guess at a word that is no secret."""

    guess: Annotated[str, Meta(max_length=15, pattern=r"^[A-Za-z]*\Z")]
    answer: Annotated[str, Meta(max_length=15, pattern=r"^[A-Za-z]*\Z")]


class PracticePreview(Struct, frozen=True, tag="practice"):
    marks: str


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
    suggestion: tuple[Placement, ...] = ()
    """If one was asked for and found, the tiles that the rest of the preview is about."""


Draft: TypeAlias = GuessDraft | LayDraft | PracticeDraft
Preview: TypeAlias = SumPreview | PlayPreview | PracticePreview
