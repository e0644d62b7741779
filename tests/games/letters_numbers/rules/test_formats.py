"""The rounds, who scores and the clock; whole selections, and tiles that are typed in."""

import pytest

from parlour.millis import MINUTE, SECOND
from tests.support.letters_numbers import READY, Studio, buzz, letters_round, pick

CALL_TIME = {"type": "call_time"}


def options(**changes):
    return {"type": "options", "options": changes}


def select(kind, count):
    return {"type": "select", "kind": kind, "count": count}


def typed(**fields):
    return {"type": "set_tiles", **fields}


def initials(studio):
    return "".join(kind[0] for kind in studio.view.plan).upper()


def test_the_original_is_the_default_and_the_first_preset():
    studio = Studio()
    presets = [each.rounds for each in studio.view.formats]
    assert presets == [initials(studio), "LLLNLLLNC", initials(Studio(tv_rules=True))]
    assert (studio.view.scoring, studio.view.teams) == ("everyone", ())


def test_any_twenty_rounds_are_played_in_their_order():
    studio, played = Studio(rounds="c c n l " * 5).start(), ""
    while studio.round:
        played += studio.round.kind[0]
        studio.reveal().move_on()
    assert played == "ccnl" * 5


def test_the_latest_choice_of_rounds_is_the_one_that_counts():
    studio = Studio(rounds="NN")
    studio.send("Ann", options(tv_rules=True))
    assert len(studio.view.plan) == 15
    studio.send("Ann", options(rounds="LC", scoring="everyone"))
    assert (initials(studio), studio.view.scoring) == ("LC", "everyone")
    studio.send("Ann", options(tv_rules=False, letters_rounds=1))
    assert initials(studio) == "LNNC"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rounds": "LLX"}, "'X' is no kind of round"),
        ({"rounds": " "}, "at least one round"),
        ({"rounds": "L" * 21}, "21 rounds, and a game has 20 at most"),
        ({"seconds": 121}, "15 to 120, or 0"),
        ({"scoring": "nobody"}, "scoring"),
        ({"teams": 1}, "2 to 10, or 0"),
    ],
)
def test_a_bad_format_is_refused_with_its_cause(changes, cause):
    assert cause in Studio().refusal("Ann", options(**changes)).message


def test_who_scores_is_apart_from_the_rounds():
    studio = letters_round(scoring="best").reveal(Ann="HOUND", Bob="GREY")
    assert (studio.scores, initials(studio)) == ({"Ann": 5, "Bob": 0}, "LNLNLC")


def test_with_no_clock_a_round_lasts_until_time_is_called():
    studio = letters_round(seconds=0)
    studio.wait(60 * MINUTE)
    studio.send("Ann", CALL_TIME)
    studio.wait(15 * SECOND - 1)
    assert studio.round.stage == "thinking"
    studio.wait(1)
    assert studio.round.stage == "reveal"


def test_a_player_may_call_time_once_they_and_half_the_table_are_done():
    studio = letters_round("Ann", "Bob", "Cat", seconds=0)
    assert "your own answer" in studio.refusal("Bob", CALL_TIME).message
    studio.send("Bob", READY)
    assert "still thinking" in studio.refusal("Bob", CALL_TIME).message
    studio.send("Cat", READY)
    studio.send("Bob", CALL_TIME)
    assert studio.refusal("Ann", CALL_TIME).code == "wrong_stage"


@pytest.mark.parametrize("large", range(5))
def test_a_whole_selection_of_numbers_starts_the_clock(large):
    studio = Studio(rounds="N").start()
    studio.send("Ann", select("large", large))
    assert sum(tile > 10 for tile in studio.round.numbers) == large
    assert (len(studio.round.numbers), studio.round.stage) == (6, "thinking")


def test_a_selection_counts_the_tiles_that_are_already_out():
    studio = Studio().start()
    for _ in range(4):
        studio.send("Ann", pick("vowel"))
    assert [each.count for each in studio.round.selections] == [4, 5, 6]
    assert "4 to 6 vowel" in studio.refusal("Ann", select("vowel", 3)).message
    assert "no selection of that kind" in studio.refusal("Ann", select("large", 2)).message
    assert studio.refusal("Bob", select("vowel", 5)).code == "not_picker"
    studio.send("Ann", select("vowel", 5))
    assert sum(letter in "AEIOU" for letter in studio.round.letters) == 5


def test_the_host_types_in_each_kind_of_round_in_their_own_time():
    studio = Studio(rounds="LNC", typed_tiles=True).start()
    studio.wait(10 * MINUTE)
    assert studio.refusal("Bob", typed(letters="GYHDNOEUR")).code == "not_host"
    studio.send("Ann", typed(letters="g y h d n o e u r"))
    studio.reveal(Bob="GREYHOUND").move_on()
    studio.send("Ann", typed(numbers=[100, 25, 7, 5, 4, 2], target=725))
    studio.reveal(Bob="100x7+25").move_on()
    studio.send("Ann", typed(letters="COOLTEACH"))
    studio.send("Bob", buzz("CHOCOLATE"))
    assert studio.scores == {"Ann": 0, "Bob": 38}


@pytest.mark.parametrize(
    ("kind", "fields", "cause"),
    [
        ("L", {"letters": "GYHDNOEU"}, "9 letters, and that is 8"),
        ("L", {"letters": "GYHDNOEU4"}, "'4' is not a letter"),
        ("L", {"letters": "BCDFGHJAE"}, "at least 3 vowels"),
        ("N", {"numbers": [1, 2, 3, 4, 5], "target": 500}, "6 numbers, and that is 5"),
        ("N", {"numbers": [1, 2, 3, 4, 5, 11], "target": 500}, "no 11 tile"),
        ("N", {"numbers": [1, 2, 3, 4, 25, 25], "target": 500}, "only one 25"),
        ("N", {"numbers": [1, 2, 3, 4, 5, 6]}, "from 100 to 999"),
        ("C", {"letters": "CHOCOLATE"}, "Type it scrambled"),
        ("C", {"letters": "QQQAAAZZZ"}, "no nine-letter word"),
    ],
)
def test_bad_tiles_are_refused_with_their_cause(kind, fields, cause):
    studio = Studio(rounds=kind, typed_tiles=True).start()
    assert cause in studio.refusal("Ann", typed(**fields)).message


def test_tiles_cannot_be_typed_into_a_game_that_draws_them():
    refusal = Studio().start().refusal("Ann", typed(letters="GYHDNOEUR"))
    assert refusal.code == "tiles_are_drawn"
