"""In these drawings, upper case is already on the board and lower case is being laid."""

import pytest

from parlour.errors import RuleError
from parlour.games.crossword.board import Board, LaidTile
from parlour.games.crossword.rules.plays import words_made
from parlour.games.crossword.tiles import TODAYS_TILES
from tests.support.wobble import drawn

WORDS = {"CAT", "CATS", "AT", "AX", "TO", "OX", "SO", "SCAT", "SCATS", "EAT", "TEA"}


def made(drawing):
    tiles = [(LaidTile(*at, each.upper()), each.islower()) for at, each in drawn(drawing).items()]
    board = Board(5).holding(tile for tile, new in tiles if not new)
    words = words_made(board, [tile for tile, new in tiles if new], TODAYS_TILES.points, WORDS)
    return [(word.word, word.row, word.col, word.direction) for word in words]


def test_the_first_word_covers_the_middle():
    assert made("""
        .....
        .....
        cat..
    """) == [("CAT", 2, 0, "across")]


def test_a_word_may_run_through_a_tile():
    assert made("""
        .....
        ..e..
        .CAT.
        ..t..
    """) == [("EAT", 1, 2, "down")]


def test_a_word_may_be_lengthened_at_both_ends():
    assert made("""
        .....
        .....
        sCATs
    """) == [("SCATS", 2, 0, "across")]


def test_a_parallel_play_makes_a_word_at_every_touch():
    assert made("""
        .....
        .....
        .CAT.
        ..to.
    """) == [("TO", 3, 2, "across"), ("AT", 2, 2, "down"), ("TO", 2, 3, "down")]


def test_one_tile_may_make_a_word_down():
    assert made("""
        .....
        .....
        .CAT.
        ..x..
    """) == [("AX", 2, 2, "down")]


@pytest.mark.parametrize(
    ("drawing", "code"),
    [
        (".....", "no_tiles"),
        ("cat..", "not_on_middle"),
        ("..... ..... ..a..", "too_short"),
        ("..... ..... ..a.. ...t.", "not_in_line"),
        ("..... ..... c.at.", "gap"),
        ("..... ..... ..a.t", "gap"),
        ("..... ..... ..scats", "off_board"),
        ("so... ..... .CAT.", "not_connected"),
        ("..... a.... .CAT.", "not_connected"),
    ],
)
def test_a_misplaced_play_is_refused_with_its_cause(drawing, code):
    with pytest.raises(RuleError) as refused:
        made(drawing)
    assert refused.value.code == code


def test_a_refusal_names_the_cross_word_at_fault():
    with pytest.raises(RuleError, match="AS is not in the dictionary"):
        made("""
            .....
            .....
            .CAT.
            ..so.
        """)


@pytest.mark.parametrize("squares", [[(2, 2), (2, 3)], [(2, 3), (2, 3)]])
def test_a_square_holds_one_tile(squares):
    board = Board(5).holding([LaidTile(2, 2, "A")])
    with pytest.raises(RuleError, match="only one tile"):
        words_made(
            board, [LaidTile(*square, "T") for square in squares], TODAYS_TILES.points, WORDS
        )
