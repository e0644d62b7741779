from collections import Counter
from random import Random

import pytest

from parlour.games.letters_numbers.puzzles import letters
from tests.support.letters_numbers import READY, Studio, answer, pick


def ask(studio, kind, times):
    for _ in range(times):
        studio.send(studio.round.picker, pick(kind))


@pytest.mark.parametrize(("first", "second"), [("vowel", "consonant"), ("consonant", "vowel")])
def test_the_letters_end_with_three_of_each_and_the_ninth_starts_the_clock(first, second):
    studio = Studio(seconds=45).start()
    ask(studio, first, 6)
    assert studio.round.choices == (second,)
    assert studio.refusal("Ann", pick(first)).message == f"The next pick must be {second}."
    ask(studio, second, 2)
    assert (studio.round.stage, studio.round.deadline) == ("picking", None)
    ask(studio, second, 1)
    assert (studio.round.stage, studio.round.deadline) == ("thinking", studio.now + 45_000)
    assert sum(letter in "AEIOU" for letter in studio.round.letters) == (
        6 if first == "vowel" else 3
    )


@pytest.mark.parametrize(("sound", "size"), [("vowel", 67), ("consonant", 74)])
def test_letters_are_drawn_without_replacement(sound, size):
    drawn, random = "", Random(1)
    for _ in range(size):
        drawn += letters.draw(sound, drawn, random)
    assert Counter(drawn) == letters.PILES[sound]


def test_each_large_number_comes_once_and_the_sixth_tile_brings_the_target():
    studio = Studio(letters_rounds=0).start()
    ask(studio, "large", 4)
    assert sorted(studio.round.numbers) == [25, 50, 75, 100]
    assert studio.refusal("Ann", pick("large")).code == "bad_pick"
    assert studio.round.target is None
    ask(studio, "small", 2)
    assert studio.round.stage == "thinking"
    assert 101 <= studio.round.target <= 999


def test_a_small_number_comes_twice_at_most():
    counts = Counter()
    for seed in range(60):
        studio = Studio(letters_rounds=0, seed=seed).start()
        ask(studio, "small", 6)
        counts |= Counter(studio.round.numbers)
    assert max(counts.values()) == 2
    assert set(counts) == set(range(1, 11))


def test_only_the_picker_picks_and_nothing_else_happens_meanwhile():
    studio = Studio().start()
    assert studio.refusal("Bob", pick("vowel")).code == "not_picker"
    assert studio.refusal("Ann", pick("large")).code == "bad_pick"
    assert studio.refusal("Ann", answer("AT")).code == "wrong_stage"
    assert studio.refusal("Ann", READY).code == "wrong_stage"
    assert studio.finish_pick().refusal("Ann", pick("vowel")).code == "wrong_stage"


def test_the_pick_goes_round_the_connected_players():
    studio = Studio("Ann", "Bob", "Cat", "Dev").start()
    studio.change("Cat", connected=False)
    pickers = []
    for _ in range(5):
        pickers.append(studio.round.picker)
        studio.reveal().move_on()
    assert pickers == ["Ann", "Bob", "Dev", "Ann", "Bob"]


def test_the_table_finishes_a_pick_after_twenty_idle_seconds():
    studio = Studio().start()
    studio.wait(19_000)
    ask(studio, "vowel", 1)
    first = studio.round.letters
    studio.wait(19_999)
    assert studio.round.letters == first
    studio.wait(1)
    assert studio.round.stage == "thinking"
    assert len(studio.round.letters) == 9
    assert studio.round.letters.startswith(first)


def test_the_table_finishes_the_pick_of_a_picker_who_has_gone():
    studio = Studio().start()
    studio.change("Ann", connected=False)
    assert studio.round.stage == "thinking"
