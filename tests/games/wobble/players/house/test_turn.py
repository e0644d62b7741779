from random import Random

import pytest

from parlour.games.crossword.model.commands import Pass
from parlour.games.crossword.tiles import Tile
from parlour.games.crossword.vocabulary import TIERS
from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.model.commands import Lay, UsePower
from parlour.games.wobble.players import house
from parlour.games.wobble.rules.powers.figures import TODAYS_FIGURES
from parlour.words.lexicon import standard_lexicon
from tests.support.match import Match
from tests.support.wobble import AMOUNTS, PASS, START, Scene, lexicon_of

SKILLS = ["rookie", "crafty", "fiendish"]


def chosen(scene):
    return house.choose(scene.view, scene.private("Mo"), scene.lexicon, Random(0))


def word_laid(scene):
    scene.send("Mo", chosen(scene))
    return scene.state.crossword.sheets[-1].word


@pytest.mark.parametrize("vocabulary", TIERS)
@pytest.mark.parametrize("skill", SKILLS)
def test_the_house_lays_only_showable_words_of_its_vocabulary(skill, vocabulary):
    lexicon = standard_lexicon()
    match = Match(WOBBLE, lexicon, "Ann", skill=skill, vocabulary=vocabulary, target=100)
    match.send("Ann", START)
    while match.phase == "playing" and match.view.round < 12:
        if not match.play_computer():
            match.send("Ann", PASS)

    words = [sheet.word for sheet in match.state.crossword.sheets]
    assert len(words) > 5
    assert all(lexicon.is_showable(word) for word in words)
    assert max(map(lexicon.tier, words)) <= TIERS[vocabulary]


@pytest.mark.parametrize("skill", SKILLS)
def test_the_house_passes_only_when_it_has_no_play(skill):
    scene = Scene(skill=skill, lexicon=lexicon_of("CAT TO")).open_with("CAT")
    scene.send("Ann", PASS)
    scene.deal("QZXJVVK")
    assert chosen(scene) == Pass()

    scene.deal("QZXJVVO")
    assert word_laid(scene) == "TO"


@pytest.mark.parametrize("skill", SKILLS)
def test_of_two_words_that_serve_equally_the_commoner_is_laid(skill):
    for words in "CAT ACT", "ACT CAT":
        scene = Scene(skill=skill, lexicon=lexicon_of(words))
        scene.deal("TAC")

        assert word_laid(scene) == words[:3]


@pytest.mark.parametrize(
    ("skill", "word"), [("rookie", "BAT"), ("crafty", "CAT"), ("fiendish", "CAT")]
)
def test_a_cunning_house_gives_up_a_point_to_hide_in_a_crowd(skill, word):
    crowd = " ".join(a + b + c for a in "GHMP" for b in "EIOU" for c in "NRS")
    scene = Scene(skill=skill, lexicon=lexicon_of(f"BAT CAT {crowd}"))
    scene.deal("BCAT")

    assert word_laid(scene) == word


def test_a_fiendish_house_lays_no_word_so_dear_that_one_crack_would_catch_it():
    crowd = " ".join(a + b + c for a in "BYJZ" for b in "EIOU" for c in "NRS")
    laid = {}
    for skill in "crafty", "fiendish":
        scene = Scene(skill=skill, guesses=3, lexicon=lexicon_of(f"BAT TAY TAZ {crowd}"))
        scene.play("BAT")
        scene.deal("AYZ")
        laid[skill] = word_laid(scene)

    assert laid == {"crafty": "TAZ", "fiendish": "TAY"}


class TestCards:
    def scene(self, card, power, rack, following="", **options):
        scene = Scene(cards=[card, "doctor_quill"], **options)
        scene.deal(rack, following)
        scene.give_charges("mastermind", 2 * TODAYS_FIGURES.costs[power])
        return scene

    def use(self, scene):
        command = chosen(scene)
        assert isinstance(command, UsePower)
        thrown = sorted(scene.rack()[slot] for slot in command.slots[:3])
        scene.send("Mo", command)
        return "".join(thrown)

    def test_a_cards_bonus_counts_towards_a_play(self):
        cards = ["doctor_dee", "doctor_quill"]
        scene = Scene(cards=cards, skill="crafty", lexicon=lexicon_of("CAT PAT"))
        scene.deal([*"CAT", Tile("P", "poison")])

        assert word_laid(scene) == "PAT"

    def test_doctor_dee_transmutes_a_useless_rack_but_keeps_the_poison(self):
        scene = self.scene("doctor_dee", "transmute", [*"QJZ", Tile("V", "poison")])

        assert self.use(scene) == "JQZ"

    def test_the_wordsmith_blanks_a_tile_that_the_word_does_not_need(self):
        rack = [Tile("C", "blackmail"), *"AT", Tile("I", "blackmail")]
        scene = self.scene("wordsmith", "poison_pen", rack, lexicon=lexicon_of("CAT"))

        assert self.use(scene) == "I"
        assert isinstance(chosen(scene), Lay)

    def test_the_bomber_demolishes_once_and_then_lays(self):
        scene = self.scene("mad_bomber", "demolition", "CATS")
        scene.send("Mo", chosen(scene))
        scene.deal("DOGS")
        self.use(scene)

        assert scene.view.guesses_left == 1
        assert isinstance(chosen(scene), Lay)

    def test_the_senator_buys_headlines(self):
        scene = self.scene("senator_golden", "buy_a_headline", "CATS")
        self.use(scene)

        assert scene.view.scores.mastermind == AMOUNTS["headline_bonus"]

    def test_in_the_spider_queens_chair_it_evens_out_the_racks(self):
        scene = self.scene("spider_queen", "spin", "NNRRTTS", "AAEEIIO")
        self.use(scene)

        assert set(scene.rack()) & set("AEIO")
