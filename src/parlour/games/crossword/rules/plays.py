"""Whether tiles may go where they are put, and the words that they make."""

from collections.abc import Container, Sequence

from parlour.errors import RuleError
from parlour.games.crossword.board import Board, Direction, LaidTile
from parlour.games.crossword.model.events import NewWord
from parlour.games.crossword.tiles import LetterPoints, word_points


def words_made(
    board: Board, tiles: Sequence[LaidTile], points: LetterPoints, dictionary: Container[str]
) -> tuple[NewWord, ...]:
    """The new words of a play: the one along its line, then those that cross it, in order.

    Raises `RuleError`, naming the cause and any word at fault, if the play is not legal.
    """
    _require_free_squares(board, tiles)
    along = _direction(tiles)
    across: Direction = "down" if along == "across" else "across"
    squares = sorted(tile.square for tile in tiles)
    after = board.holding(tiles)
    main = after.run(squares[0], along)
    if main[-1].square < squares[-1]:
        raise RuleError("gap", "The tiles must make one unbroken line, with no gaps.")
    runs = [(main, along), *((after.run(square, across), across) for square in squares)]
    words = tuple(read_run(run, direction, points) for run, direction in runs if len(run) > 1)
    if not board.tiles and board.middle not in squares:
        raise RuleError("not_on_middle", "The first word must cover the purple middle square.")
    if board.tiles and not any(at in board.tiles for word in words for at in word.squares):
        raise RuleError("not_connected", "The word must join a tile that is already on the board.")
    if not words:
        raise RuleError("too_short", "A word needs at least two letters.")
    for word in words:
        if word.word not in dictionary:
            raise RuleError("not_a_word", f"{word.word} is not in the dictionary.")
    return words


def _require_free_squares(board: Board, tiles: Sequence[LaidTile]) -> None:
    if not tiles:
        raise RuleError("no_tiles", "Put at least one tile on the board.")
    if not all(0 <= index < board.size for tile in tiles for index in tile.square):
        raise RuleError("off_board", f"Rows and columns run from 0 to {board.size - 1}.")
    squares = {tile.square for tile in tiles}
    if len(squares) < len(tiles) or not squares.isdisjoint(board.tiles):
        raise RuleError("square_taken", "A square can hold only one tile.")


def _direction(tiles: Sequence[LaidTile]) -> Direction:
    if len({tile.row for tile in tiles}) == 1:
        return "across"
    if len({tile.col for tile in tiles}) == 1:
        return "down"
    raise RuleError("not_in_line", "The tiles must all be in one row or one column.")


def read_run(run: Sequence[LaidTile], direction: Direction, points: LetterPoints) -> NewWord:
    """The word that an unbroken line of tiles spells, with the figures for its sheet."""
    letter_sum = sum(tile.worth(points) for tile in run)
    return NewWord(
        word="".join(tile.letter for tile in run),
        row=run[0].row,
        col=run[0].col,
        direction=direction,
        sum=letter_sum,
        blanks=sum(tile.blank for tile in run),
        points=word_points(letter_sum),
    )
