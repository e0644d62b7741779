from itertools import product

import msgspec
import pytest

from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.model.events import Ended
from parlour.games.wobble.model.options import Options
from parlour.games.wobble.rules.presets import even_match
from parlour.games.wobble.views.lobby import lean
from parlour.words.lexicon import standard_lexicon
from tests.support.match import Match
from tests.support.wobble import AGAIN, START, seat


@pytest.mark.parametrize("detectives", range(5))
def test_an_even_match_keeps_auto_guesses_and_everyday_words_and_is_hard(detectives):
    options = even_match(detectives)

    assert (options.guesses, options.vocabulary) == ("auto", "everyday")
    assert lean(options, detectives).side == "mastermind"


def test_switching_powers_keeps_an_even_match_even_and_leaves_other_options_alone():
    match = Match(WOBBLE, standard_lexicon(), *"ABCD", **msgspec.to_builtins(even_match(4)))

    def change(**options):
        match.send("A", {"type": "options", "options": options})
        return match.view.options

    assert change(powers=True) == even_match(4, powers=True)
    assert match.view.options.target != even_match(4).target
    assert [preset.id for preset in match.view.lobby.presets if preset.chosen] == ["even"]
    assert change(powers=False) == even_match(4)
    change(target=80)
    assert change(powers=True).target == 80


class TestAnEvenMatchChosenAlone:
    @pytest.fixture
    def match(self):
        match = Match(WOBBLE, standard_lexicon(), "A")
        match.send("A", {"type": "options", "options": even_match(1)})
        return match

    def test_it_follows_the_table_as_people_come_and_go(self, match):
        match.join("B")
        match.join("C")
        assert match.view.options == even_match(3) != even_match(2)
        match.send("C", seat("watcher"))
        assert match.view.options == even_match(2)

    def test_it_stops_once_the_host_changes_an_option(self, match):
        match.send("A", {"type": "options", "options": {"board": 13}})
        chosen = match.view.options
        match.join("B")
        match.join("C")
        assert match.view.options == chosen

    def test_it_is_fixed_for_a_game_and_follows_again_in_the_next_lobby(self, match):
        match.send("A", START)
        match.join("B")
        match.join("C")
        assert match.view.options == even_match(1)
        match.record(Ended(winner="mastermind", ending="escaped"))
        match.send("A", AGAIN)
        assert match.view.options == even_match(3)


def test_the_house_rules_are_fair_to_two_and_kind_to_three():
    assert lean(Options(), 2).side is None
    assert lean(Options(), 3).side == "detectives"


@pytest.mark.parametrize(("guesses", "words"), list(product([1, 2, 3], [1, 2, 4, "per-guess"])))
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
