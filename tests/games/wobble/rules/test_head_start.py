import pytest

from parlour import RuleError
from parlour.games.wobble.game import WOBBLE
from tests.support.wobble import PASS, Scene, guess


def test_it_is_the_masterminds_opening_score():
    scene = Scene(head_start=20)
    assert (scene.view.scores.mastermind, scene.view.scores.detectives) == (20, 0)
    assert scene.open_with("JAM").view.scores.mastermind == 30


@pytest.mark.parametrize(("head_start", "winner"), [(10, "detectives"), (11, None)])
def test_the_team_must_make_it_up(head_start, winner):
    scene = Scene(head_start=head_start).open_with("JAM")
    scene.send("Ann", guess(1, "JAM"))
    assert scene.view.winner == winner


def test_it_counts_towards_the_target():
    scene = Scene(head_start=40).open_with("JAM")
    assert scene.view.last_round
    scene.send("Ann", PASS)
    assert scene.view.ending == "escaped"


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"head_start": -1}, "from 0 to 100"),
        ({"head_start": 101, "target": 150}, "from 0 to 100"),
        ({"head_start": 50}, "under the target, which is 50"),
        ({"head_start": "10"}, "int"),
    ],
)
def test_one_that_leaves_no_game_is_refused(options, advice):
    with pytest.raises(RuleError, match=f"head_start is not valid.*{advice}"):
        WOBBLE.opening(options)


def test_the_lobby_leans_with_it():
    assert Scene(start=False).view.lobby.lean.side is None
    assert Scene(start=False, head_start=20, target=70).view.lobby.lean.side == "mastermind"
