"""Build the public view of a crossword."""

from functools import cache

from parlour.games.crossword.board import Square
from parlour.games.crossword.letter_sets import LetterSet, spell
from parlour.games.crossword.model.sheet import Sheet
from parlour.games.crossword.model.state import Crossword
from parlour.games.crossword.rules.aids import aids_for, used_up
from parlour.games.crossword.town import DISTRICT_NAMES, districts
from parlour.games.crossword.views.shapes import (
    BLANK_SIGN,
    EMPTY,
    EVIDENCE_SIGNS,
    FACE_DOWN,
    BoardView,
    CrosswordView,
    SheetView,
)


def show_crossword(crossword: Crossword) -> CrosswordView:
    """What anybody may know. A game's view extends it: `GameView(**asdict(this), ...)`."""
    spent = used_up(crossword)
    return CrosswordView(
        board=_show_board(crossword),
        sheets=tuple([_show_sheet(crossword, sheet, spent) for sheet in crossword.sheets]),
        log=crossword.log,
        happenings=crossword.happenings,
        letter_points=crossword.tile_set.points,
        supply=crossword.tile_set.supply,
        crack_multiplier=crossword.equipment.crack_multiplier,
    )


def _show_board(crossword: Crossword) -> BoardView:
    board = crossword.board
    rows = [[EMPTY] * board.size for _ in range(board.size)]
    signs = [[EMPTY] * board.size for _ in range(board.size)]
    ruled_out = {}
    for square, known in crossword.knowledge.items():
        row, col = square
        if known.face_up:
            tile = board.tiles[square]
            rows[row][col] = tile.letter
            if tile.blank:
                signs[row][col] = BLANK_SIGN
            elif tile.evidence:
                signs[row][col] = EVIDENCE_SIGNS[tile.evidence]
        elif known.letter:
            rows[row][col] = known.letter.lower()
        else:
            rows[row][col] = FACE_DOWN
            if known.ruled_out:
                ruled_out[_name(square)] = spell(known.ruled_out)
    return BoardView(
        size=board.size,
        rows=tuple(map("".join, rows)),
        signs=tuple(map("".join, signs)),
        ruled_out=ruled_out,
        districts=districts(crossword.equipment.town, board.size),
        district_names=DISTRICT_NAMES,
    )


@cache
def _name(square: Square) -> str:
    return "{},{}".format(*square)


def _show_sheet(crossword: Crossword, sheet: Sheet, spent: LetterSet) -> SheetView:
    shown = sheet.cracked or crossword.uncovered
    sealed = sheet.sealed and not shown
    row, col = sheet.squares[0]
    return SheetView(
        id=sheet.id,
        row=row,
        col=col,
        direction=sheet.direction,
        length=len(sheet.word),
        sum=None if sealed else sheet.sum,
        blanks=None if sealed else sheet.blanks,
        points=None if sealed else sheet.points,
        cracked=sheet.cracked,
        word=sheet.word if shown else None,
        guesses=sheet.guesses,
        aids=None if shown else aids_for(crossword, sheet, spent),
        clues=sheet.clues,
        sealed=sheet.sealed,
        definition=crossword.definitions.get(sheet.word),
    )
