from itertools import product

import pytest

from parlour.games.wobble.options import Options
from parlour.games.wobble.presets import even_match, lean


@pytest.mark.parametrize("detectives", range(5))
def test_an_even_match_keeps_auto_guesses_and_everyday_words_and_is_hard(detectives):
    options = even_match(detectives)

    assert (options.guesses, options.vocabulary) == ("auto", "everyday")
    assert lean(options, detectives).side == "mastermind"


def test_the_house_rules_are_fair_to_two_and_kind_to_three():
    assert lean(Options(), 2).side is None
    assert lean(Options(), 3).side == "detectives"


@pytest.mark.parametrize(("guesses", "words"), list(product([1, 2, 3], [1, 2, "per-guess"])))
def test_a_higher_target_never_leans_further_towards_the_mastermind(guesses, words):
    sides = [
        lean(Options(guesses=guesses, words=words, target=target), 2).side
        for target in (20, 50, 150)
    ]

    assert sides == sorted(sides, key=["mastermind", None, "detectives"].index)


def test_the_lobby_says_whom_powers_help():
    assert "Powers" not in lean(Options(), 1).text
    assert "help to the mastermind" in lean(Options(powers=True), 1).text
    assert "help to a team" in lean(Options(powers=True), 4).text
