from itertools import permutations, product
from random import Random

import pytest

from parlour.games.crossword.search.finder import PlayFinder
from parlour.games.crossword.search.slots import find_slots
from parlour.games.crossword.tiles import TODAYS_TILES
from parlour.words.lexicon import EVERYDAY, OBSCURE, WELL_READ, Lexicon, standard_lexicon

LETTERS = "ABDEHOST"


@pytest.fixture(scope="module")
def lexicon():
    words = (word for word in standard_lexicon() if len(word) <= 5 and set(word) <= set(LETTERS))
    return Lexicon.imported("few letters", words)


def all_plays(rows, rack, lexicon, tier):
    finder = PlayFinder(rack, TODAYS_TILES.points, lexicon, tier)
    slots = find_slots(rows, len(rack), finder.bridge)
    families = [each for slot in slots for each in finder.families(slot)]
    assert families == [
        each for slot in find_slots(rows, len(rack)) for each in finder.families(slot)
    ]
    return [(family, play) for family in families for play in finder.plays(family)]


def letters_laid(play):
    return frozenset(((tile.row, tile.col), tile.letter) for tile in play.tiles)


def run_through(board, square, step):
    while (before := (square[0] - step[0], square[1] - step[1])) in board:
        square = before
    run = []
    while square in board:
        run.append(square)
        square = square[0] + step[0], square[1] + step[1]
    return tuple(run)


def brute_force(rows, rack, allowed):
    """Try every ordering of the rack from every square. Maps the letters laid to their points."""
    size = len(rows)
    old = {(r, c): rows[r][c] for r, c in product(range(size), repeat=2) if rows[r][c] != "."}
    orderings = {
        tiles
        for count in range(1, len(rack) + 1)
        for chosen in permutations(rack, count)
        for tiles in product(*(LETTERS.lower() if tile == "?" else tile for tile in chosen))
    }
    found = {}
    for row, col, step in product(range(size), range(size), [(0, 1), (1, 0)]):
        ray = [(row + step[0] * n, col + step[1] * n) for n in range(size)]
        free = [square for square in ray if max(square) < size and square not in old]
        for tiles in orderings if (row, col) not in old else ():
            if len(tiles) > len(free):
                continue
            new = dict(zip(free, tiles, strict=False))
            board = old | new
            runs = {run_through(board, square, way) for square in new for way in [(0, 1), (1, 0)]}
            runs = [run for run in runs if len(run) > 1]
            joins = old or {(size // 2, size // 2)}
            words = ["".join(board[square] for square in run) for run in runs]
            if any(square in joins for run in runs for square in run) and all(
                word.upper() in allowed for word in words
            ):
                points = sum(
                    max(sum(TODAYS_TILES.points.get(tile, 0) for tile in word), 1) for word in words
                )
                laid = frozenset((square, tile.upper()) for square, tile in new.items())
                found[laid] = max(points, found.get(laid, 0))
    return found


@pytest.mark.parametrize("tier", [EVERYDAY, WELL_READ, OBSCURE])
@pytest.mark.parametrize("blanks", [0, 1, 2])
def test_the_generator_agrees_with_brute_force_on_a_small_board(lexicon, tier, blanks):
    random, allowed = Random(tier * 10 + blanks), set(lexicon.vocabulary(tier))
    grid, compared = [["."] * 5 for _ in range(5)], 0
    for _ in range(5):
        rows = ["".join(row) for row in grid]
        tiles = 3 if blanks else 5
        rack = ("?" * blanks + random.choice("AEO") + "".join(random.choices(LETTERS, k=4)))[:tiles]
        plays = [play for _, play in all_plays(rows, rack, lexicon, tier)]
        expected = brute_force(rows, rack, allowed)

        assert len(plays) == len(expected)
        assert {letters_laid(play): play.points for play in plays} == expected
        compared += len(plays)
        for tile in random.choice(plays).tiles if plays else ():
            grid[tile.row][tile.col] = tile.letter.lower() if tile.blank else tile.letter
    assert compared > 20


def test_every_word_of_a_family_shows_the_sheet_that_the_family_names():
    rows = [".......", ".......", "...W...", ".ChAMP.", "...X...", ".......", "......."]
    plays = all_plays(rows, "DDEY?KA", standard_lexicon(), EVERYDAY)

    assert len(plays) > 100
    for family, play in plays:
        assert (play.runs[0].sum, sum(map(str.islower, play.text))) == (family.sum, family.blanks)


@pytest.mark.parametrize(("word", "is_made"), [("SHIP", True), ("SHIT", False)])
def test_a_word_that_may_not_be_shown_is_made_neither_along_nor_across(word, is_made):
    across = word[-1] + "Q"
    rows = [".......", ".......", ".......", ".SHI...", ".......", ".......", "......."]
    plays = all_plays(rows, across, Lexicon.imported("tiny", [word, across]), OBSCURE)

    made = {tuple(run.text for run in play.runs) for _, play in plays}

    assert made == ({(word,), (across, word)} if is_made else set())
