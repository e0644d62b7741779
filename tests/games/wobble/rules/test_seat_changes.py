import pytest
from msgspec.structs import replace

from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.rules.advance import PATIENCE
from tests.support.match import Match
from tests.support.wobble import AGAIN, ANY_WORD, PASS, START, Scene, guess, lay, seat

FOUR = ("Ann", "Bob", "Cy", "Di")


def roles(match):
    return {each.id: "waiting" if each.waiting else each.role for each in match.view.players}


def guardians(match, player):
    return WOBBLE.guardians(match.state, match.table, player)


class TestInTheLobby:
    def test_players_join_as_detectives_against_the_house_and_a_fifth_watches(self):
        match = Match(WOBBLE, ANY_WORD, *FOUR, "Mo")
        assert roles(match) == dict.fromkeys(FOUR, "detective")
        assert match.view.chair.holder == "house"
        assert match.refusal("Mo", seat("detective")).code == "table_full"

    def test_a_watcher_can_take_the_chair_and_nobody_else_then_can(self):
        match = Match(WOBBLE, ANY_WORD, *FOUR, "Mo")
        match.send("Mo", seat("mastermind"))
        assert roles(match)["Mo"] == "mastermind"
        assert match.refusal("Ann", seat("mastermind")).code == "chair_taken"

    @pytest.mark.parametrize(
        ("role", "becomes"), [("detective", "detective"), ("house", "detective"), ("watcher", None)]
    )
    def test_leaving_the_chair_returns_it_to_the_house(self, role, becomes):
        scene = Scene(start=False)
        scene.send("Mo", seat(role))
        assert (scene.view.chair.holder, roles(scene).get("Mo")) == ("house", becomes)

    def test_a_freed_seat_goes_to_someone_left_out_but_not_to_one_who_chose_to_watch(self):
        match = Match(WOBBLE, ANY_WORD, *FOUR, "Mo")
        match.send("Ann", seat("watcher"))
        match.remove("Bob")
        assert set(roles(match)) == {"Cy", "Di", "Mo"}
        assert match.view.lobby.free_seats == 1

    def test_asking_for_ones_own_seat_changes_nothing(self):
        scene = Scene(start=False)
        assert scene.send("Mo", seat("mastermind")) == scene.send("Ann", seat("detective")) == []

    def test_starting_needs_the_host_and_a_connected_detective(self):
        scene = Scene(start=False)
        assert scene.code("Ann", START) == "not_host"
        scene.change("Ann", connected=False)
        assert not scene.view.lobby.can_start
        assert scene.code("Mo", START) == "no_detectives"


class TestLateArrivals:
    def test_they_play_from_the_next_round(self):
        scene = Scene("Ann", "Bob").open_with("CAT")
        scene.join("Cy")
        assert (roles(scene)["Cy"], scene.view.guesses_left) == ("waiting", 2)
        assert scene.code("Cy", guess(1, "DOG")) == "next_round"
        scene.send("Ann", PASS)
        assert (roles(scene)["Cy"], scene.view.guesses_per_round) == ("detective", 3)

    def test_they_play_at_once_if_nobody_else_could_finish_the_round(self):
        scene = Scene().open_with("CAT")
        scene.change("Ann", connected=False)
        scene.join("Bob")
        scene.send("Bob", guess(1, "DOG"))
        assert scene.view.guesses_left == 1

    def test_they_watch_a_full_table_and_cannot_move(self):
        scene = Scene(*FOUR).open_with("CAT")
        scene.join("Ed")
        assert "Ed" not in roles(scene)
        assert scene.code("Ed", guess(1, "DOG")) == scene.code("Ed", PASS) == "not_detective"


class TestTheChairMidGame:
    @pytest.mark.parametrize("role", ["house", "watcher"])
    def test_the_house_plays_the_same_racks_until_the_chair_is_taken_back(self, role):
        scene = Scene()
        racks = scene.private("Mo").racks
        scene.send("Mo", seat(role))
        assert (scene.view.chair.holder, scene.view.chair.owner) == ("house", "Mo")
        assert ("Mo" in roles(scene), scene.private("Mo")) == (False, None)
        assert scene.private("house").racks == racks
        scene.send("Mo", seat("mastermind"))
        assert scene.private("Mo").racks == racks
        assert scene.kinds() == ["stepped_away", "returned"]

    def test_whoever_has_seen_the_racks_cannot_turn_detective_until_the_next_game(self):
        scene = Scene().open_with("CAT")
        assert scene.code("Mo", seat("detective")) == "seen_racks"
        scene.send("Mo", seat("house"))
        assert scene.code("Mo", seat("detective")) == "seen_racks"
        assert scene.code("Mo", guess(1, "CAT")) == "not_detective"
        scene.send("Ann", guess(1, "CAT"))
        scene.send("Mo", AGAIN)
        assert roles(scene) == {"Mo": "detective", "Ann": "detective"}

    def test_nobody_else_can_take_it_from_the_house(self):
        scene = Scene()
        scene.send("Mo", seat("house"))
        assert scene.code("Ann", seat("mastermind")) == "already_started"

    def test_a_detective_can_replace_a_disconnected_mastermind(self):
        scene = Scene()
        assert scene.code("Ann", seat("house")) == "not_replaceable"
        scene.change("Mo", connected=False)
        assert scene.view.chair.replaceable
        scene.send("Ann", seat("house"))
        assert (scene.view.chair.holder, scene.kinds()) == ("house", ["replaced"])

    def test_a_detective_can_replace_one_who_sits_on_a_turn_for_three_minutes(self):
        scene = Scene()
        scene.wait(PATIENCE - 1)
        assert scene.code("Ann", seat("house")) == "not_replaceable"
        scene.wait(1)
        scene.send("Ann", seat("house"))
        assert scene.code("Mo", lay("CAT")) == "not_mastermind"

    def test_the_view_says_when_that_will_be_by_the_wall_clock(self):
        scene = Scene()
        scene.table = replace(scene.table, stopped_for=500)
        assert scene.view.chair.replaceable_at == scene.now + PATIENCE + 500
        scene.open_with("CAT")
        assert scene.view.chair.replaceable_at is None

    def test_a_word_starts_the_three_minutes_again(self):
        scene = Scene()
        scene.wait(PATIENCE)
        scene.play("CAT")
        scene.wait(PATIENCE - 1)
        assert not scene.view.chair.replaceable

    def test_time_with_no_detective_is_not_held_against_the_mastermind(self):
        scene = Scene()
        scene.change("Ann", connected=False)
        scene.wait(2 * PATIENCE)
        scene.change("Ann", connected=True)
        assert not scene.view.chair.replaceable

    def test_a_watcher_cannot_replace_anyone(self):
        scene = Scene("Ann", "Bob")
        scene.send("Bob", seat("watcher"))
        scene.change("Mo", connected=False)
        assert scene.code("Bob", seat("house")) == "not_detective"

    def test_a_removed_masterminds_racks_go_to_the_house(self):
        scene = Scene()
        scene.remove("Mo")
        assert (scene.view.chair.holder, scene.view.chair.owner) == ("house", None)
        assert scene.play_computer() == "house"


def test_connected_people_guard_the_seat_of_whoever_has_seen_the_racks():
    scene = Scene("Ann", "Bob")
    scene.join("Robot", computer="casual")
    scene.change("Bob", connected=False)
    assert (guardians(scene, "Mo"), guardians(scene, "Ann")) == (["Ann"], None)
    scene.send("Mo", seat("house"))
    assert guardians(scene, "Mo") == ["Ann"]
