"""The types of a crossword's view. A set of letters is a string, in alphabetical order."""

from msgspec import Struct

from parlour.games.crossword.board import Direction
from parlour.games.crossword.model.clues import Clue
from parlour.games.crossword.model.happenings import Happening
from parlour.games.crossword.model.sheet import GuessView
from parlour.games.crossword.model.state import LoggedGuess
from parlour.games.crossword.rules.aids import AidsView
from parlour.games.crossword.tiles import Evidence, LetterPoints, Supply
from parlour.games.crossword.town import District

EMPTY = "."
FACE_DOWN = "#"
BLANK_SIGN = "?"
EVIDENCE_SIGNS: dict[Evidence, str] = {"bomb": "b", "blackmail": "k", "poison": "p", "money": "m"}


class BoardView(Struct, frozen=True, kw_only=True):
    """The board. `rows`, `signs` and `districts` have a string a row and a character a square."""

    size: int
    rows: tuple[str, ...]
    """`.` empty, `#` face down, lower case pencilled in, upper case face up."""
    signs: tuple[str, ...]
    """On face-up tiles: `?` a blank; `b` bomb, `k` blackmail, `p` poison, `m` money. Else `.`."""
    ruled_out: dict[str, str]
    """The letters ruled out of each unproved square that has any, by "row,col"."""
    districts: tuple[str, ...]
    """A key of `district_names`, or `*` for the middle square."""
    district_names: dict[District, str]


class SheetView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A word's clue sheet, and its marker: `points` and `direction`, at `row` and `col`."""

    id: int
    row: int
    col: int
    direction: Direction
    length: int
    sum: int | None
    blanks: int | None
    points: int | None
    """These three are null while the sheet is sealed."""
    cracked: bool
    word: str | None
    """Null until the sheet is cracked or the game is over."""
    guesses: tuple[GuessView, ...]
    aids: AidsView | None = None
    """Left out once `word` is known."""
    clues: tuple[Clue, ...] = ()
    sealed: bool = False
    """A sealed sheet shows only its length, and cannot be guessed."""
    definition: str | None = None
    """Given when the game is over, if the word has one."""


class CrosswordView(Struct, frozen=True, kw_only=True):
    """The fields that the view of every game played on a crossword has."""

    board: BoardView
    sheets: tuple[SheetView, ...]
    """In the order laid. Ids count from 1."""
    log: tuple[LoggedGuess, ...]
    """The latest guesses, newest first."""
    happenings: tuple[Happening, ...]
    """The latest happenings, oldest first."""
    letter_points: LetterPoints
    supply: Supply
    crack_multiplier: int
    """What a crack pays the team, for each point that the word scored."""
