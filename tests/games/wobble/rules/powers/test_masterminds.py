import pytest

from parlour.games.crossword.tiles import TODAYS_TILES, Tile
from parlour.games.wobble.model.commands import LayDraft
from parlour.games.wobble.rules.powers.deck import MASTERMIND_CARDS
from parlour.games.wobble.rules.powers.figures import TODAYS_FIGURES
from tests.support.wobble import AMOUNTS, ANY_WORD, PASS, Scene, guess, lay, power

SWITCH = {"type": "switch_racks"}


def playing(card, charges=0, **options):
    scene = Scene(cards=[card, "captain_marlin"], lexicon=ANY_WORD, **options)
    scene.give_charges("mastermind", charges)
    return scene


def bonus(scene):
    return scene.view.bonuses.mastermind


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("doctor_dee", [("AT", 5, 4, "across")]),
        ("wordsmith", [("AT", 5, 5, "across")]),
        ("mad_bomber", [("RAT", 3, 5, "down"), ("RAN", 3, 2, "across"), ("S", 2, 2, "down")]),
        ("senator_golden", [("RAT", 3, 5, "down"), ("RAN", 3, 6, "across")]),
        ("spider_queen", [("RATS", 2, 5, "down")]),
    ],
)
def test_the_first_word_to_touch_the_lair_earns_its_bonus(card, words):
    scene = playing(card, guesses=3)
    for word in words:
        assert bonus(scene) == 0
        scene.play(*word)
    assert bonus(scene) == TODAYS_FIGURES.cards[card].district_bonus
    assert scene.view.powers.cards[0].district_claimed


def test_the_lair_pays_once_and_its_bonus_is_neither_on_the_sheet_nor_doubled():
    scene, lair = playing("doctor_dee"), TODAYS_FIGURES.cards["doctor_dee"].district_bonus
    scene.play("CAT", 5, 3)
    scene.play(".OW", 5, 3, "down")
    scene.send("Ann", guess(1, "CAT"))
    assert [sheet.points for sheet in scene.view.sheets] == [2, 6]
    assert (scene.view.scores.mastermind, scene.view.scores.detectives) == (8 + lair, 4)


@pytest.mark.parametrize(
    ("card", "evidence", "each"),
    [
        ("doctor_dee", "poison", AMOUNTS["poison_bonus"]),
        ("mad_bomber", "bomb", AMOUNTS["bomb_bonus"]),
    ],
)
def test_evidence_pays_its_card_and_is_laid_in_preference_to_a_plain_copy(card, evidence, each):
    scene = playing(card)
    scene.deal([Tile("E"), Tile("E", evidence), Tile("O", evidence), Tile("R")])
    assert scene.draft("Mo", LayDraft(lay("ORE").tiles)).preview.bonus == 2 * each
    scene.send("Mo", lay("ORE"))
    assert bonus(scene) == 2 * each


class TestDoctorDee:
    def test_transmute_swaps_tiles_with_the_bag(self):
        scene = playing("doctor_dee", 9)
        scene.deal("QZXA")
        scene.send("Mo", power("transmute", slots=[0, 1]))
        assert (scene.rack()[:2], len(scene.rack())) == ("XA", 4)
        assert {Tile("Q"), Tile("Z")} <= set(scene.state.racks.bag)
        assert scene.view.powers.charges.mastermind == 9 - TODAYS_FIGURES.costs["transmute"]

    @pytest.mark.parametrize(
        "slots", [[], [0, 0], [7], [-1], range(AMOUNTS["transmuted_tiles"] + 1)]
    )
    def test_it_takes_a_few_different_tiles_of_the_rack(self, slots):
        code = playing("doctor_dee", 9).code("Mo", power("transmute", slots=list(slots)))
        assert code in ("bad_choice", "not_on_rack")

    def test_it_is_refused_with_the_bag_empty(self):
        scene = playing("doctor_dee", 9)
        scene.empty_bag()
        assert scene.code("Mo", power("transmute", slots=[0])) == "no_effect"


class TestTheWordsmith:
    def test_racks_are_larger_and_stay_so(self):
        scene = playing("wordsmith")
        letters = scene.rack().replace("?", "e")
        scene.send("Mo", lay(letters[:3]))
        assert len(scene.rack()) == len(scene.rack("next")) == AMOUNTS["rack_size"]

    @pytest.mark.parametrize(("short_by", "points"), [(0, AMOUNTS["long_word_bonus"]), (1, 0)])
    def test_a_long_word_earns_a_bonus(self, short_by, points):
        scene = playing("wordsmith", board=15)
        length = AMOUNTS["long_word"] - short_by
        scene.play("E" * length, 7, 8 - length)
        assert bonus(scene) == points

    def test_poison_pen_turns_a_blackmail_tile_into_a_blank(self):
        scene = playing("wordsmith", 9)
        scene.deal([Tile("A"), Tile("K", "blackmail")])
        assert scene.code("Mo", power("poison_pen", slots=[0])) == "bad_choice"
        scene.send("Mo", power("poison_pen", slots=[1]))
        assert scene.rack() == "A?"
        scene.give_charges("mastermind", 9)
        assert scene.code("Mo", power("poison_pen", slots=[1])) == "no_effect"


