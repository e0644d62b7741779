"""A match goes by the equipment in its log, whatever today's tables hold."""

import dataclasses
from collections import Counter
from hashlib import sha256
from random import Random

import pytest
from msgspec import json

from parlour.games.crossword.equipment import TODAYS_EQUIPMENT
from parlour.games.crossword.first_release import FIRST_EQUIPMENT
from parlour.games.crossword.model.commands import GuessDraft
from parlour.games.crossword.model.events import Cracked, Laid
from parlour.games.crossword.search.candidates import candidates
from parlour.games.crossword.search.facts import plain_facts
from parlour.games.crossword.tiles import Tile
from parlour.games.wobble.game import WOBBLE
from parlour.games.wobble.model.commands import Lay, LayDraft
from parlour.games.wobble.model.events import Equipped, Reopened
from parlour.games.wobble.model.first_release import FIRST_FIGURES
from parlour.games.wobble.players import house, team
from parlour.games.wobble.players.house.situation import Situation
from parlour.games.wobble.players.team.leads import find_leads
from parlour.games.wobble.rules.powers.figures import TODAYS_FIGURES
from parlour.words.lexicon import OBSCURE, Lexicon, standard_lexicon
from tests.support.equipment import ODD_EQUIPMENT, ODD_FIGURES, ODD_POINTS
from tests.support.match import Match
from tests.support.wobble import PASS, START, Scene, guess, lay, power, seat

ODD = dataclasses.replace(
    WOBBLE, equipment=[Equipped(equipment=ODD_EQUIPMENT, figures=ODD_FIGURES)]
)
UNEQUIPPED = dataclasses.replace(WOBBLE, equipment=())

FEW = Lexicon("Few", [["CAT", "SAD", "MAD", "COB", "BAT"], [], [], []])


def odd_scene(*cards, **options):
    return Scene(game=ODD, cards=cards, **options)


def equipment_of(state):
    return state.crossword.equipment, state.figures


def test_a_new_match_records_todays_equipment_first():
    assert Scene().log[0] == Equipped(equipment=TODAYS_EQUIPMENT, figures=TODAYS_FIGURES)


def test_a_log_with_no_equipment_is_by_the_first_releases():
    scene = Scene(game=UNEQUIPPED).open_with("CAT")
    assert equipment_of(scene.replayed()) == (FIRST_EQUIPMENT, FIRST_FIGURES)
    assert (scene.view.sheets[0].sum, scene.view.bag) == (2, 94)


def test_the_first_releases_equipment_never_changes():
    stored = json.encode([FIRST_EQUIPMENT, FIRST_FIGURES])
    assert sha256(stored).hexdigest().startswith("69e3602f0c346c29")


def test_reopening_a_table_keeps_its_equipment():
    scene = odd_scene().open_with("CAT")
    scene.send("Ann", guess(1, "CAT"))
    scene.record(Reopened())
    assert equipment_of(scene.state) == (ODD_EQUIPMENT, ODD_FIGURES)


def test_matches_with_equal_equipment_share_one_copy():
    one, other = (equipment_of(odd_scene().replayed()) for _ in range(2))
    assert one[0] is other[0]
    assert one[1] is other[1]


class TestTiles:
    def test_the_racks_and_the_bag_are_dealt_from_them(self):
        scene = odd_scene()
        racks = scene.replayed().racks
        assert (len(racks.now), len(racks.next)) == (9, 9)
        supply = ODD_EQUIPMENT.tile_set.supply
        assert Counter(racks.now + racks.next + racks.bag) == Counter(supply.tiles)

    def test_views_and_previews_give_their_points(self):
        scene = odd_scene()
        scene.deal("CAT")
        assert scene.view.letter_points == ODD_POINTS
        assert [tile.points for tile in scene.private("Mo").racks.now] == [3, 1, 2]
        assert scene.draft("Mo", LayDraft(lay("CAT").tiles)).preview.points == 6

        scene.open_with("CAT")
        preview = scene.draft("Ann", GuessDraft(1, "TAC")).preview
        assert (preview.sum, preview.can_match) == (6, True)

    def test_the_aids_count_and_price_them(self):
        scene = odd_scene(guesses=3, real_words=False).open_with("CAT")
        scene.send("Ann", guess(1, "CAQ"))
        aids = scene.view.sheets[0].aids
        assert (aids.used_up, aids.too_dear) == ("C", "FILORUX")

    @pytest.mark.parametrize(
        ("card", "bought"),
        [("constable_pike", "door_to_door"), ("scoop_malone", "tip_off")],
    )
    def test_a_clue_is_read_by_them(self, card, bought):
        scene = odd_scene("wordsmith", card, lexicon=FEW).open_with("CAT")
        scene.give_charges("detectives", 9)
        scene.send("Ann", power(bought, sheet=1))
        view = scene.view
        assert "C" not in view.board.ruled_out["5,5"]
        assert "B" in view.board.ruled_out["5,5"]
        assert candidates(view.sheets[0], view, FEW, OBSCURE, plain_facts).words == ["CAT"]

    def test_a_review_counts_the_words_that_fit_their_sums(self):
        scene = odd_scene(lexicon=FEW).open_with("CAT")
        scene.send("Ann", guess(1, "BAT"))
        scene.send("Ann", guess(1, "CAT"))
        first = WOBBLE.review(scene.state, FEW).guesses[0]
        assert (first.before, first.best) == (1, "CAT")
        assert first.ignored.text == "It adds up to 5, and the sheet to 6."


