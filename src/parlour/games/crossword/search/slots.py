"""Where on the board a word could go, whatever the rack holds."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, repeat
from typing import NamedTuple

from msgspec import Struct

from parlour.games.crossword.board import Direction, Square
from parlour.games.crossword.views.shapes import EMPTY


class Crossing(NamedTuple):
    """The tiles that would run into a tile put on an empty square, from the other direction."""

    before: str
    after: str


class Slot(Struct, frozen=True):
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
            used = [line for line, text in enumerate(texts) if text.strip(EMPTY)]
            near = {self._middle, *used, *[n - 1 for n in used], *[n + 1 for n in used]}
            yield from zip(repeat(direction), sorted(near - {-1, len(texts)}))

    def slots_in(self, direction: Direction, line: int) -> list[Slot]:
        """A line's slots that join the crossword, or open it, and that the tiles could fill."""
        text = self._texts[direction][line]
        crossings: list[Crossing | None] = [None] * len(text)
        needs = [1] * len(text)
        anchors = [line] if self._is_opening and line == self._middle else []
        beside = slice(max(line - 1, 0), line + 2)
        for at, other in enumerate(self._texts["down" if direction == "across" else "across"]):
            if other[line] != EMPTY:
                needs[at] = 0
                anchors.append(at)
            elif other[beside].strip(EMPTY):
                crossings[at] = crossing = _crossing(other, line)
                if self._can_join(crossing):
                    anchors.append(at)
                else:
                    needs[at] = self._tiles + 1
        return [
            Slot(direction, line, start, text[start:end], crossings[start:end])
            for start, end, tiles in _stretches(needs, sorted(anchors), self._tiles)
            # One tile that makes words both ways is a play across.
            if tiles > 1 or direction == "across" or not any(crossings[start:end])
        ]


def find_slots(
    rows: Sequence[str], tiles: int, can_join: Callable[[Crossing], object] = bool
) -> list[Slot]:
    """Every slot that a legal play of no more than so many tiles could fill."""
    lines = Lines(rows, tiles, can_join)
    return [slot for line in lines for slot in lines.slots_in(*line)]


def _crossing(text: str, at: int) -> Crossing:
    return Crossing(text[:at].rpartition(EMPTY)[2], text[at + 1 :].partition(EMPTY)[0])


def _stretches(
    needs: Sequence[int], anchors: Sequence[int], tiles: int
) -> Iterator[tuple[int, int, int]]:
    """The spans that take in an anchor and some empty squares, and have no tile at either end.

    `needs` has the tiles that each square would use up: none if it is filled already. Each span is
    a start, an end and the tiles that it takes.
    """
    before, is_empty = [0, *accumulate(needs)], [*needs, 1]  # The edge counts as empty.
    for start in range(max(anchors, default=-1) + 1):
        if is_empty[start - 1]:
            nearest_end = max(anchors[bisect_left(anchors, start)], start + 1) + 1
            for end in range(nearest_end, bisect_right(before, before[start] + tiles)):
                if is_empty[end] and (used := before[end] - before[start]):
                    yield start, end, used
