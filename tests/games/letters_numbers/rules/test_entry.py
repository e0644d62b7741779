from contextlib import suppress

import pytest
from msgspec.structs import replace

from parlour import RuleError, evaluate_sum
from parlour.games.letters_numbers.rules.entry import Preview, tidy
from tests.support.letters_numbers import (
    answer,
    buzz,
    conundrum_round,
    letters_round,
    numbers_round,
)


def preview(studio, text):
    drafted = studio.draft("Ann", {"text": text})
    assert not drafted.public
    return drafted.preview


def test_a_sum_is_previewed_with_its_value_and_distance():
    shown = preview(numbers_round(target=503), "100+25, 125x4")
    assert shown == Preview(steps=(125, 500), value=500, distance=3, points=7)


def test_a_faulty_sum_is_previewed_with_its_sound_steps_and_what_is_wrong():
    studio = numbers_round()
    assert preview(studio, "100+25, 125/4") == Preview(
        problem="125 ÷ 4 is not whole.", steps=(125,)
    )
    assert preview(studio, "100+").unfinished


def test_a_preview_speaks_of_the_tiles_and_never_of_the_dictionary():
    studio = letters_round()
    assert preview(studio, "HOUND") == preview(studio, "DNUOH") == Preview(points=5)
    assert preview(studio, "HOOD").problem == "There is only one O."


def test_a_draft_is_refused_once_the_clock_has_run_out():
    with pytest.raises(RuleError, match="Too late"):
        preview(letters_round().reveal(), "HOUND")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" \n", "empty_answer"),
        ("1" * 201, "too_long"),
        ("1" * 9000, "too_long"),
        ("(" * 21, "too_deep"),
    ],
    ids=["empty", "long", "huge", "deep"],
)
def test_an_answer_that_is_empty_or_beyond_the_limits_leaves_the_earlier_one(text, code):
    studio = numbers_round()
    studio.send("Ann", answer("100x7"))
    assert studio.refusal("Ann", answer(text)).code == code
    assert studio.private("Ann").answer == "100x7"


def test_control_characters_are_dropped_from_an_answer_but_its_lines_are_kept():
    studio = numbers_round().reveal(Ann="100\tx 7\u202e\x00\r\n700+25")
    assert (studio.result("Ann").text, studio.scores["Ann"]) == ("100 x 7\n700+25", 10)


def test_no_character_between_two_numbers_runs_them_together():
    totals = set()
    for between in map(chr, [*range(0x3100), *range(0xFE00, 0x10000)]):
        for text in (typed := f"7{between}5", tidy(typed, "numbers")):
            with suppress(RuleError):
                totals.add(evaluate_sum(text, [7, 5, 75]))
    # A sum, a difference, a product, a second step, and a claim that is ignored.
    assert totals == {12, 2, 35, 5, 7}


@pytest.mark.parametrize(("scene", "send"), [(letters_round, answer), (conundrum_round, buzz)])
def test_an_entry_sent_as_time_ran_out_is_void_if_the_clock_had_stopped(scene, send):
    studio = scene()
    last_call = send("HO") | {"if_deadline": studio.round.deadline}
    studio.send("Bob", last_call)
    studio.table = replace(studio.table, stopped_for=4000)
    assert studio.refusal("Ann", last_call).code == "more_time"
    assert [player.answered for player in studio.view.players] == [False, True]
