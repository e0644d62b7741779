"""What every generated puzzle promises, checked without the generators' help."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from parlour.games.crossword.board import STEPS, Board
from parlour.games.crossword.equipment import TODAYS_EQUIPMENT
from parlour.games.crossword.model.events import Laid, NewWord
from parlour.games.crossword.rules.plays import words_made
from parlour.games.crossword.tiles import TODAYS_TILES, without
from parlour.games.dailies.model.puzzle import Mystery, Puzzle, PuzzleKind, Spread
from parlour.games.wobble.chase import Chase
from parlour.words.facts import facts_about
from parlour.words.lexicon import COMMON, EVERYDAY, Lexicon


def is_plural(word: str) -> bool:
    facts = facts_about(word)
    return facts is not None and facts.plural


def answers(puzzle: Puzzle) -> list[NewWord]:
    plays = puzzle.plays if isinstance(puzzle, Chase) else [puzzle.laid]
    return [word for play in plays for word in play.words]


def check(kind: PuzzleKind, puzzle: Puzzle, lexicon: Lexicon) -> None:
    """Raise `AssertionError` if a puzzle made from this lexicon breaks a promise."""
    assert puzzle.equipment == TODAYS_EQUIPMENT
    words = answers(puzzle)
    assert len({new.word for new in words}) == len(words)
    for new in words:
        assert lexicon.is_showable(new.word), new
        assert not is_plural(new.word), new
        assert new.sealed or lexicon.tier(new.word) <= (EVERYDAY if kind == "case" else COMMON), new
    if isinstance(puzzle, Chase):
        _check_case(puzzle, lexicon)
        return
    _check_crossword(puzzle.laid, puzzle.board)
    assert [4 <= len(new.word) <= 6 for new in words if not new.sealed] == [True] * 3
    assert (puzzle.guesses, len(words)) == ((14, 6) if kind == "murder" else (15, 3))
    if kind == "murder":
        assert isinstance(puzzle, Spread)
        assert puzzle.mystery is not None
        _check_murder(puzzle.mystery, witnesses=words[:3], sealed=words[3:])


def _check_crossword(laid: Laid, size: int) -> None:
    board = Board(size).holding(laid.tiles)
    assert all(0 <= index < size for square in board.tiles for index in square)
    runs = {tuple(board.run(square, direction)) for square in board.tiles for direction in STEPS}
    read = {(run[0].square, "".join(tile.letter for tile in run)) for run in runs if len(run) > 1}
    assert read == {(new.squares[0], new.word) for new in laid.words}
    assert all(
        new.sum == sum(TODAYS_TILES.points[letter] for letter in new.word) for new in laid.words
    )
    assert Counter(tile.letter for tile in laid.tiles) <= TODAYS_TILES.supply.copies
    joined = set(laid.words[0].squares)
    for _ in laid.words:
        joined.update(*(new.squares for new in laid.words if joined & set(new.squares)))
    assert joined == set(board.tiles)


def _check_murder(mystery: Mystery, witnesses: list[NewWord], sealed: list[NewWord]) -> None:
    assert [new.word for new in sealed if new.sealed] == list(mystery.solution)
    assert not any(set(a.squares) & set(b.squares) for a, b in combinations(sealed, 2))
    seen = {square for new in witnesses for square in new.squares}
    for new, row in zip(sealed, mystery.lineup, strict=True):
        assert list(row) == sorted(set(row))
        assert [len(word) for word in row] == [len(new.word)] * 6
        assert list(_fitting(row, new, seen)) == [new.word]
        assert new.word.lower() in mystery.story


def _fitting(row: tuple[str, ...], sealed: NewWord, seen: set[tuple[int, int]]) -> Iterator[str]:
    shown = [at for at, square in enumerate(sealed.squares) if square in seen]
    return (word for word in row if all(word[at] == sealed.word[at] for at in shown))


def _check_case(case: Chase, lexicon: Lexicon) -> None:
    options = case.options
    assert (options.board, options.guesses, options.target) == (11, 2, 50)
    board, bag = Board(options.board), TODAYS_TILES.supply.tiles
    for play in case.plays:
        assert words_made(board, play.tiles, TODAYS_TILES.points, lexicon) == play.words
        board, bag = board.holding(play.tiles), without(bag, (laid.tile for laid in play.tiles))
    points = [play.points for play in case.plays]
    assert sum(points[:-1]) < options.target <= sum(points)
    for plays in case.plays[:2], case.plays[:3]:
        down = [new for play in plays for new in play.words]
        for cracked in down:
            # A word that lies wholly within the cracked one cracks with it.
            won = sum(new.points for new in down if set(new.squares) <= set(cracked.squares))
            assert 2 * won < sum(new.points for new in down), cracked