class TestTheMadBomber:
    def test_demolition_takes_one_guess_once_a_round(self):
        scene = playing("mad_bomber", 30, guesses=3)
        scene.send("Mo", power("demolition"))
        assert not scene.view.powers.cards[0].power.usable
        assert scene.code("Mo", power("demolition")) == "no_effect"
        assert scene.open_with("CAT").view.guesses_left == 2
        scene.send("Ann", PASS)
        assert (scene.view.guesses_left, scene.view.powers.cards[0].power.usable) == (3, True)

    def test_it_never_takes_the_only_guess(self):
        assert playing("mad_bomber", 9, guesses=1).code("Mo", power("demolition")) == "no_effect"


class TestSenatorGolden:
    @pytest.mark.parametrize("money", [0, 1, 7])
    def test_money_on_this_rack_earns_charges_once_a_round_up_to_a_cap(self, money):
        scene = playing("senator_golden", words=2).open_with("CAT")
        scene.deal(
            [], [tile for tile in TODAYS_TILES.supply.tiles if tile.evidence == "money"][:money]
        )
        before = scene.view.powers.charges.mastermind
        scene.send("Ann", PASS)
        scene.play("S", 5, 8)
        assert scene.view.powers.charges.mastermind - before == min(
            money, AMOUNTS["corruption_cap"]
        )

    def test_a_headline_is_banked(self):
        scene = playing("senator_golden", 9)
        scene.send("Mo", power("buy_a_headline"))
        assert bonus(scene) == scene.view.scores.mastermind == AMOUNTS["headline_bonus"]

    def test_a_headline_that_reaches_the_target_ends_the_turn(self):
        scene = playing("senator_golden", 9, target=20)
        scene.play("QUIZM")
        assert (scene.view.turn, scene.view.scores.mastermind) == ("mastermind", 19)
        scene.send("Mo", power("buy_a_headline"))
        assert (scene.view.turn, scene.view.last_round) == ("detectives", True)


class TestTheSpiderQueen:
    def test_she_chooses_her_rack_unseen_before_her_first_word(self):
        scene = playing("spider_queen")
        scene.deal("CAT", "DOG")
        seen = scene.seen_by("Ann")
        scene.send("Mo", SWITCH)
        assert (scene.rack(), scene.seen_by("Ann")) == ("DOG", seen)
        scene.send("Mo", lay("DOG"))
        assert scene.code("Mo", SWITCH) == "cannot_switch_racks"

    def test_nobody_else_does(self):
        for card in MASTERMIND_CARDS.keys() - {"spider_queen"}:
            assert playing(card).code("Mo", SWITCH) == "cannot_switch_racks"

    def test_she_cannot_lay_ahead(self):
        scene = playing("spider_queen").open_with("CAT")
        assert scene.code("Mo", lay("S", 5, 8, ahead=True)) == "cannot_lay_ahead"

    def test_each_extra_word_earns_a_bonus(self):
        scene = playing("spider_queen")
        scene.play("CAT")
        scene.play("TO", 6, 6)
        assert bonus(scene) == 2 * AMOUNTS["extra_word_bonus"]

    def test_spin_swaps_one_tile_between_her_racks(self):
        scene = playing("spider_queen", 9)
        scene.deal("CAT", "TOW")
        assert scene.code("Mo", power("spin", slots=[2, 0])) == "no_effect"
        assert scene.code("Mo", power("spin", slots=[2])) == "bad_choice"
        scene.send("Mo", power("spin", slots=[1, 1]))
        assert (scene.rack(), scene.rack("next")) == ("COT", "TAW")


def test_the_mastermind_uses_only_their_own_power_in_turn_and_with_charges():
    scene = playing("mad_bomber")
    assert scene.code("Mo", power("demolition")) == "not_enough_charges"
    scene.give_charges("mastermind", 9)
    assert scene.code("Mo", power("buy_a_headline")) == "not_your_power"
    assert scene.code("Mo", power("wiretap", sheet=1)) == "not_your_power"
    assert scene.open_with("CAT").code("Mo", power("demolition")) == "not_your_turn"
