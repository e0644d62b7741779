import pytest
from msgspec.structs import replace

from parlour.games.crossword.model.clues import (
    EvidenceClue,
    FactClue,
    LetterClue,
    VowelsClue,
    WorthsClue,
)
from parlour.games.crossword.model.sides import Tally
from parlour.games.crossword.tiles import Tile
from parlour.games.crossword.town import TODAYS_TOWN, districts
from parlour.games.wobble.model.cast import Trace
from parlour.games.wobble.rules.powers.deck import DETECTIVE_CARDS
from parlour.games.wobble.rules.powers.figures import TODAYS_FIGURES
from parlour.words import hints
from tests.support.wobble import AMOUNTS, ANY_WORD, PASS, Scene, guess, lay, power

PLENTY = 30


def facing(word, *cards, charges=PLENTY):
    """Ann and Bob hold these cards. Sheet 1 is the word; sheet 2 keeps the mastermind ahead."""
    names = ("Ann", "Bob")[: len(cards)]
    scene = Scene(*names, cards=["mad_bomber", *cards], lexicon=ANY_WORD, guesses=3, target=150)
    scene.play(word, 5, 6 - len(word))
    scene.play(".JZQ", 5, 5, "down")
    scene.send("Mo", PASS)
    scene.give_charges("detectives", charges)
    return scene


def sheet(scene):
    return scene.view.sheets[0]


@pytest.mark.parametrize(
    ("card", "word", "fires", "does_not"),
    [
        ("inspector_stillwater", "CAT", "TIP", "CUP"),
        ("professor_vane", "CAT", "ACT", "TAP"),
        ("madame_sorrel", "CAT", "CUP", "BAT"),
        ("doctor_quill", "CAT", "BAT", "CAT"),
        ("doctor_quill", "CAT", "COT", "CUP"),
        ("scoop_malone", "CAT", "CAT", "BAT"),
    ],
)
def test_a_trigger_earns_a_charge(card, word, fires, does_not):
    for tried, charges in [(fires, 1), (does_not, 0)]:
        scene = facing(word, card, charges=0)
        scene.send("Ann", guess(1, tried))
        assert scene.view.powers.charges.detectives == charges


def test_legwork_fires_only_on_a_sheets_first_guess():
    scene = facing("CAT", "constable_pike", charges=0)
    scene.send("Ann", guess(1, "TIP"))
    scene.send("Ann", guess(1, "BAT"))
    assert scene.view.powers.charges.detectives == 1


@pytest.mark.parametrize(("short_by", "charges"), [(0, 1), (1, 0)])
def test_dragnet_fires_on_a_long_sheet(short_by, charges):
    length = AMOUNTS["dragnet_length"] - short_by
    scene = Scene(cards=["mad_bomber", "captain_marlin"], lexicon=ANY_WORD)
    scene.open_with("E" * length, 5, 2).send("Ann", guess(1, "E".ljust(length, "A")))
    assert scene.view.powers.charges.detectives == charges


def test_a_guess_in_which_nothing_lands_earns_a_charge_whatever_the_cards():
    scene = facing("CAT", "scoop_malone", charges=0)
    scene.send("Ann", guess(1, "DOG"))
    assert scene.view.powers.charges.detectives == 1


def test_a_teammates_trigger_counts_but_a_guess_never_earns_two():
    scene = facing("CAT", "doctor_quill", "madame_sorrel", charges=0)
    scene.send("Ann", guess(1, "CUP"))
    scene.send("Ann", guess(1, "CAB"))
    assert scene.view.powers.charges.detectives == 2


@pytest.mark.parametrize("card", DETECTIVE_CARDS)
def test_the_first_word_cracked_on_the_beat_earns_its_bonus(card):
    beat = TODAYS_FIGURES.cards[card].district
    row = next(number for number, text in enumerate(districts(TODAYS_TOWN, 11)) if beat in text)
    scene = Scene(cards=["mad_bomber", card], lexicon=ANY_WORD, guesses=3, target=150)
    scene.play("EEEEEEEEEEE", 0, 5, "down")
    scene.play("AAAAA.OOOOO", row, 0)
    scene.play("QZ", 5, 6)
    scene.send("Ann", guess(2, "AAAAAEOOOOO"))
    banked = TODAYS_FIGURES.cards[card].district_bonus
    assert (scene.view.bonuses.detectives, scene.view.scores.detectives) == (banked, 2 + banked)


def test_a_free_crack_earns_the_beat_too_but_only_once():
    scene = Scene(cards=["mad_bomber", "scoop_malone"], lexicon=ANY_WORD, guesses=3)
    scene.play("AT", 4, 5, "down")
    scene.play("S", 4, 6)
    scene.play("QZ", 6, 5, "down")
    for number, word in [(1, "IT"), (1, "AN"), (2, "IS")]:
        scene.send("Ann", guess(number, word))
    assert [each.cracked for each in scene.view.sheets] == [True, True, False]
    assert scene.view.bonuses.detectives == TODAYS_FIGURES.cards["scoop_malone"].district_bonus


class TestSpending:
    def test_charges_go_to_the_mastermind_and_the_power_is_announced(self):
        scene, cost = facing("CAT", "inspector_stillwater"), TODAYS_FIGURES.costs["patience"]
        scene.send("Ann", power("patience", sheet=1))
        assert scene.view.powers.charges == Tally(mastermind=cost, detectives=PLENTY - cost)
        latest = scene.view.happenings[-1]
        assert (latest.player, latest.power, latest.sheets) == ("Ann", "patience", (1,))
        assert scene.view.guesses_left == 3

    def test_a_detective_may_spend_on_the_masterminds_turn(self):
        scene = facing("CAT", "doctor_quill")
        scene.send("Ann", PASS)
        scene.send("Ann", power("autopsy", sheet=1, position=0))
        assert (scene.view.turn, sheet(scene).aids.proved) == ("mastermind", "C..")

    def test_a_power_needs_its_card_its_price_and_an_open_sheet(self):
        scene = facing("CAT", "inspector_stillwater", "doctor_quill", charges=0)
        assert not scene.view.powers.cards[1].power.usable
        assert scene.code("Ann", power("patience", sheet=1)) == "not_enough_charges"
        scene.give_charges("detectives", PLENTY)
        assert scene.code("Bob", power("patience", sheet=1)) == "not_your_power"
        assert scene.code("Ann", power("patience")) == "unknown_sheet"


