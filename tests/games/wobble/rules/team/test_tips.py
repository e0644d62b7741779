import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from parlour.games.wobble.game import WOBBLE
from tests.support.wobble import PASS, Scene, back, guess, lexicon_of, seat, tip

TEAM = ("Ann", "Bo", "Cy", "Di")


@pytest.fixture
def scene():
    return Scene(*TEAM, "Ed", "Flo", "Gus", head_start=60, target=150).open_with("HASTE")


def tips(scene):
    return [(each.player, each.word, *each.backers) for each in scene.view.tips]


def test_a_tip_is_shown_to_all_and_spends_nothing(scene):
    scene.send("Ed", tip(1, " crane "))
    assert to_builtins(scene.view.tips) == ({"player": "Ed", "sheet": 1, "word": "CRANE"},)
    assert (scene.view.guesses_left, scene.view.sheets[0].guesses) == (3, ())


def test_it_can_be_sent_while_the_mastermind_lays(scene):
    scene.send("Ann", PASS)
    scene.send("Ed", tip(1, "CRANE"))
    assert (scene.view.turn, tips(scene)) == ("mastermind", [("Ed", "CRANE")])


def test_a_right_tip_looks_like_a_wrong_one(scene):
    other = Scene(*TEAM, "Ed", "Flo", "Gus", head_start=60, target=150).open_with("HATES")
    for each in scene, other:
        each.send("Ed", tip(1, "HASTE"))
    assert scene.seen_by("Ed") == other.seen_by("Ed")


def test_an_answer_that_has_left_the_dictionary_is_refused_like_any_other(scene):
    scene.lexicon = lexicon_of("CRANE")
    assert scene.code("Ed", tip(1, "HASTE")) == "not_a_word"


@pytest.mark.parametrize(
    ("player", "command", "code"),
    [
        ("Ed", tip(1, "CAT"), "wrong_length"),
        ("Ed", tip(1, "ZZZZZ"), "not_a_word"),
        ("Ed", tip(1, "<b>hi"), "not_letters"),
        ("Ed", tip(1, "PLUMB"), "repeated_guess"),
        ("Ed", tip(2, "CRANE"), "unknown_sheet"),
        ("Ed", back(1, "CRANE"), "unknown_tip"),
        ("Ed", guess(1, "CRANE"), "not_detective"),
        ("Ann", tip(1, "CRANE"), "not_deputy"),
        ("Mo", tip(1, "HASTE"), "not_deputy"),
        ("Gus", tip(1, "CRANE"), "not_deputy"),
    ],
)
def test_refusals(scene, player, command, code):
    scene.send("Ann", guess(1, "PLUMB"))
    scene.send("Gus", seat("watcher"))
    assert scene.code(player, command) == code


def test_nobody_who_has_seen_the_racks_can_point_at_the_right_tip(scene):
    scene.send("Ed", tip(1, "HASTE"))
    scene.change("Flo", seen_secrets=True)
    scene.send("Mo", seat("house"))
    assert {scene.code(each, back(1, "HASTE")) for each in ("Mo", "Flo")} == {"not_deputy"}


def test_a_family_table_takes_no_rude_tip(scene):
    scene.table = replace(scene.table, family=True)
    assert scene.code("Ed", tip(1, "SHITS")) == "not_for_family"


def test_the_most_backed_comes_first_and_a_second_sender_is_a_backer(scene):
    scene.send("Ed", tip(1, "CRANE"))
    scene.send("Flo", tip(1, "PASTE"))
    for _ in range(2):
        scene.send("Gus", tip(1, "paste"))
        scene.send("Ann", back(1, "PASTE"))
        scene.send("Flo", back(1, "PASTE"))
    assert tips(scene) == [("Flo", "PASTE", "Gus", "Ann"), ("Ed", "CRANE")]
    scene.send("Gus", back(1, "PASTE", backed=False))
    scene.send("Ed", back(1, "CRANE", backed=False))
    assert tips(scene) == [("Flo", "PASTE", "Ann")]


def test_one_that_the_marks_rule_out_goes_to_the_bottom(scene):
    scene.send("Ed", tip(1, "PLUMB"))
    scene.send("Flo", tip(1, "TASTE"))
    scene.send("Ann", guess(1, "WASTE"))
    assert [(each.word, each.misfit) for each in scene.view.tips] == [
        ("TASTE", False),
        ("PLUMB", True),
    ]


def test_a_deputy_has_one_tip_a_sheet_and_three_in_all(scene):
    for letters, col in ("AT", 5), ("AT", 7), ("AT", 9):
        scene.send("Ann", PASS)
        scene.play(letters, 6, col, "down")
    for sheet, word in (1, "CRANE"), (1, "PASTE"), (2, "CAT"), (3, "DOG"):
        scene.send("Ed", tip(sheet, word))
    assert [each.word for each in scene.view.tips] == ["PASTE", "CAT", "DOG"]
    scene.send("Ed", tip(4, "EEL"))
    assert [each.word for each in scene.view.tips] == ["CAT", "DOG", "EEL"]


def test_what_somebody_sent_goes_when_they_do(scene):
    scene.send("Ed", tip(1, "CRANE"))
    scene.send("Flo", tip(1, "PASTE"))
    scene.send("Ed", back(1, "PASTE"))
    scene.remove("Ed")
    assert tips(scene) == [("Flo", "PASTE")]
    scene.send("Gus", tip(1, "CRANE"))
    assert tips(scene) == [("Flo", "PASTE"), ("Gus", "CRANE")]


def test_the_author_shares_the_credit_and_a_crack_clears_the_sheet(scene):
    scene.send("Ed", tip(1, "CRANE"))
    scene.send("Flo", tip(1, "HASTE"))
    scene.send("Gus", tip(1, "PASTE"))
    scene.send("Ann", guess(1, "CRANE"))
    assert [each.word for each in scene.view.tips] == ["HASTE", "PASTE"]
    scene.send("Bo", guess(1, "haste"))

    authors = [(each.player, each.tipster) for each in scene.view.sheets[0].guesses]
    assert authors == [("Ann", "Ed"), ("Bo", "Flo")]
    assert (scene.view.log[0].tipster, scene.view.tips) == ("Flo", ())
    assert {(feat.player, feat.title) for feat in WOBBLE.feats(scene.state)} >= {
        ("Bo", "Crack of the night"),
        ("Flo", "Inside information"),
        ("Ed", "Hot on the trail"),
        ("Gus", "Ear to the ground"),
    }


def test_a_deputys_line_is_added_up_for_them_alone(scene):
    drafted = scene.draft("Ed", {"type": "guess", "sheet": 1, "text": "HATES"})
    assert (drafted.public, drafted.preview.can_match) == (False, True)
