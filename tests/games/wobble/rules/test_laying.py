import pytest
from msgspec.structs import replace

from parlour.errors import RuleError
from parlour.games.crossword.tiles import Tile
from parlour.games.wobble.model.commands import Lay, LayDraft, Placement, ScoredWord
from parlour.words.lexicon import Lexicon
from tests.support.wobble import PASS, Scene, guess, lay, seat

RUDE = "not_for_family"
WITHDRAW = Lay(ahead=True)


def sheets(scene):
    return [(sheet.length, sheet.sum, sheet.blanks, sheet.points) for sheet in scene.view.sheets]


def test_a_word_goes_down_face_down_and_scores_at_once():
    scene = Scene()
    scene.play("COW")
    assert scene.view.board.rows[5] == ".....###..."
    assert scene.private("Mo").hidden_rows[5] == ".....COW..."
    assert (scene.view.scores.mastermind, sheets(scene)) == (6, [(3, 6, 0, 6)])


def test_a_word_worth_nothing_scores_one_and_its_sheet_shows_the_true_sum():
    scene = Scene()
    scene.play("TEA")
    assert (scene.view.scores.mastermind, sheets(scene)) == (1, [(3, 0, 0, 1)])


def test_a_blank_is_worth_nothing_in_every_word_that_it_is_part_of():
    scene = Scene()
    scene.play("zIP")
    scene.play(".ED", 5, 5, "down")
    assert sheets(scene) == [(3, 2, 1, 2), (3, 1, 1, 1)]


def test_lengthening_a_word_makes_a_new_sheet_and_leaves_the_old():
    scene = Scene()
    scene.play("CAT")
    scene.play("SO", 5, 8, "down")
    assert [(each.col, each.direction, each.length) for each in scene.view.sheets] == [
        (5, "across", 3),
        (8, "down", 2),
        (5, "across", 4),
    ]
    assert scene.view.scores.mastermind == 2 + 1 + 2


def test_the_rack_refills_after_every_word_and_the_racks_alternate_by_round():
    scene = Scene()
    scene.deal("CATDEEE", "SOOIIUU")
    scene.send("Mo", lay("CAT"))
    first = scene.rack()
    assert (first[:4], len(first), scene.view.bag) == ("DEEE", 7, 83)
    scene.send("Mo", PASS)
    scene.send("Ann", PASS)
    assert (scene.rack("now"), scene.rack("next")) == ("SOOIIUU", first)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (lay("DOG"), "not_on_rack"),
        (lay("TAT"), "not_on_rack"),
        (lay("CaT"), "not_on_rack"),
        (lay("TCA"), "not_a_word"),
        (lay("C?T"), "bad_letter"),
        (lay("CAT", -1), "off_board"),
        (Lay((Placement(5, 5, "A", slot=0), Placement(5, 6, "T"))), "not_on_rack"),
        (Lay((Placement(5, 5, "A", slot=-2), Placement(5, 6, "T"))), "not_on_rack"),
        (Lay((Placement(5, 5, "AT"),)), "bad_letter"),
        (Lay(), "no_tiles"),
    ],
)
def test_a_bad_play_is_refused(command, code):
    scene = Scene()
    scene.deal("CAT", "DOG")
    assert scene.code("Mo", command) == code


def test_letters_may_be_sent_in_lower_case_and_in_any_order():
    scene = Scene()
    scene.deal("AT")
    scene.send("Mo", Lay((Placement(5, 6, "t"), Placement(5, 5, "a"))))
    assert scene.private("Mo").hidden_rows[5] == ".....AT...."


def test_a_slot_says_which_of_two_equal_letters_is_laid():
    scene = Scene()
    scene.deal([Tile("A"), Tile("A", "money"), Tile("H")])
    scene.send(
        "Mo", Lay((Placement(5, 5, "A"), Placement(5, 6, "H"), Placement(5, 7, "A", slot=0)))
    )
    scene.send("Mo", PASS)
    scene.send("Ann", guess(1, "AHA"))
    assert scene.view.board.signs[5] == ".....m....."


def test_only_the_mastermind_lays_and_only_in_turn():
    scene = Scene().open_with("CAT")
    assert scene.code("Ann", lay("S", 5, 8)) == "not_mastermind"
    assert scene.code("Mo", lay("S", 5, 8)) == "not_your_turn"
    assert scene.private("Ann") is None


class TestDrafts:
    def test_tiles_are_scored_in_private_as_they_go_down(self):
        scene = Scene()
        scene.deal("COW")
        drafted = scene.draft("Mo", LayDraft(lay("COW").tiles))
        assert not drafted.public
        assert (drafted.preview.words, drafted.preview.points) == ((ScoredWord("COW", 6),), 6)

    def test_the_preview_says_why_a_play_would_be_refused(self):
        scene = Scene()
        scene.deal("COW")
        assert scene.draft("Mo", LayDraft(lay("WCO").tiles)).preview.refusal.code == "not_a_word"
        assert scene.draft("Mo", LayDraft(())).preview.refusal is None

    def test_a_detective_cannot_probe_the_board_with_one(self):
        with pytest.raises(RuleError, match="Only the mastermind"):
            Scene().open_with("CAT").draft("Ann", LayDraft(lay("S", 5, 8).tiles))


