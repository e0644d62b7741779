from collections import Counter

from parlour.games.wobble.game import WOBBLE
from tests.support.wobble import AGAIN, START, Chased, Scene, seat

NINE = tuple("ABCDEFGHI")


def rotate_seats(on):
    return {"type": "options", "options": {"rotate_seats": on}}


def test_up_to_forty_people_beyond_the_detectives_are_deputies():
    names = [f"P{number}" for number in range(46)]
    table = Chased(*names)
    assert (table.team, table.view.deputies) == (names[:4], tuple(names[4:44]))


def test_those_who_watch_sit_out_or_have_seen_the_racks_are_not():
    table = Chased(*NINE)
    table.send("E", seat("watcher"))
    table.change("F", sitting_out=True)
    table.change("G", seen_secrets=True)
    assert table.view.deputies == ("H", "I")
    assert table.refusal("G", seat("deputy")).code == "seen_racks"
    table.send("E", seat("deputy"))
    assert table.view.deputies == ("E", "H", "I")


def test_a_mastermind_who_steps_away_cannot_become_one():
    scene = Scene(*NINE)
    scene.send("Mo", seat("house"))
    assert "Mo" not in scene.view.deputies
    assert scene.code("Mo", seat("deputy")) == "seen_racks"


def test_a_detective_can_hand_their_seat_to_the_next_who_is_here():
    table = Chased(*"ABCDEF")
    table.change("E", connected=False)
    table.send("B", seat("deputy"))
    assert table.team == list("ACDF")
    assert Chased().refusal("Ann", seat("deputy")).code == "no_deputies"


def test_one_who_hands_it_over_in_play_goes_to_the_back_of_the_queue():
    table = Chased(*"ABCDEF")
    table.send("A", START)
    table.send("B", seat("deputy"))
    assert table.view.deputies == ("F", "B")


def test_they_share_the_teams_result():
    table = Chased(*NINE)
    table.send("I", seat("watcher"))
    table.play_out()
    placings = WOBBLE.placings(table.state, table.table)
    assert [(each.player, each.won) for each in placings] == [(name, True) for name in NINE[:8]]


class TestRotation:
    def test_over_nine_deals_nine_people_have_four_each(self):
        table, teams = Chased(*NINE), []
        for _ in NINE:
            teams.append(table.team)
            table.play_out()
            table.again()
        assert teams[:3] == [list("ABCD"), list("EFGH"), list("ABCI")]
        assert Counter(name for team in teams for name in team) == dict.fromkeys(NINE, 4)

    def test_with_one_deputy_everyone_takes_a_turn_out(self):
        table, out = Chased(*"ABCDE"), []
        for _ in range(5):
            table.play_out()
            out += table.again().view.deputies
        assert out == list("ABCDE")

    def test_the_host_can_say_not_before_or_after_the_deal(self):
        table = Chased(*NINE)
        table.play_out()
        table.again().send("A", rotate_seats(False))
        assert table.team == list("ABCD")
        table.play_out()
        assert table.again().team == list("ABCD")
        table.send("A", rotate_seats(True))
        assert table.team == list("EFGH")

    def test_a_sleeping_deputy_is_passed_over_and_a_sleeping_detective_goes_first(self):
        table = Chased(*"ABCDEF")
        table.play_out()
        table.change("C", connected=False)
        table.change("E", connected=False)
        assert table.again().team == list("ABDF")

    def test_computer_players_and_the_mastermind_stay(self):
        scene = Scene("A", "B", "C", start=False)
        scene.join("Cog", computer="casual")
        for name in "DEFG":
            scene.join(name)
        scene.send("Mo", START)
        scene.open_with("JAM").send("A", {"type": "guess", "sheet": 1, "word": "JAM"})
        scene.send("Mo", AGAIN)
        assert {player.id for player in scene.view.players} == {"Mo", "Cog", *"DEF"}

    def test_a_game_that_is_called_off_moves_nobody(self):
        table = Chased(*NINE)
        table.send("A", START)
        lobby = WOBBLE.carry_over(table.state)
        table.state = WOBBLE.initial
        table.record(*lobby)
        assert table.team == list("ABCD")
