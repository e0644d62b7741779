"""Where on the board a word could go, whatever the rack holds."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from parlour.games.crossword.board import Direction, Square
from parlour.games.crossword.views.shapes import EMPTY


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

    def stands_alone(self, shortest: int) -> bool:
        """Whether a play here makes just one word, at least so long, with no other inside it."""
        return (
            len(self.pattern) >= shortest
            and not any(self.crossings)
            and max(map(len, self.pattern.split(EMPTY))) < 2
        )


class Lines:
    """The rows and columns of a board with every tile shown, each searched only when asked.

    No slot takes in a crossing that `can_join` turns down.
    """

    def __init__(
        self, rows: Sequence[str], tiles: int, can_join: Callable[[Crossing], object] = bool
    ) -> None:
        self._can_join = can_join
        columns = list(map("".join, zip(*rows, strict=True)))
        self._texts: dict[Direction, Sequence[str]] = {"across": rows, "down": columns}
        self._tiles = tiles
        self._middle = middle = len(rows) // 2
        self._is_opening = rows[middle][middle] == EMPTY

    def __iter__(self) -> Iterator[tuple[Direction, int]]:
        """The lines that hold a tile or lie beside one, or on an empty board, the middle two."""
        for direction, texts in self._texts.items():
            for line in range(len(texts)):
                if "".join(texts[max(line - 1, 0) : line + 2]).strip(EMPTY) or line == self._middle:
                    yield direction, line

    def slots_in(self, direction: Direction, line: int) -> list[Slot]:
        """A line's slots that join the crossword, or open it, and that the tiles could fill."""
        text = self._texts[direction][line]
        others = self._texts["down" if direction == "across" else "across"]
        crossings = [_crossing(other, line) for other in others]
        anchors = [bool(each) or sign != EMPTY for each, sign in zip(crossings, text, strict=True)]
        anchors[self._middle] |= self._is_opening and line == self._middle
        needs = [
            self._tiles + 1 if each and not self._can_join(each) else int(sign == EMPTY)
            for each, sign in zip(crossings, text, strict=True)
        ]
        slots = (
            Slot(direction, line, start, text[start:end], crossings[start:end])
            for start, end in _stretches(needs, anchors, self._tiles)
        )
        return [slot for slot in slots if direction == "across" or not _is_also_across(slot)]


def find_slots(
    rows: Sequence[str], tiles: int, can_join: Callable[[Crossing], object] = bool
) -> list[Slot]:
    """Every slot that a legal play of no more than so many tiles could fill."""
    lines = Lines(rows, tiles, can_join)
    return [slot for line in lines for slot in lines.slots_in(*line)]


def _crossing(text: str, at: int) -> Crossing | None:
    if text[at] != EMPTY:
        return None
    before, after = text[:at].rpartition(EMPTY)[2], text[at + 1 :].partition(EMPTY)[0]
    return Crossing(before, after) if before or after else None


def _stretches(
    needs: Sequence[int], anchors: Sequence[bool], tiles: int
) -> Iterator[tuple[int, int]]:
    """The spans that take in an anchor and some empty squares, and have no tile at either end.

    `needs` has the tiles that each square would use up: none if it is filled already.
    """
    size = len(needs)
    for start in range(size - 1):
        if start and not needs[start - 1]:
            continue
        used, anchored = needs[start], anchors[start]
        for end in range(start + 2, size + 1):
            used += needs[end - 1]
            if used > tiles:
                break
            anchored = anchored or anchors[end - 1]
            if anchored and used and (end == size or needs[end]):
                yield start, end


def _is_also_across(slot: Slot) -> bool:
    """Whether a slot down takes just one tile, which would make a word across as well."""
    return slot.pattern.count(EMPTY) == 1 and any(slot.crossings)
