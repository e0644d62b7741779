from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from parlour import RuleError
from tests.support.letters_numbers import (
    READY,
    START,
    Studio,
    answer,
    buzz,
    letters_round,
    pick,
)

AGAIN = {"type": "again"}
ONE_ROUND = {"letters_rounds": 1, "numbers_rounds": 0, "conundrum": False}


@pytest.mark.parametrize(
    ("options", "initials"),
    [
        ({}, "lnlnlc"),
        ({"letters_rounds": 1, "numbers_rounds": 4}, "lnnnnc"),
        ({"letters_rounds": 5, "numbers_rounds": 1, "conundrum": False}, "lnllll"),
    ],
)
def test_rounds_alternate_until_one_kind_runs_out(options, initials):
    studio, played = Studio("Ann", **options).start(), ""
    while studio.phase == "playing":
        played += studio.round.kind[0]
        studio.reveal().move_on()
    assert played == initials


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"letters_rounds": 5}, "6 at most"),
        ({"numbers_rounds": -1}, "numbers_rounds"),
        ({"seconds": 14}, "seconds"),
        ({"seconds": 121}, "seconds"),
        ({"letters_rounds": 0, "numbers_rounds": 0, "conundrum": False}, "at least one round"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_bad_options_are_refused_with_their_cause(options, cause):
    with pytest.raises(RuleError, match=cause):
        Studio(**options)


def test_only_the_host_sets_up_and_starts_and_only_in_the_lobby():
    studio, change = Studio(), {"type": "options", "options": {"seconds": 15}}
    assert {studio.refusal("Bob", command).code for command in (change, START)} == {"not_host"}
    assert studio.refusal("Ann", READY).code == "wrong_phase"
    studio.send("Ann", change)
    assert studio.start().view.options.seconds == 15
    assert {studio.refusal("Ann", each).code for each in (change, START, AGAIN)} == {"wrong_phase"}


def test_an_answer_can_be_changed_until_the_servers_clock_runs_out():
    studio = letters_round()
    studio.send("Ann", answer("HUNGRY"))
    studio.send("Ann", READY)
    studio.wait(29_999)
    studio.send("Ann", answer("HOUND"))
    studio.now += 1
    assert studio.refusal("Ann", answer("GREYHOUND")).code == "too_late"
    assert studio.reveal().scores["Ann"] == 5


def test_deadlines_are_shown_on_the_wall_clock():
    studio = letters_round()
    studio.table = replace(studio.table, stopped_for=7000)
    assert studio.round.deadline == studio.now + 37_000


def test_answers_do_not_stop_the_clock_but_everyone_being_done_does():
    studio = letters_round()
    studio.send("Ann", answer("HOUND"))
    studio.send("Bob", answer("HOUND"))
    studio.send("Ann", READY)
    studio.send("Ann", {"type": "unready"})
    studio.send("Bob", READY)
    assert studio.round.stage == "thinking"
    studio.send("Ann", READY)
    assert studio.round.stage == "reveal"


def test_a_player_who_drops_keeps_what_they_sent_and_holds_nobody_up():
    studio = letters_round("Ann", "Bob", "Cat")
    studio.send("Bob", answer("HOUND"))
    studio.send("Ann", READY)
    studio.change("Bob", connected=False)
    studio.change("Cat", connected=False)
    assert studio.scores == {"Ann": 0, "Bob": 5, "Cat": 0}


def test_the_reveal_moves_on_when_all_are_ready_or_at_the_hosts_word():
    studio = letters_round().reveal()
    studio.send("Ann", READY | {"wait": True})
    studio.wait(600_000)
    assert studio.round.number == 1
    studio.send("Bob", READY)
    assert studio.round.number == 2
    studio.reveal().send("Bob", READY)
    assert studio.round.number == 2
    assert studio.move_on().round.number == 3


@pytest.mark.parametrize(("picked", "stage"), [(False, "picking"), (True, "reveal")])
def test_a_game_with_nobody_connected_waits(picked, stage):
    studio = Studio("Ann")
    studio.join("Bot", computer="perfect")
    studio.start()
    if picked:
        studio.finish_pick()
    studio.change("Ann", connected=False)
    studio.wait(3_600_000)
    assert studio.play_computer() is None
    assert (studio.round.number, studio.round.stage) == (1, stage)


def test_a_late_arrival_plays_from_the_next_round_on_zero():
    studio = letters_round("Ann")
    studio.join("Bob")
    assert studio.refusal("Bob", answer("HOUND")).code == "not_playing"
    studio.send("Ann", READY)
    assert [result.player for result in studio.round.results] == ["Ann"]
    studio.move_on()
    assert (studio.player("Bob").playing, studio.player("Bob").score) == (True, 0)


def test_the_forty_first_watches_until_a_seat_is_free():
    studio = letters_round(*(f"P{number}" for number in range(41)))
    assert "P40" not in studio.scores
    assert studio.refusal("P40", answer("HOUND")).code == "not_playing"
    studio.send("P5", answer("HOUND"))
    studio.remove("P5")
    assert "P40" in studio.scores
    assert b'"P5"' not in studio.reveal().seen_by()


def test_the_leaderboard_has_shared_ranks_round_scores_and_shares_of_the_maximum():
    studio = letters_round("Ann", "Bob", "Cat", letters_rounds=1, numbers_rounds=1, conundrum=False)
    studio.reveal(Ann="GO", Bob="HOUND", Cat="ROUND").join("Dev")
    studio.move_on().deal_numbers().reveal(Dev="100x7+25").join("Eve")
    lines = [(s.player, s.rank, s.rounds, s.share) for s in studio.move_on().view.standings]
    assert lines == [
        ("Dev", 1, (None, 10), 100),
        ("Bob", 2, (5, 0), 18),
        ("Cat", 2, (5, 0), 18),
        ("Ann", 4, (2, 0), 7),
    ]


def test_playing_again_keeps_the_group_and_the_options_and_clears_the_scores():
    studio = letters_round(**ONE_ROUND).reveal(Bob="HOUND").move_on()
    assert studio.refusal("Bob", AGAIN).code == "not_host"
    studio.send("Ann", AGAIN)
    assert studio.seen_by("Bob") == Studio(**ONE_ROUND).seen_by("Bob")


@pytest.mark.parametrize("seed", range(12))
def test_a_disorderly_game_ends_and_its_stored_log_folds_to_the_live_state(seed):
    random = Random(seed)
    studio = Studio("Ann", "Bob", "Cat", seed=seed, tv_rules=seed % 4 == 0)
    studio.join("Bot", computer="expert")
    studio.start()
    commands = [READY, {"type": "unready"}, answer("TEA"), answer("2x5"), buzz("NO")]
    commands += map(pick, ("vowel", "consonant", "large", "small"))
    for step in range(5000):
        if studio.phase == "over":
            break
        player = random.choice(studio.table.members).id
        match random.randrange(12):
            case 0:
                studio.wait(random.randrange(15_000))
            case 1 if player != "Bot":
                studio.change(player, connected=random.random() < 0.7)
            case 2:
                studio.play_computer()
            case 3 if player not in ("Ann", "Bot"):
                studio.remove(player)
                studio.join(f"Guest {step}")
            case _:
                with suppress(RuleError):
                    studio.send(player, random.choice(commands))
        assert studio.seen_by(player)
    assert studio.phase == "over"
    assert studio.replayed() == studio.state
