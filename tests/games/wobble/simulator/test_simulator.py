from unittest.mock import call, patch

import pytest

from parlour.games.wobble.model.commands import OpenCasebook, SwitchRacks
from parlour.games.wobble.model.options import Options
from parlour.games.wobble.rules.presets import even_match
from parlour.games.wobble.simulator.games import Outcome, Setup, Sitting, play_table
from parlour.games.wobble.simulator.summary import RoundCount, WinRate, summarise
from parlour.words.lexicon import Lexicon, standard_lexicon


def play(setup, games, seed=0):
    return [play_table(setup, seed, number, standard_lexicon())[0] for number in games]


def test_a_game_depends_on_its_seed_and_number_and_not_on_the_games_before_it():
    setup = Setup(options=Options(powers=True), team="casual")
    forwards = play(setup, range(8))

    assert play(setup, reversed(range(8))) == forwards[::-1]
    assert play(setup, range(8), seed=1) != forwards


def test_the_sharp_team_beats_the_house_rules_and_the_casual_one_has_a_fight():
    assert summarise(play(Setup(team="sharp"), range(40))).detective_wins >= 38
    assert 8 <= summarise(play(Setup(team="casual"), range(40))).detective_wins <= 32


def test_an_even_match_is_won_by_both_sides():
    outcomes = play(Setup(options=even_match(2)), range(16))

    assert {outcome.winner for outcome in outcomes} == {"mastermind", "detectives"}


@pytest.mark.parametrize("team", ["sharp", "casual"])
def test_no_command_is_refused_whatever_cards_are_dealt(team):
    setup = Setup(options=Options(powers=True, words="per-guess"), detectives=4, team=team)
    cards = summarise(play(setup, range(24))).cards

    assert len(cards) == 11
    assert "spider_queen" not in cards


def test_the_spider_queen_is_played_from_either_rack():
    setup = Setup(
        options=Options(powers=True, head_start=60, target=120), team="keen", spider_queen=True
    )
    sitting = Sitting(setup, "1", standard_lexicon())
    with patch.object(sitting, "send", wraps=sitting.send) as send:
        assert "spider_queen" in sitting.play_game().cards

    assert call("queen", SwitchRacks()) in send.mock_calls


@pytest.mark.parametrize(
    ("team", "experience", "levels"),
    [("novice", "experts", range(32)), ("keen", "beginners", range(50, 85))],
)
def test_the_casebook_finds_a_tables_level_whatever_it_says(team, experience, levels):
    sitting = Sitting(Setup(team=team), "1", standard_lexicon())
    sitting.send(sitting.host, OpenCasebook(experience))
    sheets = summarise([sitting.play_game() for _ in range(6)]).sheets

    assert int(sitting.state.standing.level) in levels
    assert (sheets.nested, sheets.repeated) == (0, 0)
    assert sheets.short < 0.15 * sheets.all


def test_the_house_rules_have_the_sheets_that_the_casebook_avoids():
    sitting = Sitting(Setup(team="novice"), "1", standard_lexicon())
    sheets = summarise([sitting.play_game() for _ in range(12)]).sheets

    assert min(sheets.nested, sheets.repeated) > 0
    assert sheets.short > 0.15 * sheets.all


def test_a_game_ends_even_if_the_house_can_never_play():
    (outcome,) = play_table(Setup(), 0, 0, Lexicon.imported("one", ["UNPLAYABLE"]))

    assert outcome == Outcome("detectives", 2)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.883, 1))],
)
def test_intervals_are_wilsons(wins, games, interval):
    assert WinRate.of(wins, games).interval == interval


def test_a_summary_counts_wins_rounds_and_cards():
    summary = summarise(
        [
            Outcome("detectives", 1, ("wordsmith", "doctor_quill")),
            Outcome("mastermind", 3, ("wordsmith",)),
            Outcome("detectives", 3, ("doctor_dee",)),
        ]
    )

    assert (summary.games, summary.detective_wins, summary.median_rounds) == (3, 2, 3)
    assert summary.rounds == (RoundCount(1, 1, 0), RoundCount(2, 0, 0), RoundCount(3, 1, 1))
    assert summary.cards["wordsmith"] == WinRate.of(1, 2)
