"""The easiest route to a target, or to the nearest total if there is none.

Listing every total of all six tiles is slow, and almost all of the cost is in the hands of five
and six. So only small hands have their totals listed. A larger one is searched backwards: split it
in two, take each total of the smaller part, and ask whether the rest can make what is missing.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from parlour.games.letters_numbers.puzzles.numbers import check_number, check_tiles

Hand: TypeAlias = tuple[int, ...]
"""Some of the tiles, in rising order, so that equal tiles are searched once."""

_LARGEST_LISTED = 4


class Solution(Struct, frozen=True):
    """A way to the target, or as near to it as the tiles allow."""

    value: int
    expression: str
    """The whole route as one sum, such as `(100 + 25) × 4`."""
    steps: tuple[str, ...]
    """The same route a line at a time, such as `100 + 25 = 125`. Empty for a single tile."""


class _Route(NamedTuple):
    """A tile, or a sign between two routes. Of two routes, the lesser is the easier."""

    tiles: int
    effort: int
    """The results of all the steps, added up."""
    value: int
    sign: str = ""
    operands: tuple["_Route", ...] = ()


def solve_numbers(tiles: Iterable[int], target: int) -> Solution:
    """Find the total nearest to `target`, by the fewest tiles and then the smallest steps.

    Raises `RuleError` unless there are one to six tiles and every number is whole and above zero.

    >>> solve_numbers([100, 25, 7, 5, 4, 2], 725).expression
    '100 × 7 + 25'
    """
    search = _Search(tuple(sorted(check_tiles(tiles))))
    route = search.exactly(check_number(target, "The target")) or search.nearest(target)
    return Solution(route.value, _expression(route), tuple(_steps(route)))


class _Search:
    def __init__(self, tiles: Hand) -> None:
        self._hands_by_size = [set(combinations(tiles, size + 1)) for size in range(len(tiles))]
        self._totals: dict[Hand, set[int]] = {(tile,): {tile} for tile in tiles}

    def exactly(self, target: int) -> _Route | None:
        for hands in self._hands_by_size:
            if routes := [route for hand in hands for route in self._routes(hand, target)]:
                return min(routes)
        return None

    def nearest(self, target: int) -> _Route:
        totals = set().union(*(self._list(hand) for hands in self._hands_by_size for hand in hands))
        distance = min(abs(total - target) for total in totals)
        nearest = totals & {target - distance, target + distance}
        return min(filter(None, map(self.exactly, nearest)))

    def _list(self, hand: Hand) -> set[int]:
        """Every total that uses the whole of a hand."""
        if (totals := self._totals.get(hand)) is None:
            totals = self._totals[hand] = set()
            add = totals.add
            for few, many in _splits(hand):
                others = self._list(many)
                for a in self._list(few):
                    for b in others:
                        add(a + b)
                        add(a * b)
                        if a < b:
                            add(b - a)
                            if not b % a:
                                add(b // a)
                        else:
                            add(a - b)
                            if not a % b:
                                add(a // b)
            totals.discard(0)
        return totals

    def _routes(self, hand: Hand, value: int) -> Iterator[_Route]:
        """The easiest route to `value` with the whole of a hand, for each possible last step."""
        if hand == (value,):
            yield _Route(1, 0, value)
        for few, many in _splits(hand):
            listed = self._list(many) if len(many) <= _LARGEST_LISTED else self._totals.get(many)
            for a in self._list(few):
                for b in _partners(a, value):
                    if listed is not None and b not in listed:
                        continue
                    if rest := min(self._routes(many, b), default=None):
                        yield _join(min(self._routes(few, a)), rest, value)


@lru_cache(maxsize=4096)
def _splits(hand: Hand) -> tuple[tuple[Hand, Hand], ...]:
    """Each way to part a hand in two, with the smaller part first."""
    splits = []
    for size in range(1, len(hand) // 2 + 1):
        for few in set(combinations(hand, size)):
            many = list(hand)
            for tile in few:
                many.remove(tile)
            if size < len(many) or few <= tuple(many):
                splits.append((few, tuple(many)))
    return tuple(splits)


def _partners(a: int, value: int) -> list[int]:
    """The numbers that make `value` in one step with `a`."""
    partners = [value + a, value * a]
    high, low = (value, a) if value > a else (a, value)
    if high != low:
        partners.append(high - low)
    if not high % low:
        partners.append(high // low)
    return partners


def _join(one: _Route, other: _Route, value: int) -> _Route:
    high, low = (one, other) if one.value > other.value else (other, one)
    a, b = high.value, low.value
    sign = "+" if a + b == value else "−" if a - b == value else "×" if a * b == value else "÷"
    return _Route(
        one.tiles + other.tiles, one.effort + other.effort + value, value, sign, (high, low)
    )


def _expression(route: _Route) -> str:
    if not route.operands:
        return str(route.value)
    left, right = route.operands
    loose = ("+", "−")
    around_left = loose if route.sign in ("×", "÷") else ()
    around_right = {"+": (), "−": loose, "×": loose, "÷": (*loose, "×", "÷")}[route.sign]
    return f"{_operand(left, around_left)} {route.sign} {_operand(right, around_right)}"


def _operand(route: _Route, bracketed: tuple[str, ...]) -> str:
    return f"({_expression(route)})" if route.sign in bracketed else _expression(route)


def _steps(route: _Route) -> Iterator[str]:
    if route.operands:
        left, right = route.operands
        yield from _steps(left)
        yield from _steps(right)
        yield f"{left.value} {route.sign} {right.value} = {route.value}"
