import csv
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour import RuleError, evaluate_sum
from tests.support.letters_numbers import TILES
from tests.support.oracles.exhaustive_sums import totals_by_subset

with Path(__file__).with_name("sums.tsv").open(encoding="utf-8") as file:
    CASES = [tuple(row.values()) for row in csv.DictReader(file, delimiter="\t")]


def refusal(text, tiles=TILES):
    with pytest.raises(RuleError) as refused:
        evaluate_sum(text, tiles)
    return refused.value


@pytest.mark.parametrize(("tiles", "typed", "result"), CASES)
def test_the_table_of_cases(tiles, typed, result):
    tiles = [int(tile) for tile in tiles.split()]
    if result.isdigit():
        assert evaluate_sum(typed, tiles=tiles) == int(result)
    else:
        assert result.removeprefix("refused: ") in refusal(typed, tiles).message.lower()


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("7", 7),
        ("25X4", 100),
        ("25*4", 100),
        ("100:4", 25),
        ("100 – 7", 93),
        ("{[100+25]x(7-5)}", 250),
        ("１００＋２５×（７－５）", 150),
        ("١٠٠ + ٧", 107),
        ("  25 \t x\u00a04 \u200f", 100),
        ("25 ✖\ufe0f 4", 100),
        ("(7+2)(5+4)", 81),
        ("(7+2)4", 36),
        ("100/5(2)", 40),
        ("100-25-5", 70),
        ("100/25/2", 2),
        ("2+5x4", 22),
        ("25x4=", 100),
        ("25x4 = 952", 100),
        ("952 = 25x4", 100),
        ("100 = 952", 100),
        ("25x4=100; 100+100", 200),
        ("100+25\r\n7-5\n125x2,", 250),
        ("100+25=125x4=500", 500),
        ("100 + 7.", 107),
        ("100 + 7 = 107. \u200f", 107),
        ("100+25.\u2028125x4。", 500),
        ("１００ー７．", 93),
    ],
)
def test_a_sum_is_read_as_people_type_it(typed, value):
    assert evaluate_sum(typed, TILES) == value


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("100+9", "There is no 9."),
        ("100+25=126, 126x4", "There is no 126. The step before makes 125."),
        ("100+25, 125+125", "There is only one 125."),
        ("100+25, 125+25", "There is only one 25."),
        ("25x4, 100+100+100", "There are only 2 100s."),
        ("25 4", "Put a sign between 25 and 4."),
        ("-5+100", "Put a number before −."),
        ("100x-5", "Put a number between × and −."),
        ("100+()", "Put a number between ( and )."),
        ("100+5)", "A bracket is closed that was never opened."),
        ("100/2.5", "A sum has whole numbers only, with no point."),
        ("100/２．５", "A sum has whole numbers only, with no point."),
        ("100/2. 5", "A sum has whole numbers only, with no point."),
        ("100x.5", "A sum has whole numbers only, with no point."),
        ("5²", "² is not an operator. Use + − × ÷ and brackets."),
        ("5\x07", r"'\x07' is not an operator. Use + − × ÷ and brackets."),
    ],
)
def test_an_error_names_the_tile_or_the_step(typed, message):
    assert refusal(typed).message == message


def test_every_dash_is_a_minus():
    characters = map(chr, range(sys.maxunicode))
    dashes = [each for each in characters if unicodedata.category(each) == "Pd"]
    assert {evaluate_sum(f"100{dash}7", TILES) for dash in dashes} == {93}


@pytest.mark.parametrize("typed", ["", " = ", "100+", "4(", "(100+5"])
def test_a_sum_that_more_typing_could_mend_is_unfinished(typed):
    assert refusal(typed).code == "unfinished"


def test_an_answer_may_have_200_characters_and_20_levels_and_no_more():
    assert evaluate_sum("7".ljust(200), TILES) == 7
    assert "200" in refusal("7".ljust(201)).message
    assert evaluate_sum("(" * 20 + "7" + ")" * 20, TILES) == 7
    assert "20 levels" in refusal("[" * 21 + "7" + "]" * 21).message
    assert refusal("（" * 200).code == "too_deep"


@pytest.mark.parametrize(
    ("text", "tiles"),
    [(None, TILES), (b"7", TILES), ("7", None), ("7", []), ("7", [7, 0]), ("7", "7"), ("7", [7.0])],
)
def test_bad_arguments_are_refused(text, tiles):
    assert refusal(text, tiles).code in ("bad_sum", "bad_numbers")


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.text(st.characters(), max_size=220))
def test_any_text_gives_a_value_or_a_rule_error(text):
    with suppress(RuleError):
        assert evaluate_sum(text, TILES) > 0


def test_no_jumble_of_keys_reaches_a_total_that_the_tiles_cannot_make():
    possible = set().union(*totals_by_subset(TILES).values())
    keys = [*map(str, (*TILES, 125, 9, 0)), *"+-x/()=, "]
    random, values = Random(1), set()
    for _ in range(20_000):
        with suppress(RuleError):
            values.add(evaluate_sum("".join(random.choices(keys, k=random.randint(1, 9))), TILES))
    assert len(values) > 30
    assert values <= possible
