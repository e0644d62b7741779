"""The words that the house hides."""

import pytest

from parlour.games.manhunt.game import MANHUNT
from parlour.words.facts import facts_about
from parlour.words.lexicon import COMMON, Lexicon
from tests.support.manhunt import crack, hunt, miss
from tests.support.match import Match


def pass_to_the_end(match):
    while match.phase == "playing":
        for player in "Ann", "Bo":
            match.send(player, {"type": "pass"})
    return [sheet.word for sheet in match.state.crossword.sheets]


def test_each_round_has_one_word_worth_guessing_and_none_comes_twice_in_a_room():
    match, words = hunt(rounds=10), []
    for _ in range(20):
        words += pass_to_the_end(match)
        assert all(5 <= sheet.points <= 9 for sheet in match.state.crossword.sheets)
        match.send("Ann", {"type": "again"})
        match.send("Ann", {"type": "start"})
    assert len(set(words)) == len(words) == 200
    assert all(4 <= len(word) <= 6 and match.lexicon.tier(word) == COMMON for word in words)
    assert all(map(match.lexicon.is_showable, words))
    assert sum(facts is not None and facts.form != "base" for facts in map(facts_about, words)) < 4


@pytest.mark.parametrize("seed", range(3))
def test_the_words_do_not_depend_on_the_guesses(seed):
    played = hunt(seed=seed, head_start=50)
    for _ in range(4):
        crack(played, "Ann")
        miss(played, "Bo", 4) if played.view.round % 2 else played.send("Bo", {"type": "pass"})
    assert pass_to_the_end(played) == pass_to_the_end(hunt(seed=seed, head_start=50))


def test_a_dictionary_that_runs_out_repeats_old_words_and_still_ends():
    match = Match(MANHUNT, Lexicon("Tiny", [["FLOW"], (), (), ()]), "Ann", "Bo")
    for _ in range(2):
        match.send("Ann", {"type": "start"})
        assert pass_to_the_end(match) == ["FLOW"]
        match.send("Ann", {"type": "again"})
