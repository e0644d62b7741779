import pytest

from parlour.errors import RuleError
from parlour.games.crossword.model.clues import EvidenceClue, LetterClue, VowelsClue, WorthsClue
from tests.support.wobble import Puzzle


def test_a_box_is_pencilled_in_for_every_word_through_its_square():
    puzzle = Puzzle("""
        CAT
        O..
        W..
    """)
    puzzle.guess("CAT", "CUP")
    assert puzzle.rows == ["c##", "#", "#"]
    assert puzzle.aids("CAT").proved == puzzle.aids("COW").proved == "C.."


def test_a_line_rules_out_one_square_and_an_unmarked_letter_the_whole_word():
    puzzle = Puzzle("CAT")
    puzzle.guess("CAT", "TIP")
    assert puzzle.view.board.ruled_out == {"0,0": "IPT", "0,1": "IP", "0,2": "IP"}
    assert (puzzle.aids("CAT").ruled_out, puzzle.aids("CAT").unplaced) == ("IP", "T")


def test_a_repeated_letter_that_misses_once_is_not_greyed():
    puzzle = Puzzle("FLOAT")
    puzzle.guess("FLOAT", "BALSA")
    assert puzzle.aids("FLOAT").ruled_out == "BS"
    assert puzzle.view.board.ruled_out["0,4"] == "ABS"


def test_a_letter_missing_from_one_word_is_not_greyed_in_a_word_that_crosses_it():
    puzzle = Puzzle("CAT O.. W..")
    puzzle.guess("CAT", "OWL")
    assert puzzle.aids("COW").ruled_out == ""


class TestUsedUp:
    def test_a_letter_is_used_up_once_every_copy_is_face_up_or_proved(self):
        puzzle = Puzzle("KIN ... OAK ... FLY")
        puzzle.guess("KIN", "KIN")
        assert puzzle.aids("FLY").used_up == ""
        puzzle.guess("OAK", "ELK")
        assert puzzle.aids("FLY").used_up == "K"

    def test_a_face_up_blank_is_not_a_copy(self):
        puzzle = Puzzle("Ax. ... BOX")
        puzzle.guess("AX", "AX")
        assert puzzle.aids("BOX").used_up == ""

    def test_a_pencilled_letter_that_might_be_a_blank_is_not_a_copy(self):
        puzzle = Puzzle("aX. ... BOY")
        puzzle.guess("AX", "OX")
        assert puzzle.aids("BOY").used_up == ""

    def test_it_is_a_copy_if_a_crossing_word_has_no_blank(self):
        puzzle = Puzzle(".O. aX. ... BOY")
        puzzle.guess("AX", "EX")
        assert puzzle.aids("BOY").used_up == "X"

    def test_it_is_off_on_a_sheet_whose_blank_is_not_located(self):
        puzzle = Puzzle("AX. ... BOx")
        puzzle.guess("AX", "AX")
        assert puzzle.aids("BOX").used_up == ""


class TestTooDear:
    def test_a_two_point_word_has_nothing_dearer(self):
        assert Puzzle("CAT").aids("CAT").too_dear == "BFJKQVWXYZ"

    def test_settled_letters_are_taken_off_the_sum(self):
        puzzle = Puzzle("COD")
        puzzle.guess("COD", "CAT")
        assert puzzle.aids("COD").too_dear == "BCFGHJKMPQVWXYZ"

    def test_it_is_off_until_the_blank_is_both_located_and_read(self):
        puzzle = Puzzle("zOO")
        assert puzzle.aids("ZOO").too_dear == ""
        puzzle.tell("ZOO", EvidenceClue(("blank", None, None)))
        assert puzzle.aids("ZOO").too_dear == ""
        puzzle.guess("ZOO", "ZEN")
        assert "D" in puzzle.aids("ZOO").too_dear

    def test_a_blank_turned_up_by_a_crossing_word_counts_for_nothing(self):
        puzzle = Puzzle("zOO I.. P..")
        puzzle.guess("ZOO", "ZOO")
        assert puzzle.aids("ZIP").too_dear == "BFJKQVWXYZ"


class TestSums:
    @pytest.mark.parametrize(
        ("text", "total", "can_match"),
        [
            ("cat", 2, True),
            ("HEN", 2, True),
            ("RAT", 0, False),
            ("BAT", 3, False),
            ("RA", 0, True),
            ("..B", 3, False),
            ("", 0, True),
        ],
    )
    def test_a_line_is_flagged_once_it_cannot_reach_the_sum(self, text, total, can_match):
        assert Puzzle("CAT").add_up("CAT", text) == (total, can_match)

    def test_it_objects_only_if_no_placing_of_the_blanks_fits(self):
        puzzle = Puzzle("zIP")
        assert puzzle.add_up("ZIP", "ZIP") == (10, True)
        assert puzzle.add_up("ZIP", "COW") == (6, True)
        assert puzzle.add_up("ZIP", "BOW") == (7, False)

    def test_a_located_blank_cannot_be_moved(self):
        puzzle = Puzzle("zIP")
        puzzle.tell("ZIP", EvidenceClue(("blank", None, None)))
        assert puzzle.add_up("ZIP", "ZIP") == (2, True)
        assert puzzle.add_up("ZIP", "COW") == (4, False)

    def test_a_line_that_is_too_long_is_refused(self):
        with pytest.raises(RuleError, match="3 letters"):
            Puzzle("CAT").add_up("CAT", "CATS")


class TestWithClues:
    def test_vowels_rule_out_the_other_kind(self):
        puzzle = Puzzle("BY")
        puzzle.tell("BY", VowelsClue((False, False)))
        assert puzzle.aids("BY").ruled_out == "AEIOU"

    def test_a_worth_that_only_one_letter_has_proves_it(self):
        puzzle = Puzzle("VAN")
        puzzle.tell("VAN", WorthsClue((5, 0, 0)))
        assert puzzle.aids("VAN").proved == "V.."

    def test_a_square_worth_nothing_might_still_be_a_blank(self):
        puzzle = Puzzle("zIP")
        puzzle.tell("ZIP", WorthsClue((0, 0, 2)))
        assert set(puzzle.view.board.ruled_out) == {"0,2"}

    def test_sums_holds_each_letter_to_the_worth_of_its_square(self):
        puzzle = Puzzle("CAT")
        puzzle.tell("CAT", WorthsClue((2, 0, 0)))
        assert puzzle.add_up("CAT", "TAP") == (2, False)

    def test_evidence_leaves_only_the_letters_that_carry_it(self):
        puzzle = Puzzle("BAT")
        puzzle.tell("BAT", EvidenceClue(("bomb", None, None)))
        ruled_out = puzzle.view.board.ruled_out
        assert set("ABCDEFGHIJKLMNOPQRSTUVWXYZ") - set(ruled_out["0,0"]) == set("ABEMOTX")
        assert ruled_out["0,1"] == "BX"

    def test_a_letter_is_shown_as_held_or_ruled_out(self):
        puzzle = Puzzle("CAT")
        puzzle.tell("CAT", LetterClue("T", 1))
        puzzle.tell("CAT", LetterClue("E", 0))
        assert (puzzle.aids("CAT").unplaced, puzzle.aids("CAT").ruled_out) == ("T", "E")
