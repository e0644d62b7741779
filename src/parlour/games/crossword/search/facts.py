"""What the public view says about a sheet, each fact as the set of words that agree with it."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from parlour.games.crossword.board import Square, line
from parlour.games.crossword.letter_sets import spell
from parlour.games.crossword.marks import BOX, MISS
from parlour.games.crossword.model.clues import (
    Clue,
    EvidenceClue,
    LetterClue,
    SquareClue,
    VowelsClue,
    WorthsClue,
)
from parlour.games.crossword.model.sheet import GuessView
from parlour.games.crossword.search.index import WordIndex, WordSet
from parlour.games.crossword.tiles import VOWELS
from parlour.games.crossword.views.shapes import (
    BLANK_SIGN,
    FACE_DOWN,
    BoardView,
    CrosswordView,
    SheetView,
)

Source: TypeAlias = Literal["mark", "square", "ruled_out", "sum", "clue"]


class Fact(NamedTuple):
    """Where a fact comes from, and the words that agree with it."""

    source: Source
    words: WordSet
    position: int = 0
    """The letter that a mark was given to, or the square that is proved or has been ruled on."""
    guess: GuessView | None = None


def squares_of(sheet: SheetView) -> tuple[Square, ...]:
    """The squares of a sheet's word, in reading order."""
    return line(sheet.row, sheet.col, sheet.direction, sheet.length)


def open_squares(sheet: SheetView, board: BoardView) -> frozenset[Square]:
    """The squares of a sheet whose letters are not yet proved."""
    return frozenset(
        (row, col) for row, col in squares_of(sheet) if board.rows[row][col] == FACE_DOWN
    )


def agreeing(index: WordIndex, facts: Iterable[Fact]) -> WordSet:
    """The words that agree with all of these facts."""
    words = index.everything
    for fact in facts:
        words &= fact.words
    return words


def all_facts(index: WordIndex, sheet: SheetView, view: CrosswordView) -> Iterator[Fact]:
    """Everything that the view states about a sheet's spelling."""
    yield from plain_facts(index, sheet, view)
    board, squares = view.board, squares_of(sheet)
    for position, (row, col) in enumerate(squares):
        if letters := board.ruled_out.get(f"{row},{col}"):
            yield Fact("ruled_out", ~index.with_any(position, letters), position)
    if sheet.sum is not None and sheet.blanks is not None:
        known, possible = _blanks(sheet, board)
        sums = index.sums(view.letter_points)
        yield Fact("sum", sums.summing_to(sheet.sum, sheet.blanks, possible, known))


def plain_facts(index: WordIndex, sheet: SheetView, view: CrosswordView) -> Iterator[Fact]:
    """What takes no arithmetic or cross-checking: a sheet's marks, proved letters and clues."""
    for guess in sheet.guesses:
        yield from _mark_facts(index, guess)
    for position, (row, col) in enumerate(squares_of(sheet)):
        if (letter := view.board.rows[row][col]) != FACE_DOWN:
            yield Fact("square", index.at[position][letter.upper()], position)
    for clue in sheet.clues:
        for words in _clue_sets(index, clue, view, has_blanks=sheet.blanks != 0):
            yield Fact("clue", words)


def glance(index: WordIndex, sheet: SheetView, view: CrosswordView) -> Iterator[Fact]:
    """What is plain without reading a mark: the face-up tiles, and the words already tried."""
    for guess in sheet.guesses:
        yield Fact("mark", ~index.matching(guess.word), guess=guess)
    for position, (row, col) in enumerate(squares_of(sheet)):
        if (letter := view.board.rows[row][col]).isupper():
            yield Fact("square", index.at[position][letter], position)


def open_sheets(view: CrosswordView) -> list[SheetView]:
    """The sheets that can be guessed."""
    return [sheet for sheet in view.sheets if not sheet.cracked and not sheet.sealed]


def _mark_facts(index: WordIndex, guess: GuessView) -> Iterator[Fact]:
    marked = [letter for letter, mark in zip(guess.word, guess.marks, strict=True) if mark != MISS]
    for position, (letter, mark) in enumerate(zip(guess.word, guess.marks, strict=True)):
        here, copies = index.at[position][letter], marked.count(letter)
        if mark == BOX:
            words = here
        elif mark == MISS:
            words = ~(here | index.with_copies(letter, copies + 1))
        else:
            words = ~here & index.with_copies(letter, copies)
        yield Fact("mark", words, position, guess)


def _clue_sets(
    index: WordIndex, clue: Clue, view: CrosswordView, *, has_blanks: bool
) -> Iterator[WordSet]:
    match clue:
        case VowelsClue(squares):
            for position, is_vowel in enumerate(squares):
                vowels = index.with_any(position, VOWELS)
                yield vowels if is_vowel else ~vowels
        case WorthsClue(worths):
            worth_at = index.sums(view.letter_points).worth_at
            for position, worth in enumerate(worths):
                if worth or not has_blanks:
                    yield worth_at[position].get(worth, 0)
        case EvidenceClue(signs):
            for position, sign in enumerate(signs):
                if sign != "blank":
                    yield index.with_any(position, spell(view.supply.carrying[sign]))
        case LetterClue(letter, copies):
            yield index.with_copies(letter, copies) if copies else ~index.with_copies(letter, 1)
        case SquareClue(position, letter):
            yield index.at[position][letter]


def _blanks(sheet: SheetView, board: BoardView) -> tuple[list[int], list[int]]:
    """The positions known to be blanks, and the others that may be."""
    certain = {
        position: board.signs[row][col] == BLANK_SIGN
        for position, (row, col) in enumerate(squares_of(sheet))
        if board.rows[row][col].isupper()
    }
    for clue in sheet.clues:
        if isinstance(clue, EvidenceClue):
            certain |= {position: sign == "blank" for position, sign in enumerate(clue.squares)}
        elif isinstance(clue, WorthsClue):
            certain |= {position: False for position, worth in enumerate(clue.squares) if worth}
    known = [position for position, is_blank in certain.items() if is_blank]
    return known, [position for position in range(sheet.length) if position not in certain]
