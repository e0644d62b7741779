from random import Random

import pytest

from parlour.games.crossword.marks import mark_guess
from parlour.games.crossword.model.commands import Guess, GuessDraft, Pass
from parlour.games.crossword.search.casual import casual_guess
from parlour.games.wobble.model.commands import UsePower
from parlour.games.wobble.players import team
from parlour.games.wobble.players.team import sharp
from parlour.games.wobble.players.team.leads import find_leads
from parlour.words.lexicon import EVERYDAY, OBSCURE, Lexicon, standard_lexicon
from tests.support.wobble import Puzzle, Scene, lay, lexicon_of


def sharp_plan(puzzle, lexicon, gap=100, guesses=2, last_round=False):
    leads = find_leads(puzzle.view, lexicon, EVERYDAY)
    plan = sharp.plan(leads, gap, guesses, last_round=last_round)
    return plan and (plan.lead.sheet.id, plan.attack.word)


def ask(scene, strength):
    return team.choose_together(["Ann"], strength, scene.view, scene.lexicon, scene.random)[1]


class TestCasual:
    def test_it_heeds_the_marks_and_not_the_sum(self):
        puzzle = Puzzle("HASTE")
        puzzle.guess("HASTE", "CRANE")
        guesses = {
            casual_guess(puzzle.view, standard_lexicon(), EVERYDAY, Random(seed)).word
            for seed in range(30)
        }

        assert {mark_guess("CRANE", word) for word in guesses} == {"..L.B"}
        assert {puzzle.add_up("HASTE", word)[1] for word in guesses} == {True, False}

    def test_it_leaves_sealed_and_cracked_sheets_alone(self):
        puzzle = Puzzle("CAT U.. P..", sealed=["CUP"])
        puzzle.guess("CAT", "CAT")

        assert casual_guess(puzzle.view, standard_lexicon(), EVERYDAY, Random(0)) is None


class TestSharp:
    def test_it_splits_a_family_with_a_word_that_cannot_be_the_answer(self):
        lexicon = lexicon_of("CATS GATS HATS MATS PATS CHMP")

        assert sharp_plan(Puzzle("HATS"), lexicon) == (1, "CHMP")

    def test_its_last_guess_is_one_that_could_win(self):
        lexicon = lexicon_of("CATS GATS HATS MATS PATS CHMP")
        _, word = sharp_plan(Puzzle("HATS"), lexicon, gap=2, guesses=1, last_round=True)

        assert word.endswith("ATS")

    def test_in_the_last_round_it_goes_for_the_sheet_that_closes_the_gap(self):
        puzzle = Puzzle("BAT... ...... FANS..")
        lexicon = lexicon_of("BAT FANS FATS WARS WETS KITS KEEN")

        assert sharp_plan(puzzle, lexicon, gap=20, guesses=1) == (puzzle.ids["BAT"], "BAT")
        assert sharp_plan(puzzle, lexicon, 8, 1, last_round=True)[0] == puzzle.ids["FANS"]

    def test_it_reads_one_word_from_what_could_cross_it(self):
        puzzle = Puzzle("HAT O.. W..")
        leads = find_leads(puzzle.view, lexicon_of("CAT MAT HAT HOW"), EVERYDAY)

        assert leads[0].likely_words == ["HAT"]

    def test_it_spends_no_guess_on_a_sheet_that_will_crack_by_itself(self):
        puzzle = Puzzle("CAT")
        puzzle.guess("CAT", "CAR")
        puzzle.guess("CAT", "HAT")

        assert sharp_plan(puzzle, standard_lexicon()) is None


