from tests.support.letters_numbers import READY, START, Studio, answer


def hosted_by_ann(*names, computers=(), **options):
    studio = Studio("Ann", *names, **options)
    studio.change("Ann", sitting_out=True)
    for strength in computers:
        studio.join(strength, computer=strength)
    return studio


def test_a_host_who_sits_out_sets_up_starts_and_moves_on_but_does_not_play():
    studio = hosted_by_ann("Bob")
    studio.send("Ann", {"type": "options", "options": {"seconds": 15}})
    studio.start().deal_letters()
    assert (list(studio.scores), studio.round.picker) == (["Bob"], "Bob")
    assert studio.refusal("Ann", answer("HOUND")).code == "not_playing"
    assert studio.refusal("Ann", READY).code == "not_playing"
    assert studio.reveal().move_on().round.number == 2


def test_they_see_no_answer_early_and_are_not_waited_for():
    studio = hosted_by_ann("Bob").start().deal_letters()
    studio.send("Bob", answer("HOUND"))
    assert b"HOUND" not in studio.seen_by("Ann")
    studio.send("Bob", READY)
    assert b"HOUND" in studio.seen_by("Ann")
    studio.send("Bob", READY)
    assert studio.round.number == 2


def test_one_who_comes_back_in_plays_from_the_next_round():
    studio = hosted_by_ann("Bob").start().deal_letters()
    studio.change("Ann", sitting_out=False)
    assert not studio.player("Ann").playing
    assert studio.reveal().move_on().player("Ann").playing


def test_a_game_with_nobody_seated_does_not_start():
    assert hosted_by_ann().refusal("Ann", START).code == "no_players"


def test_the_host_can_see_out_a_game_that_every_player_has_left():
    studio = hosted_by_ann("Bob").start()
    studio.remove("Bob")
    while studio.phase == "playing":
        studio.wait(30_000)
        studio.move_on()
    assert studio.view.standings == ()


def test_computers_play_for_a_host_who_watches_and_wait_at_each_reveal():
    studio = hosted_by_ann(computers=("perfect", "beginner"), numbers_rounds=1).start()
    while studio.phase == "playing":
        while studio.play_computer():
            pass
        assert studio.round.stage == "reveal"
        studio.move_on()
    assert [line.player for line in studio.view.standings] == ["perfect", "beginner"]


def test_computers_do_not_play_to_an_empty_room():
    studio = hosted_by_ann(computers=("perfect",)).start()
    studio.change("Ann", connected=False)
    studio.wait(60_000)
    assert (studio.play_computer(), studio.round.letters) == (None, "")