class TestLayingAhead:
    @pytest.fixture
    def scene(self):
        scene = Scene().open_with("CAT")
        scene.deal("E", "SOW")
        return scene

    def test_the_word_goes_down_the_moment_the_detectives_turn_ends(self, scene):
        scene.send("Mo", lay(".OW", 5, 5, "down", ahead=True))
        staged = scene.private("Mo").staged
        assert ([tile.slot for tile in staged.tiles], staged.words[0].word) == ([1, 2], "COW")
        scene.send("Ann", PASS)
        assert (scene.view.round, scene.view.turn, len(scene.view.sheets)) == (2, "detectives", 2)
        assert scene.private("Mo").staged is None

    def test_it_comes_from_the_next_rack(self, scene):
        assert scene.code("Mo", lay("E", 5, 8, ahead=True)) == "not_on_rack"
        assert scene.draft("Mo", LayDraft(lay("S", 5, 8).tiles)).preview.points == 2

    def test_it_can_be_changed(self, scene):
        scene.send("Mo", lay(".OW", 5, 5, "down", ahead=True))
        scene.send("Mo", lay("S", 5, 8, ahead=True))
        scene.send("Ann", PASS)
        assert scene.view.sheets[-1].length == 4

    def test_it_can_be_withdrawn(self, scene):
        scene.send("Mo", lay("S", 5, 8, ahead=True))
        scene.send("Mo", WITHDRAW)
        scene.send("Ann", PASS)
        assert (scene.view.turn, len(scene.view.sheets)) == ("mastermind", 1)

    @pytest.mark.parametrize("how", ["steps away", "comes back", "is replaced", "leaves"])
    def test_it_goes_down_whoever_has_the_chair(self, scene, how):
        scene.send("Mo", lay("S", 5, 8, ahead=True))
        if how == "leaves":
            scene.remove("Mo")
        elif how == "is replaced":
            scene.change("Mo", connected=False)
            scene.send("Ann", seat("house"))
        else:
            scene.send("Mo", seat("house"))
        if how == "comes back":
            scene.send("Mo", seat("mastermind"))
        scene.send("Ann", PASS)
        assert [sheet.word for sheet in scene.state.crossword.sheets] == ["CAT", "CATS"]

    def test_if_it_has_become_illegal_the_mastermind_is_told_and_plays_as_usual(self, scene):
        scene.send("Mo", lay("S", 5, 8, ahead=True))
        scene.lexicon = Lexicon("Two words", [["CAT", "COW"], [], [], []])
        scene.send("Ann", PASS)
        assert scene.private("Mo").staged_refusal.message == "CATS is not in the dictionary."
        scene.send("Mo", lay(".OW", 5, 5, "down"))
        assert scene.private("Mo").staged_refusal is None

    def test_it_is_not_offered_on_ones_own_turn_or_in_the_last_round(self):
        scene = Scene(target=20)
        assert scene.code("Mo", lay("AT", ahead=True)) == "cannot_lay_ahead"
        scene.play("JUKEBOX", 5, 2)
        assert not scene.private("Mo").can_lay_ahead
        assert "last round" in scene.refusal("Mo", lay("AT", ahead=True)).message


class TestAFamilyTable:
    @pytest.fixture
    def scene(self):
        scene = Scene(words=2).open_with("HIT")
        scene.deal("", "S")
        scene.table = replace(scene.table, family=True)
        return scene

    def test_a_rude_word_cannot_be_previewed_staged_or_laid(self, scene):
        assert scene.draft("Mo", LayDraft(lay("S", 5, 4).tiles)).preview.refusal.code == RUDE
        assert scene.code("Mo", lay("S", 5, 4, ahead=True)) == RUDE
        scene.send("Ann", PASS)
        assert scene.code("Mo", lay("S", 5, 4)) == RUDE
        scene.send("Mo", lay("S", 5, 8))

    def test_nor_can_one_be_made_as_a_cross_word(self, scene):
        scene.deal("", "SO")
        assert scene.code("Mo", lay("SO", 5, 4, "down", ahead=True)) == RUDE

    def test_one_staged_before_the_switch_does_not_go_down(self, scene):
        family, scene.table = scene.table, replace(scene.table, family=False)
        scene.send("Mo", lay("S", 5, 4, ahead=True))
        scene.table = family
        scene.send("Ann", PASS)
        assert scene.private("Mo").staged_refusal.code == RUDE

    def test_a_rude_guess_is_marked_as_ever(self, scene):
        scene.send("Ann", PASS)
        scene.send("Mo", lay("S", 5, 8))
        scene.send("Mo", PASS)
        scene.send("Ann", guess(2, "SHIT"))
        assert scene.view.log[0].marks == "LLLL"
