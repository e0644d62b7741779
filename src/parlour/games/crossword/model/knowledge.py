"""What the table has proved about each square, from public facts alone."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Self, TypeAlias

from msgspec import Struct

from parlour.games.crossword.board import LaidTile, Square
from parlour.games.crossword.letter_sets import (
    BITS,
    EVERY_LETTER,
    LetterSet,
    all_but,
    letter_set,
    spell,
)
from parlour.games.crossword.marks import BOX, MISS
from parlour.games.crossword.model.clues import (
    Clue,
    EvidenceClue,
    LetterClue,
    SquareClue,
    VowelsClue,
    WorthsClue,
)
from parlour.games.crossword.model.sheet import Sheet
from parlour.games.crossword.tiles import VOWELS, TileSet


class Known(Struct, frozen=True):
    """What is known about one square. An empty `letter`, or None, means "not yet"."""

    letter: str = ""
    ruled_out: LetterSet = 0
    blank: bool | None = None
    worth: int | None = None
    face_up: bool = False

    @classmethod
    def by_sight(cls, tile: LaidTile, tile_set: TileSet) -> Self:
        return cls(tile.letter, blank=tile.blank, worth=tile.worth(tile_set.points), face_up=True)

    def merge(self, news: "Known", tile_set: TileSet) -> "Known":
        """Both sets of facts, and what follows from them together."""
        letter = self.letter or news.letter
        ruled_out = self.ruled_out | news.ruled_out
        blank = news.blank if self.blank is None else self.blank
        worth = news.worth if self.worth is None else self.worth
        if worth:
            blank = False
        if worth is not None and blank is False:
            ruled_out |= EVERY_LETTER & ~tile_set.worth_exactly[worth]
        if not letter and (left := EVERY_LETTER & ~ruled_out).bit_count() == 1:
            letter = spell(left)
        if worth == 0 and letter and tile_set.points[letter]:
            blank = True
        return Known(letter, ruled_out, blank, worth, self.face_up or news.face_up)


UNKNOWN = Known()

Knowledge: TypeAlias = Mapping[Square, Known]


def learn(
    knowledge: Knowledge,
    news: Iterable[tuple[Square, Known]],
    sheets: Sequence[Sheet],
    tile_set: TileSet,
) -> Knowledge:
    """Add facts about squares, then locate whatever blanks the sheets' counts give away."""
    learned = dict(knowledge)
    for square, facts in news:
        learned[square] = learned.get(square, UNKNOWN).merge(facts, tile_set)
    for sheet in sheets:
        if sheet.blanks and not sheet.sealed and (located := _locate_blanks(learned, sheet)):
            return learn(learned, located, sheets, tile_set)
    return learned


def from_laying(sheet: Sheet) -> list[Known]:
    """What a new sheet says about each of its squares."""
    has_no_blank = not sheet.sealed and not sheet.blanks
    return [Known(blank=False) if has_no_blank else UNKNOWN] * len(sheet.squares)


def from_marks(guess: str, marks: str) -> list[Known]:
    """What a marked guess says about each square of its sheet."""
    pairs = list(zip(guess, marks, strict=True))
    landed = letter_set([letter for letter, mark in pairs if mark != MISS])
    absent = letter_set(guess) & ~landed
    return [
        Known(letter) if mark == BOX else Known(ruled_out=absent | BITS[letter])
        for letter, mark in pairs
    ]


def from_clue(clue: Clue, length: int, tile_set: TileSet) -> list[Known]:
    """What a clue says about each square of its sheet."""
    match clue:
        case VowelsClue(squares):
            vowels, consonants = letter_set(VOWELS), all_but(VOWELS)
            return [Known(ruled_out=consonants if vowel else vowels) for vowel in squares]
        case WorthsClue(worths):
            return [Known(worth=worth) for worth in worths]
        case EvidenceClue(signs):
            return [
                Known(blank=True)
                if sign == "blank"
                else Known(blank=False, ruled_out=EVERY_LETTER & ~tile_set.supply.carrying[sign])
                for sign in signs
            ]
        case LetterClue(letter, copies=0):
            return [Known(ruled_out=BITS[letter])] * length
        case SquareClue(position, letter):
            return [Known(letter) if index == position else UNKNOWN for index in range(length)]
    return [UNKNOWN] * length


def _locate_blanks(knowledge: Knowledge, sheet: Sheet) -> list[tuple[Square, Known]]:
    doubtful = [square for square in sheet.squares if knowledge[square].blank is None]
    missing = sheet.blanks - sum(knowledge[square].blank is True for square in sheet.squares)
    if missing not in (0, len(doubtful)):
        return []
    return [(square, Known(blank=missing > 0)) for square in doubtful]
