import pytest

from parlour.games.crossword.town import DISTRICT_NAMES, TODAYS_TOWN, districts


@pytest.mark.parametrize("size", [11, 13, 15])
def test_every_board_has_all_twelve_districts_and_one_middle_square(size):
    town = districts(TODAYS_TOWN, size)
    assert [len(row) for row in town] == [size] * size
    assert set("".join(town)) == {*DISTRICT_NAMES, "*"}
    assert "".join(town).count("*") == 1
    assert town[size // 2][size // 2] == "*"


def test_larger_boards_stretch_the_map_rounding_halves_away_from_the_middle():
    assert districts(TODAYS_TOWN, 11)[3] == "SSPPPNNNHEE"
    assert districts(TODAYS_TOWN, 13)[4] == "SSPPPPNNNHHEE"
    assert districts(TODAYS_TOWN, 15)[4] == "SSSPPPPNNNNHEEE"