@pytest.mark.parametrize("strength", team.STRENGTHS)
class TestAgainstAPerson:
    def solve(self, word, strength, lexicon=None):
        """Let the team have one word to itself, and return its commands."""
        scene = Scene(lexicon=lexicon, target=150).open_with(word)
        commands = []
        while scene.phase == "playing" and len(commands) < 40:
            if scene.view.turn == "mastermind":
                scene.send("Mo", Pass())
            else:
                commands.append(ask(scene, strength))
                scene.send("Ann", commands[-1])
        return scene, commands

    def test_a_word_beyond_the_houses_vocabulary_is_cracked(self, strength):
        rare = standard_lexicon().vocabulary(OBSCURE, 5)[-2000:]
        scene, _ = self.solve(next(word for word in rare if len(set(word)) == 5), strength)

        assert scene.view.ending == "caught"

    def test_a_word_that_may_not_be_shown_is_never_guessed(self, strength):
        lexicon = standard_lexicon()
        rude = next(word for word in lexicon if len(set(word)) == 4 and lexicon.is_blocked(word))
        _, commands = self.solve(rude, strength)
        words = [command.word for command in commands if isinstance(command, Guess)]

        assert words
        assert all(map(lexicon.is_showable, words))

    def test_with_no_word_to_offer_the_team_passes(self, strength):
        lexicon = standard_lexicon()
        rude = next(word for word in lexicon if len(set(word)) == 4 and lexicon.is_blocked(word))
        _, commands = self.solve(rude, strength, Lexicon.imported("one", [rude]))

        assert set(map(type, commands)) == {Pass}


@pytest.mark.parametrize("strength", team.STRENGTHS)
class TestCharges:
    def test_charges_are_spent_on_a_wide_field(self, strength):
        scene = Scene(cards=["doctor_dee", "constable_pike"]).open_with("HASTE")
        scene.give_charges("detectives", 12)
        command = ask(scene, strength)

        assert isinstance(command, UsePower)
        scene.send("Ann", command)

    def test_charges_are_kept_once_the_word_is_known(self, strength):
        lexicon = lexicon_of("HASTE")
        scene = Scene(cards=["doctor_dee", "constable_pike"], lexicon=lexicon).open_with("HASTE")
        scene.give_charges("detectives", 12)

        assert ask(scene, strength) == Guess(1, "HASTE")


def test_a_seat_plays_at_its_own_strength():
    scene = Scene(lexicon=lexicon_of("CATS GATS HATS MATS PATS CHMP"), start=False)
    scene.join("Sharp", computer="sharp")
    scene.join("Casual", computer="casual")
    scene.send("Mo", {"type": "start"})
    view = scene.open_with("HATS").view

    def words(seat):
        return {team.choose(seat, view, scene.lexicon, Random(seed)).word for seed in range(20)}

    assert words("Sharp") == {"CHMP"}
    assert len(words("Casual")) > 3


def guesses_after_a_crane(strength):
    """Whether each of many guesses fits the marks, and whether it fits the sum."""
    scene = Scene(guesses=3).open_with("HASTE")
    scene.send("Ann", Guess(1, "CRANE"))
    words = [ask(scene, strength).word for _ in range(150)]
    sums = [scene.draft("Ann", GuessDraft(1, word)).preview.can_match for word in words]
    return [mark_guess("CRANE", word) == "..L.B" for word in words], sums


def test_a_novice_ignores_the_marks_about_one_guess_in_three():
    marks, _ = guesses_after_a_crane("novice")
    assert 35 < marks.count(False) < 65


def test_a_keen_team_guesses_only_what_fits_the_marks_and_the_sum():
    marks, sums = guesses_after_a_crane("keen")
    assert all(marks)
    assert all(sums)


@pytest.mark.parametrize("strength", team.STRENGTHS)
def test_professor_vane_looks_at_the_racks_and_knows_the_next_word_by_them(strength):
    lexicon = lexicon_of("AT TOP TOM TOG TOC")
    scene = Scene(cards=["doctor_dee", "professor_vane"], lexicon=lexicon).open_with("AT")
    scene.deal("", "OG")
    scene.give_charges("detectives", 2)
    look = ask(scene, strength)
    assert look == UsePower("expert_in_deduction")
    scene.send("Ann", look)
    scene.send("Ann", Pass())
    scene.send("Mo", lay("OG", 6, 6, "down"))
    assert {ask(scene, strength) for _ in range(10)} == {Guess(2, "TOG")}
