from collections import Counter

from parlour.games.crossword.tiles import TODAYS_TILES

TILES, POINTS = TODAYS_TILES.supply.tiles, TODAYS_TILES.points


def test_a_hundred_tiles_hold_every_letter_and_two_blanks():
    letters = Counter(tile.letter for tile in TILES)
    assert (len(TILES), len(letters), letters["?"], letters["E"]) == (100, 27, 2, 11)


def test_forty_eight_tiles_carry_evidence():
    evidence = Counter(tile.evidence for tile in TILES)
    assert evidence == {"bomb": 12, "blackmail": 12, "poison": 12, "money": 12, None: 52}


def test_points_come_from_the_awkward_letters():
    assert {letter for letter in POINTS if not POINTS[letter]} == set("AEIOUNRST?")
    assert sum(POINTS[tile.letter] for tile in TILES) == 116