class TestFigures:
    def test_a_crack_pays_by_the_multiplier(self):
        scene = odd_scene().open_with("CAT")
        scene.send("Ann", guess(1, "CAT"))
        assert (scene.view.scores.mastermind, scene.view.scores.detectives) == (6, 18)

    def test_the_cards_are_worded_and_priced_by_them(self):
        view = odd_scene("wordsmith", "professor_vane").view
        wordsmith, vane = view.powers.cards
        assert wordsmith.trait == "Racks hold 10 tiles. +3 for a word of 8 or more letters."
        assert vane.trait == "A guess has four or more lines."
        assert (vane.district, vane.district_bonus, vane.power.cost) == ("D", 5, 2)
        assert [each.cost for each in view.powers.pool] == [5, 6, 8]

    def test_a_card_sets_the_size_of_the_racks(self):
        assert len(odd_scene("wordsmith").rack()) == 10

    def test_bonuses_go_by_them_and_by_the_map(self):
        scene = odd_scene("mad_bomber")
        scene.play("CAT")
        assert scene.view.bonuses.mastermind == 3
        scene.play("S", 5, 8)
        assert scene.view.board.districts[5] == "WWW*****DDD"
        assert scene.view.bonuses.mastermind == 3 + 5

    def test_a_power_costs_and_pays_by_them(self):
        scene = odd_scene("senator_golden")
        scene.give_charges("mastermind", 2 - scene.view.powers.charges.mastermind)
        assert scene.code("Mo", power("buy_a_headline")) == "not_enough_charges"
        scene.give_charges("mastermind", 1)
        scene.send("Mo", power("buy_a_headline"))
        assert (scene.view.powers.charges.mastermind, scene.view.scores.mastermind) == (0, 4)

    def test_the_mastermind_concedes_after_as_many_passes_as_they_say(self):
        scene = odd_scene()
        for _ in range(3):
            assert scene.phase == "playing"
            scene.send("Mo", PASS)
        assert scene.view.ending == "conceded"


class TestComputerPlayers:
    def test_the_house_scores_a_play_as_the_rules_will(self):
        scene = odd_scene("mad_bomber", lexicon=FEW)
        scene.deal([Tile("C", "bomb"), "A", "T"])
        situation = Situation(scene.view, scene.private("Mo"), FEW)
        finder = situation.finder
        families = [family for slot in situation.slots for family in finder.families(slot)]
        assert {family.sum for family in families} == {6}
        for play in (play for family in families for play in finder.plays(family)):
            preview = scene.draft("Mo", LayDraft(Lay.of(play.tiles).tiles)).preview
            assert situation.takings(play) == preview.points + preview.bonus

    def test_the_house_swaps_as_many_tiles_as_its_card_allows(self):
        scene = odd_scene("doctor_dee", lexicon=FEW)
        scene.deal("FGHJKVWXY")
        scene.give_charges("mastermind", 2)
        assert len(house.choose(scene.view, scene.private("Mo"), FEW, Random(0)).slots) == 5

    def test_a_sharp_team_reads_the_sum_and_knows_the_reward(self):
        view = odd_scene(lexicon=FEW).open_with("CAT").view
        assert [lead.reward for lead in find_leads(view, FEW, OBSCURE)] == [18]
        assert team.choose_together(["Ann"], "sharp", view, FEW, Random(0))[1].word == "CAT"

    @pytest.mark.parametrize("skill", ["rookie", "crafty", "fiendish"])
    @pytest.mark.parametrize("seed", range(4))
    def test_they_play_a_whole_game(self, skill, seed):
        match = Match(ODD, standard_lexicon(), "Ann", seed=seed, skill=skill, powers=True)
        match.send("Ann", seat("watcher"))
        for strength in team.STRENGTHS:
            match.join(strength, computer=strength)
        match.send("Ann", START)
        while match.play_computer():
            pass

        assert match.phase == "over"
        assert match.replayed() == match.state
        for laid in (event for event in match.log if isinstance(event, Laid)):
            for new in (new for new in laid.words if not new.blanks):
                assert new.sum == sum(ODD_POINTS[letter] for letter in new.word)
        paid = sum(event.points for event in match.log if isinstance(event, Cracked))
        assert paid == 3 * sum(sheet.points for sheet in match.view.sheets if sheet.cracked)
