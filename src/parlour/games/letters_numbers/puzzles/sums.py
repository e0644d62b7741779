"""Reading a numbers answer as people type it, and working it out with the tiles."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from parlour.errors import RuleError
from parlour.games.letters_numbers.puzzles.numbers import check_tiles

MAX_LENGTH = 200
MAX_DEPTH = 20

Token: TypeAlias = int | str

_SIGNS = ("+", "−", "×", "÷")
_SPELLINGS = {
    "+": "+➕﹢",
    "−": "−➖˗⁃─ーｰ",  # And all that Unicode counts as a dash.
    "×": "×xX*✕✖⨯∗⋅﹡хХ",
    "÷": "÷/:∕⁄➗",
    "(": "([{",
    ")": ")]}",
    "=": "=﹦",
    ",": ",;、،؛\n",
}
_POINTS = ".。｡٫"
_SYMBOLS = {typed: symbol for symbol, spellings in _SPELLINGS.items() for typed in spellings}
# Not NFKC, which would also turn 5² into 52.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_PIECES = re.compile(r"\d+|\*\*|//|.", re.DOTALL)


def evaluate_sum(text: str, tiles: Iterable[int]) -> int:
    """Work out a numbers answer: one expression, or several steps that use each other's results.

    Whatever total the text claims after `=` is ignored. Raises `RuleError`, naming the tile or the
    step, if the text cannot be read, overuses a tile, or leaves the whole numbers above zero.

    >>> evaluate_sum("100 + 25 = 125, 125 x 4", tiles=[100, 25, 7, 5, 4, 2])
    500
    """
    return list(work_through(text, tiles))[-1]


def work_through(text: str, tiles: Iterable[int]) -> Iterator[int]:
    """Yield the result of each step of an answer, of which there is at least one.

    Raises `RuleError` on reaching a faulty step. The code is `unfinished` if more typing could
    mend it.
    """
    pool = _Pool(check_tiles(tiles))
    check_limits(text)
    steps = [step for line in _split(_tokens(text), ",") for step in _without_claims(line)]
    if not steps:
        raise RuleError("unfinished", "There is no sum yet.")
    for step in steps:
        result = _Step(step, pool).work_out()
        pool.add(result)
        yield result


def check_limits(text: str) -> None:
    """Raise `RuleError` if `text` is too long, or too deeply bracketed, to be an answer."""
    if not isinstance(text, str):
        raise RuleError("bad_sum", "An answer must be text.")
    if len(text) > MAX_LENGTH:
        raise RuleError("too_long", f"An answer can have {MAX_LENGTH} characters at most.")
    depth = 0
    for character in text.translate(_NARROW):
        symbol = _symbol(character)
        depth = max(0, depth + (symbol == "(") - (symbol == ")"))
        if depth > MAX_DEPTH:
            raise RuleError("too_deep", f"Brackets can go {MAX_DEPTH} levels deep at most.")


def _tokens(text: str) -> Iterator[Token]:
    lines = map(_without_full_stop, text.translate(_NARROW).splitlines())
    for piece in _PIECES.findall("\n".join(lines)):
        if piece.isdecimal():
            yield int(piece)
        elif symbol := _symbol(piece):
            yield symbol
        elif piece in _POINTS:
            raise RuleError("bad_sum", "A sum has whole numbers only, with no point.")
        elif not _is_blank(piece[0]):
            shown = piece if piece.isprintable() else ascii(piece)
            raise RuleError("bad_sum", f"{shown} is not an operator. Use + − × ÷ and brackets.")


def _symbol(piece: str) -> str | None:
    return "−" if unicodedata.category(piece[0]) == "Pd" else _SYMBOLS.get(piece)


def _without_full_stop(line: str) -> str:
    """A point with nothing after it on its line is punctuation, and cannot be a decimal."""
    return line.rstrip("".join(filter(_is_blank, line)) + _POINTS)


def _is_blank(character: str) -> bool:
    """Phones slip direction marks and emoji selectors in among the visible characters."""
    return character.isspace() or character == "\ufe0f" or unicodedata.category(character) == "Cf"


def _split(tokens: Iterable[Token], separator: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token == separator:
            parts.append([])
        else:
            parts[-1].append(token)
    return [part for part in parts if part]


def _without_claims(line: list[Token]) -> list[list[Token]]:
    """The steps of a line. A number alone beside `=` is a claim; `1 + 2 = 3 × 4` is two steps."""
    sides = _split(line, "=")
    return [side for side in sides if len(side) > 1 or isinstance(side[0], str)] or sides[:1]


class _Pool:
    """The tiles and the results of earlier steps, each of which can be used once."""

    def __init__(self, tiles: Iterable[int]) -> None:
        self._held = Counter(tiles)
        self._used: Counter[int] = Counter()
        self._latest: int | None = None

    def add(self, result: int) -> None:
        self._held[result] += 1
        self._latest = result

    def take(self, number: int) -> int:
        held = self._held[number]
        if not held:
            hint = f" The step before makes {self._latest}." if self._latest else ""
            raise RuleError("no_such_tile", f"There is no {number}.{hint}")
        if self._used[number] == held:
            count = f"is only one {number}" if held == 1 else f"are only {held} {number}s"
            raise RuleError("tile_overused", f"There {count}.")
        self._used[number] += 1
        return number


class _Step:
    """One expression, worked out by recursive descent as it is read."""

    def __init__(self, tokens: list[Token], pool: _Pool) -> None:
        self._tokens = tokens
        self._position = 0
        self._pool = pool

    def work_out(self) -> int:
        value = self._sum()
        if self._next is not None:
            raise RuleError("bad_sum", "A bracket is closed that was never opened.")
        return value

    @property
    def _next(self) -> Token | None:
        return self._tokens[self._position] if self._position < len(self._tokens) else None

    @property
    def _previous(self) -> Token | None:
        return self._tokens[self._position - 1] if self._position else None

    def _take(self) -> Token | None:
        token = self._next
        self._position += 1
        return token

    def _sum(self) -> int:
        value = self._product()
        while self._next in ("+", "−"):
            value = _apply(value, self._take(), self._product())
        return value

    def _product(self) -> int:
        value = self._factor()
        while self._next not in ("+", "−", ")", None):
            if self._next in _SIGNS:
                value = _apply(value, self._take(), self._factor())
            elif self._next == "(" or self._previous == ")":
                value *= self._factor()
            else:
                raise RuleError("bad_sum", f"Put a sign between {self._previous} and {self._next}.")
        return value

    def _factor(self) -> int:
        previous, token = self._previous, self._take()
        if isinstance(token, int):
            return self._pool.take(token)
        if token is None:
            raise RuleError("unfinished", f"A number must follow {previous}.")
        if token != "(":
            place = f"between {previous} and {token}" if previous else f"before {token}"
            raise RuleError("bad_sum", f"Put a number {place}.")
        value = self._sum()
        if self._take() is None:
            raise RuleError("unfinished", "A bracket is still open.")
        return value


def _apply(left: int, sign: Token | None, right: int) -> int:
    if sign == "+":
        return left + right
    if sign == "×":
        return left * right
    if sign == "−":
        if left <= right:
            raise RuleError("not_positive", f"{left} − {right} is not above zero.")
        return left - right
    if left % right:
        raise RuleError("not_whole", f"{left} ÷ {right} is not whole.")
    return left // right