@pytest.mark.parametrize(
    ("card", "name", "clue"),
    [
        ("inspector_stillwater", "patience", VowelsClue((False, True, False))),
        ("constable_pike", "door_to_door", WorthsClue((2, 0, 3))),
        ("scoop_malone", "tip_off", EvidenceClue((None, "blank", None))),
    ],
)
def test_a_clue_stays_on_the_sheet_and_cannot_be_bought_twice(card, name, clue):
    scene = facing("CoY", card)
    scene.send("Ann", power(name, sheet=1))
    assert sheet(scene).clues == (clue,)
    assert 1 not in scene.view.powers.cards[1].power.sheets
    assert scene.code("Ann", power(name, sheet=1)) == "no_effect"


def test_tip_off_shows_evidence():
    scene = Scene(cards=["senator_golden", "scoop_malone"], guesses=1)
    scene.deal([Tile("O", "poison"), Tile("X", "bomb")])
    scene.send("Mo", lay("OX"))
    scene.give_charges("detectives", PLENTY)
    scene.send("Ann", power("tip_off", sheet=1))
    assert sheet(scene).clues == (EvidenceClue(("poison", "bomb")),)


def test_door_to_door_is_refused_on_a_word_worth_nothing():
    assert (
        facing("TEA", "constable_pike").code("Ann", power("door_to_door", sheet=1)) == "no_effect"
    )


def test_expert_in_deduction_shows_the_scoring_letters_as_they_were():
    scene = facing("CAT", "professor_vane")
    scene.deal("WEB?A", "SMOKE")
    scene.send("Ann", power("expert_in_deduction"))
    glimpse = scene.view.powers.glimpse
    assert (glimpse.now, glimpse.next) == ("BW", "KM")
    assert scene.code("Ann", power("expert_in_deduction")) == "no_effect"
    scene.send("Ann", PASS)
    scene.send("Mo", lay("K", 5, 6))
    assert scene.view.powers.glimpse == replace(glimpse, unplayed=1, traces=(Trace(3, (3,), "KM"),))
    assert scene.view.powers.cards[1].power.usable


class TestSpiritualGuidance:
    def test_every_open_sheet_shows_whether_it_holds_the_letter(self):
        scene = facing("CAT", "madame_sorrel")
        scene.send("Ann", power("spiritual_guidance", letter="z"))
        clues = [each.clues for each in scene.view.sheets]
        assert clues == [(LetterClue("Z", 0),), (LetterClue("Z", 1),)]
        assert scene.code("Ann", power("spiritual_guidance", letter="Z")) == "no_effect"

    def test_a_letter_that_is_all_face_up_cannot_be_named(self):
        scene = facing("XI", "madame_sorrel")
        scene.send("Ann", guess(1, "XI"))
        assert "face up" in scene.refusal("Ann", power("spiritual_guidance", letter="X")).message

    @pytest.mark.parametrize("letter", [None, "", "AB", "?", "é"])
    def test_it_needs_one_letter(self, letter):
        scene = facing("CAT", "madame_sorrel")
        assert scene.code("Ann", power("spiritual_guidance", letter=letter)) == "bad_letter"


def test_autopsy_pencils_in_an_open_square_for_every_word_through_it():
    scene = facing("CAT", "doctor_quill")
    scene.send("Ann", power("autopsy", sheet=1, position=2))
    assert [each.aids.proved for each in scene.view.sheets] == ["..T", "T..."]
    assert scene.code("Ann", power("autopsy", sheet=2, position=0)) == "no_effect"
    for position in (None, -1, 3):
        assert scene.code("Ann", power("autopsy", sheet=1, position=position)) == "bad_choice"


def test_haul_in_gives_a_new_letter_each_time_until_all_are_known():
    scene = facing("NOON", "captain_marlin")
    scene.send("Ann", guess(1, "NAAA"))
    for known in range(1, 4):
        scene.send("Ann", power("haul_in", sheet=1))
        assert len(sheet(scene).aids.unplaced) == known
    assert (sheet(scene).aids.proved, sheet(scene).aids.unplaced) == ("N...", "NOO")
    assert scene.code("Ann", power("haul_in", sheet=1)) == "no_effect"


@pytest.mark.parametrize("name", ["background_check", "wiretap", "case_file"])
class TestThePool:
    def test_any_detective_buys_a_fact_once_for_a_sheet(self, name):
        scene = Scene(powers=True).open_with("CAT")
        scene.give_charges("detectives", PLENTY)
        scene.send("Ann", power(name, sheet=1))
        assert sheet(scene).clues == (FactClue(name, getattr(hints, name)("CAT", scene.lexicon)),)
        assert scene.view.powers.charges.detectives == PLENTY - TODAYS_FIGURES.costs[name]
        assert scene.code("Ann", power(name, sheet=1)) == "no_effect"

    def test_a_word_with_nothing_on_file_costs_nothing(self, name):
        scene = facing("CAT", "doctor_quill")
        scene.send("Ann", power(name, sheet=2))
        assert not scene.view.sheets[1].clues[0].on_file
        assert scene.view.powers.charges == Tally(mastermind=0, detectives=PLENTY)
