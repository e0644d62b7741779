import pytest

from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.rules.taking_turns import GO_LASTS
from tests.support.wobble import PASS, START, Scene, guess, seat, tip

MISSES = ("PLUMB", "CRONY", "VIXEN", "FJORD", "GLYPH", "QUICK")


@pytest.fixture
def scene():
    return Scene("Ann", "Bo", "Cy", "Di", take_turns=True).open_with("HASTE")


def test_it_is_off_unless_asked_for():
    scene = Scene("Ann", "Bo").open_with("HASTE")
    for word in MISSES[:2]:
        assert scene.view.go is None
        scene.send("Bo", guess(1, word))


def test_the_guesses_go_round_the_team_from_round_to_round(scene):
    holders = []
    for word in MISSES:
        if scene.view.turn == "mastermind":
            assert scene.view.go is None
            scene.send("Mo", PASS)
        holders.append(scene.view.go.player)
        scene.send(holders[-1], guess(1, word))
    assert holders == ["Ann", "Bo", "Cy", "Di", "Ann", "Bo"]


def test_the_others_can_neither_guess_nor_pass_but_can_tip(scene):
    assert {scene.code("Bo", move) for move in (guess(1, "CRANE"), PASS)} == {"not_your_go"}
    scene.send("Bo", tip(1, "CRANE"))
    scene.send("Ann", guess(1, "CRANE"))
    assert scene.view.log[0].tipster == "Bo"


def test_nobody_is_their_own_tipster(scene):
    scene.send("Bo", tip(1, "CRANE"))
    scene.send("Ann", guess(1, "PLUMB"))
    scene.send("Bo", guess(1, "CRANE"))
    assert scene.view.log[0].tipster is None


def test_an_idle_go_passes_on_and_costs_no_guess(scene):
    assert scene.view.go.until == scene.now + GO_LASTS
    scene.wait(GO_LASTS - 1)
    assert scene.view.go.player == "Ann"
    scene.wait(1)
    assert (scene.view.go.player, scene.view.go.idler, scene.view.guesses_left) == ("Bo", "Ann", 3)


def test_once_all_have_let_it_go_by_it_is_anybodys_and_the_table_rests(scene):
    scene.wait(4 * GO_LASTS)
    assert scene.view.go.player is None
    assert WOBBLE.wake_at(scene.state, scene.table) is None
    scene.send("Cy", guess(1, "CRANE"))
    assert scene.view.go.player == "Ann"


def test_it_passes_at_once_from_somebody_who_drops_stands_up_or_leaves(scene):
    scene.change("Ann", connected=False)
    assert scene.view.go.player == "Bo"
    scene.send("Bo", seat("watcher"))
    assert scene.view.go.player == "Cy"
    scene.remove("Cy")
    assert (scene.view.go.player, scene.view.go.until) == ("Di", None)


def test_one_who_leaves_on_their_go_gives_no_extra_go_to_the_first_seat(scene):
    scene.send("Ann", guess(1, "PLUMB"))
    scene.remove("Bo")
    assert scene.view.go.player == "Cy"


def test_a_computer_takes_its_own_go_and_no_other():
    scene = Scene("Ann", start=False, take_turns=True)
    scene.join("Cog", computer="casual")
    scene.send("Mo", START)
    scene.open_with("HASTE")
    assert WOBBLE.computers.next_turn(scene.state, scene.table) is None
    scene.send("Ann", guess(1, "PLUMB"))
    assert scene.play_computer() == "Cog"
