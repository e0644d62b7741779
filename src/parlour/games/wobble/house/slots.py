"""Where on the board a word could go, whatever the rack holds."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parlour.games.wobble.board import Direction, Square
from parlour.games.wobble.crossword.views import EMPTY


class Crossing(NamedTuple):
    """The tiles that would run into a tile put on an empty square, from the other direction."""

    before: str
    after: str


class Slot(NamedTuple):
    """A stretch of one row or column that a legal play could fill, and so make one word of."""

    direction: Direction
    line: int
    """The row of a slot across, or the column of a slot down."""
    start: int
    pattern: str
    """The tiles already there: `.` for an empty square, and lower case for a blank."""
    crossings: Sequence[Crossing | None]
    """One for each square of the slot."""

    def square(self, position: int, offset: int = 0) -> Square:
        """The square at a position in the slot, or `offset` squares from it along its crossing."""
        along, aside = self.start + position, self.line + offset
        return (aside, along) if self.direction == "across" else (along, aside)


def find_slots(rows: Sequence[str], tiles: int) -> list[Slot]:
    """Every slot that joins the crossword and has room for no more than so many tiles.

    `rows` is the board with every tile shown. On an empty board, the slots cover the middle square.
    """
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    middle = len(rows) // 2
    opening = rows[middle][middle] == EMPTY
    slots: list[Slot] = []
    views: list[tuple[Direction, Sequence[str], Sequence[str]]]
    views = [("across", rows, columns), ("down", columns, rows)]
    for direction, lines, others in views:
        for line, text in enumerate(lines):
            crossings = [_crossing(other, line) for other in others]
            anchors = [
                bool(crossing) or sign != EMPTY
                for crossing, sign in zip(crossings, text, strict=True)
            ]
            anchors[middle] |= opening and line == middle
            if any(anchors):
                slots += (
                    Slot(direction, line, start, text[start:end], crossings[start:end])
                    for start, end in _stretches(text, anchors, tiles)
                )
    return [slot for slot in slots if not _is_also_across(slot)]


def _crossing(text: str, at: int) -> Crossing | None:
    if text[at] != EMPTY:
        return None
    before, after = text[:at].rpartition(EMPTY)[2], text[at + 1 :].partition(EMPTY)[0]
    return Crossing(before, after) if before or after else None


def _stretches(text: str, anchors: Sequence[bool], tiles: int) -> Iterator[tuple[int, int]]:
    """The spans that take in an anchor and some empty squares, and have no tile at either end."""
    free = [sign == EMPTY for sign in text] + [True]
    for start in range(len(text) - 1):
        if start and not free[start - 1]:
            continue
        gaps, anchored = int(free[start]), anchors[start]
        for last in range(start + 1, len(text)):
            gaps += free[last]
            if gaps > tiles:
                break
            anchored = anchored or anchors[last]
            if anchored and gaps and free[last + 1]:
                yield start, last + 1


def _is_also_across(slot: Slot) -> bool:
    """Whether the slot runs down and takes one tile, which would make a word across as well."""
    return slot.direction == "down" and slot.pattern.count(EMPTY) == 1 and any(slot.crossings)
