import pytest

from parlour import RuleError
from parlour.games.wobble.model.commands import Lay, LayDraft
from tests.support.wobble import PASS, Scene, lay


def suggestion(scene, number=1, player="Mo"):
    drafted = scene.draft(player, LayDraft((), suggest=number))
    assert not drafted.public
    return drafted.preview


def test_a_suggestion_is_a_legal_play_that_scores_what_it_says():
    scene = Scene(target=150)
    for _ in range(6):
        preview, score = suggestion(scene), scene.view.scores.mastermind
        scene.send("Mo", Lay(preview.suggestion))
        assert scene.view.scores.mastermind == score + preview.points
        if scene.view.turn == "detectives":
            scene.send("Ann", PASS)


def test_it_prefers_a_word_worth_guessing_and_can_think_of_another():
    scene = Scene()
    scene.deal("HASTERM")
    words = {suggestion(scene, number).words[0].word for number in range(1, 9)}
    assert len(words) > 1
    assert min(map(len, words)) >= 4


def test_on_the_detectives_turn_it_is_one_to_lay_ahead():
    scene = Scene().open_with("HASTE")
    scene.deal("QJXZVVK", "MILNOAR")
    scene.send("Mo", Lay(suggestion(scene).suggestion, ahead=True))
    assert scene.private("Mo").staged


def test_a_hopeless_rack_is_said_to_be():
    scene = Scene()
    scene.deal("QJXZVVK")
    assert suggestion(scene).refusal.code == "no_suggestion"


def test_nobody_else_can_ask():
    with pytest.raises(RuleError, match="Only the mastermind"):
        suggestion(Scene(), player="Ann")


def test_the_table_sees_that_the_mastermind_is_busy_until_the_word_goes_down():
    scene = Scene()
    scene.deal("HASTE")
    scene.send("Mo", {"type": "busy"})
    assert scene.view.chair.busy
    scene.send("Mo", lay("HASTE"))
    assert (scene.view.chair.busy, scene.view.words_left) == (False, 1)
    scene.send("Mo", PASS)
    assert scene.code("Mo", {"type": "busy"}) == "not_your_turn"


def test_a_practice_guess_is_marked_only_in_the_lobby():
    draft = {"type": "practice", "guess": "street", "answer": "TRAVEL"}
    assert Scene(start=False).draft("Ann", draft).preview.marks == ".LL.B."
    with pytest.raises(RuleError, match="under way"):
        Scene().draft("Ann", draft)
