from collections import Counter

from parlour.games.letters_numbers.model.strengths import STRENGTHS
from tests.support.letters_numbers import READY, Studio


def with_computers(*strengths, **options):
    studio = Studio("Ann", **options)
    for strength in strengths:
        studio.join(strength, computer=strength)
    return studio.start()


def test_stronger_computers_score_more_and_the_strongest_is_perfect():
    totals = Counter()
    for seed in range(6):
        studio = with_computers(*STRENGTHS, seed=seed, conundrum=False)
        while studio.phase == "playing":
            if studio.round.picker == "Ann":
                studio.finish_pick()
            while studio.play_computer():
                pass
            studio.reveal()
            assert all(studio.result(name).text for name in STRENGTHS)
            assert studio.result("perfect").points == studio.round.maximum
            studio.move_on()
        totals.update(studio.scores)
    assert 0 < totals["beginner"] < totals["casual"] < totals["expert"] < totals["perfect"]


def test_a_computer_answers_at_a_human_pace():
    studio = with_computers("perfect").finish_pick()
    started = studio.now
    assert studio.play_computer() == "perfect"
    assert 5000 < studio.now - started < 30_000
    assert studio.round.stage == "thinking"


def test_a_computer_answers_at_once_when_the_people_are_done_and_does_not_hold_up_the_reveal():
    studio = with_computers("beginner").deal_letters()
    started = studio.now
    studio.send("Ann", READY)
    studio.play_computer()
    assert (studio.round.stage, studio.now) == ("reveal", started)
    assert studio.scores["beginner"] > 0
    studio.send("Ann", READY | {"wait": True})
    assert studio.round.number == 2


def test_a_computer_picks_a_tile_at_a_time_when_it_is_its_turn():
    studio = with_computers("casual").reveal().move_on()
    for count in range(1, 7):
        assert studio.play_computer() == "casual"
        assert len(studio.round.numbers) == count


def test_a_weak_computer_sometimes_solves_the_conundrum_and_otherwise_gives_up():
    scores = set()
    for seed in range(20):
        studio = with_computers("casual", seed=seed, letters_rounds=0, numbers_rounds=0)
        studio.play_computer()
        assert studio.play_computer() is None
        scores.add(studio.scores["casual"])
    assert scores == {0, 10}
