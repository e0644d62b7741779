"""The board, its sheets, and what the table knows about them."""

from collections.abc import Iterator, Mapping
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from parlour.errors import RuleError
from parlour.games.crossword.board import Board, Square
from parlour.games.crossword.equipment import Equipment
from parlour.games.crossword.model.events import (
    ClueGiven,
    Cracked,
    CrosswordEvent,
    Guessed,
    Laid,
    Uncovered,
)
from parlour.games.crossword.model.happenings import Happening
from parlour.games.crossword.model.knowledge import (
    Knowledge,
    Known,
    from_clue,
    from_laying,
    from_marks,
    learn,
)
from parlour.games.crossword.model.sheet import Sheet
from parlour.games.crossword.tiles import TileSet
from parlour.games.table import PlayerId

LOGGED_GUESSES = 8
# Enough for all that one command can set off, to the end of a word laid ahead.
RECENT_HAPPENINGS = 12


class LoggedGuess(Struct, frozen=True, omit_defaults=True):
    """A guess with its author, as the guess log lists it."""

    sheet: int
    player: PlayerId
    word: str
    marks: str
    tipster: PlayerId | None = None


class Crossword(Struct, frozen=True):
    """A crossword being uncovered. Start from an empty board and equipment, and apply `after`."""

    board: Board
    equipment: Equipment
    sheets: tuple[Sheet, ...] = ()
    knowledge: Knowledge = {}
    log: tuple[LoggedGuess, ...] = ()
    happenings: tuple[Happening, ...] = ()
    announced: int = 0
    """The id of the latest happening."""
    uncovered: bool = False
    definitions: Mapping[str, str] = {}
    history: tuple[CrosswordEvent, ...] = ()
    """Every event so far, from which to rebuild what was known before each guess."""
    fresh_marks: tuple[str, ...] = ()
    """For each guess, its marks on the squares that had not been proved yet."""

    @property
    def tile_set(self) -> TileSet:
        return self.equipment.tile_set

    @property
    def open_sheets(self) -> list[Sheet]:
        return [sheet for sheet in self.sheets if sheet.is_open]

    def open_sheet(self, number: int | None) -> Sheet:
        """The sheet with this id. Raises `RuleError` if there is none, or it is not open."""
        if number is None or not 1 <= number <= len(self.sheets):
            raise RuleError("unknown_sheet", "Choose one of the open clue sheets.")
        sheet = self.sheets[number - 1]
        if sheet.cracked:
            raise RuleError("sheet_cracked", "That word has already been cracked.")
        if sheet.sealed:
            raise RuleError("sheet_sealed", "That word is sealed. Crack the words that cross it.")
        return sheet

    def known(self, sheet: Sheet) -> list[Known]:
        """What is known about each square of a sheet."""
        return [self.knowledge[square] for square in sheet.squares]

    def is_proved(self, sheet: Sheet) -> bool:
        return all(known.letter for known in self.known(sheet))

    def guesses_in_context(self) -> Iterator[tuple[Self, Guessed]]:
        """Every guess so far, each with the crossword as it stood just before it."""
        crossword = type(self)(Board(self.board.size), self.equipment)
        for event in self.history:
            if isinstance(event, Guessed):
                yield crossword, event
            crossword = crossword.after(event)

    def after(self, event: CrosswordEvent) -> Self:
        recorded = replace(self, history=(*self.history, event))
        match event:
            case Laid():
                return recorded._lay(event)
            case Guessed():
                return recorded._guess(event)
            case Cracked():
                return recorded._crack(event)
            case ClueGiven():
                sheet = self.sheets[event.sheet - 1].with_clue(event.clue)
                return recorded._update(
                    sheet, from_clue(event.clue, len(sheet.word), self.tile_set)
                )
            case Uncovered():
                seen = {square: self._seen(square) for square in self.board.tiles}
                return replace(
                    recorded, knowledge=seen, uncovered=True, definitions=event.definitions
                )

    def announce(self, happening: Happening) -> Self:
        """Add a public happening, giving it the next id."""
        numbered = replace(happening, id=self.announced + 1)
        recent = (*self.happenings, numbered)[-RECENT_HAPPENINGS:]
        return replace(self, happenings=recent, announced=numbered.id)

    def _lay(self, laid: Laid) -> Self:
        new = [Sheet.of(word, at) for at, word in enumerate(laid.words, len(self.sheets) + 1)]
        sheets = (*self.sheets, *new)
        news = [
            pair for sheet in new for pair in zip(sheet.squares, from_laying(sheet), strict=True)
        ]
        board = self.board.holding(laid.tiles)
        knowledge = learn(self.knowledge, news, sheets, self.tile_set)
        points = sum(sheet.points for sheet in new if not sheet.sealed)
        return replace(self, board=board, sheets=sheets, knowledge=knowledge).announce(
            Happening(kind="laid", sheets=tuple(sheet.id for sheet in new), points=points)
        )

    def _guess(self, guessed: Guessed) -> Self:
        sheet = self.sheets[guessed.sheet - 1].with_guess(guessed)
        entry = LoggedGuess(sheet.id, guessed.player, guessed.word, guessed.marks, guessed.tipster)
        squares = zip(self.known(sheet), guessed.marks, strict=True)
        fresh = "".join([mark for known, mark in squares if not known.letter])
        log = (entry, *self.log)[:LOGGED_GUESSES]
        return (
            replace(self, log=log, fresh_marks=(*self.fresh_marks, fresh))
            ._update(sheet, from_marks(guessed.word, guessed.marks))
            .announce(Happening(kind="guessed", player=guessed.player, sheets=(sheet.id,)))
        )

    def _crack(self, cracked: Cracked) -> Self:
        crossword = self
        for number in cracked.sheets:
            sheet = replace(self.sheets[number - 1], cracked=True)
            seen = [self._seen(square) for square in sheet.squares]
            crossword = crossword._update(sheet, seen)
        return crossword.announce(
            Happening(
                kind="cascade" if cracked.free else "cracked",
                sheets=cracked.sheets,
                points=cracked.points,
            )
        )

    def _seen(self, square: Square) -> Known:
        return Known.by_sight(self.board.tiles[square], self.tile_set)

    def _update(self, sheet: Sheet, news: list[Known]) -> Self:
        """Put a changed sheet in its place, and learn something about each of its squares."""
        sheets = (*self.sheets[: sheet.id - 1], sheet, *self.sheets[sheet.id :])
        knowledge = learn(
            self.knowledge, zip(sheet.squares, news, strict=True), sheets, self.tile_set
        )
        return replace(self, sheets=sheets, knowledge=knowledge)
