"""What the table works out for the detectives. No aid greys the true letter of an open square."""

from collections.abc import Sequence
from itertools import combinations

from msgspec import Struct

from parlour.games.crossword.letter_sets import BITS, EVERY_LETTER, LetterSet, letter_set, spell
from parlour.games.crossword.marks import require_length
from parlour.games.crossword.model.commands import GAP, GuessDraft, SumPreview
from parlour.games.crossword.model.knowledge import Known
from parlour.games.crossword.model.sheet import Sheet
from parlour.games.crossword.model.state import Crossword


class AidsView(Struct, frozen=True, kw_only=True):
    """What the table has worked out about a sheet that is still hidden."""

    proved: str
    """A letter for each proved square, and `.` for each open one."""
    unplaced: str
    """Letters known to be on the open squares, once for each known copy."""
    ruled_out: str
    used_up: str
    too_dear: str
    """The three states of a greyed key. A letter is in at most one: the first that applies."""


def used_up(crossword: Crossword) -> LetterSet:
    """The letters whose every copy is proved, not counting a square that might be a blank."""
    found = [
        each.letter for each in crossword.knowledge.values() if each.letter and each.blank is False
    ]
    copies = crossword.tile_set.supply.copies
    return letter_set([letter for letter in found if found.count(letter) == copies[letter]])


def aids_for(crossword: Crossword, sheet: Sheet, spent: LetterSet = 0) -> AidsView:
    """What is proved about a sheet and which keys to grey, given the `used_up` letters."""
    tile_set = crossword.tile_set
    proved, unplaced = "", sheet.holds
    ruled_out, present = EVERY_LETTER, 0
    budget, tiles_are_plain = sheet.sum, not sheet.sealed
    for known in crossword.known(sheet):
        proved += known.letter or GAP
        if known.letter:
            present |= BITS[known.letter]
            unplaced = unplaced.replace(known.letter, "", 1)
            budget -= 0 if known.blank else tile_set.points[known.letter]
        else:
            ruled_out &= known.ruled_out
        # A blank can be any letter for nothing, so until each is found and read, all bets are off.
        if known.blank is None or (known.blank and not known.letter):
            tiles_are_plain = False
    ruled_out &= ~present
    spent, dear = (spent, tile_set.dearer_than.get(budget, 0)) if tiles_are_plain else (0, 0)
    return AidsView(
        proved=proved,
        unplaced=unplaced,
        ruled_out=spell(ruled_out),
        used_up=spell(spent & ~ruled_out),
        too_dear=spell(dear & ~spent & ~ruled_out),
    )


def add_up(crossword: Crossword, draft: GuessDraft) -> SumPreview:
    """Add a line up against its sheet. It cannot match only if no placing of the blanks fits.

    An empty line is always accepted, since it is how a detective clears theirs. Otherwise raises
    `RuleError` if the sheet is not open or the line is too long for it.
    """
    if not draft.text:
        return SumPreview(sum=0, can_match=True)
    sheet = crossword.open_sheet(draft.sheet)
    line = draft.text.upper().ljust(len(sheet.word), GAP)
    require_length(line, len(sheet.word))
    known, points = crossword.known(sheet), crossword.tile_set.points
    worths = [None if letter == GAP else points[letter] for letter in line]
    located = {at for at, square in enumerate(known) if square.blank}
    doubtful = [at for at, square in enumerate(known) if square.blank is None]
    placings = combinations(doubtful, sheet.blanks - len(located))
    return SumPreview(
        sum=sum(worth or 0 for at, worth in enumerate(worths) if at not in located),
        can_match=any(_fits(worths, known, located.union(more), sheet.sum) for more in placings),
    )


def _fits(
    worths: Sequence[int | None], known: Sequence[Known], blanks: set[int], total: int
) -> bool:
    """Whether a line's worths, with None for a gap, can make this sum with blanks placed so."""
    has_slack = False
    for at, (typed, square) in enumerate(zip(worths, known, strict=True)):
        if at in blanks:
            continue
        worth = square.worth if typed is None else typed
        if worth is None:
            has_slack = True
        elif square.worth in (None, worth):
            total -= worth
        else:
            return False
    return total >= 0 if has_slack else total == 0
