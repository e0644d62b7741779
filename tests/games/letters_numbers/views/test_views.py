import pytest

from parlour.games.letters_numbers.model.events import ConundrumDealt
from tests.support.letters_numbers import (
    answer,
    buzz,
    conundrum_round,
    letters_round,
    numbers_round,
)


@pytest.mark.parametrize(
    ("scene", "one", "other"),
    [
        (letters_round, answer("GREYHOUND"), answer("ZZ")),
        (numbers_round, answer("100x7+25"), answer("7/2")),
        (conundrum_round, buzz("WRONG"), buzz("MISTAKEN")),
    ],
)
def test_rivals_see_that_a_player_has_answered_and_never_what(scene, one, other):
    first, second = scene(), scene()
    first.send("Ann", one)
    second.send("Ann", other)
    assert first.player("Ann").answered
    assert first.seen_by("Bob") == second.seen_by("Bob")
    assert first.seen_by() == second.seen_by()
    assert first.private("Ann").answer == one["text"]


def test_changing_an_answer_shows_rivals_nothing():
    studio = letters_round()
    studio.send("Ann", answer("GO"))
    before = studio.seen_by("Bob")
    studio.wait(1000)
    studio.send("Ann", answer("GREYHOUND"))
    assert studio.seen_by("Bob") == before


def test_not_even_its_author_learns_whether_an_answer_is_a_word():
    real, false = letters_round(), letters_round()
    real.send("Ann", answer("HOUND"))
    false.send("Ann", answer("DNUOH"))
    assert real.seen_by("Ann").replace(b"HOUND", b"DNUOH") == false.seen_by("Ann")


def test_no_view_depends_on_the_conundrums_solution_before_the_reveal():
    studio = conundrum_round()
    before = studio.seen_by("Ann")
    studio.record(ConundrumDealt("DIFFERENT", studio.round.scramble))
    assert studio.seen_by("Ann") == before
    assert b"DIFFERENT" in studio.reveal().seen_by()


def test_a_seat_taken_back_by_name_is_not_shown_the_earlier_answer_which_still_counts():
    studio = letters_round()
    for name in ("Ann", "Bob"):
        studio.send(name, answer("HOUND"))
        studio.change(name, reclaimed_at=studio.now)
        assert b"HOUND" not in studio.seen_by(name)
    studio.wait(1)
    studio.send("Bob", answer("HUNGRY"))
    assert studio.private("Bob").answer == "HUNGRY"
    assert studio.reveal().scores == {"Ann": 5, "Bob": 6}
