import pytest

from parlour import RuleError
from parlour.games.letters_numbers.rules.entry import Preview
from tests.support.letters_numbers import answer, letters_round, numbers_round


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
