import pytest

from parlour.games.crossword.marks import mark_guess
from parlour.games.crossword.model.clues import (
    EvidenceClue,
    FactClue,
    LetterClue,
    SquareClue,
    VowelsClue,
    WorthsClue,
)
from parlour.games.crossword.search.candidates import candidates
from parlour.games.crossword.search.facts import all_facts, plain_facts
from parlour.words.hints import wiretap
from parlour.words.lexicon import EVERYDAY, OBSCURE, Lexicon, standard_lexicon
from tests.support.wobble import Puzzle

WORDS = ["CAT", "CAR", "COT", "MAT", "ACT", "HAT", "BAT", "CAB", "CUP", "TAN"]
FEW = Lexicon.imported("few", WORDS)


def fitting(puzzle, answer, lexicon=FEW, reading=all_facts, tier=OBSCURE):
    return set(candidates(puzzle.sheet(answer), puzzle.view, lexicon, tier, reading).words)


@pytest.mark.parametrize("word", ["STREET", "EERIER", "LITTLE", "TRAVEL"])
@pytest.mark.parametrize("answer", ["LETTER", "SETTLE"])
def test_the_words_that_fit_a_guess_are_those_that_would_have_marked_it_alike(word, answer):
    lexicon, puzzle = standard_lexicon(), Puzzle(answer)
    puzzle.guess(answer, word)
    marks = mark_guess(word, answer)

    assert fitting(puzzle, answer, lexicon, plain_facts, EVERYDAY) == {
        other for other in lexicon.vocabulary(EVERYDAY, 6) if mark_guess(word, other) == marks
    }


def test_the_sum_counts_except_in_a_plain_reading():
    puzzle = Puzzle("CAT")

    assert fitting(puzzle, "CAT") == {"CAT", "CAR", "COT", "MAT", "ACT", "HAT"}
    assert fitting(puzzle, "CAT", reading=plain_facts) == set(WORDS)


def test_a_blank_may_hide_any_one_letters_points():
    assert fitting(Puzzle("CAb"), "CAB") == set(WORDS) - {"BAT", "TAN"}


def test_marks_on_a_crossing_word_count():
    puzzle = Puzzle("CAT U.. P..")
    puzzle.guess("CUP", "MOB")
    assert "MAT" not in fitting(puzzle, "CAT")

    puzzle.guess("CUP", "CAB")
    assert fitting(puzzle, "CAT") == {"CAT", "CAR", "COT"}


def test_a_sealed_sheet_is_fitted_by_its_letters_alone():
    puzzle = Puzzle("CAT U.. P..", sealed=["CAT"])
    puzzle.guess("CUP", "CUP")

    assert fitting(puzzle, "CAT") == {"CAT", "CAR", "COT", "CAB", "CUP"}


@pytest.mark.parametrize(
    ("clue", "left"),
    [
        (VowelsClue((True, False, False)), {"ACT"}),
        (WorthsClue((0, 2, 0)), {"ACT"}),
        (LetterClue("C", 1), {"ACT", "CAT", "CAR", "COT"}),
        (LetterClue("R", 0), {"ACT", "CAT", "COT", "MAT", "HAT"}),
        (SquareClue(1, "C"), {"ACT"}),
        (EvidenceClue(("bomb", "blackmail", None)), {"MAT", "ACT"}),
    ],
)
def test_what_a_power_has_shown_counts(clue, left):
    puzzle = Puzzle("ACT")
    puzzle.tell("ACT", clue)

    assert fitting(puzzle, "ACT") == left


def test_a_hint_keeps_the_words_that_would_have_drawn_it():
    lexicon, puzzle = standard_lexicon(), Puzzle("CAT")
    puzzle.tell("CAT", FactClue("wiretap", wiretap("CAT", lexicon)))
    found = fitting(puzzle, "CAT", lexicon, tier=EVERYDAY)

    assert "CAT" in found
    assert all(word.endswith("AT") for word in found)


def test_the_vocabulary_widens_only_when_nothing_fits():
    lexicon = Lexicon("tiers", [["CAT"], [], ["MAT"], ["HAT"]])
    puzzle = Puzzle("HAT")
    assert fitting(puzzle, "HAT", lexicon, tier=EVERYDAY) == {"CAT"}

    puzzle.guess("HAT", "CAT")
    assert fitting(puzzle, "HAT", lexicon, tier=EVERYDAY) == {"MAT"}

    puzzle.guess("HAT", "MAT")
    assert fitting(puzzle, "HAT", lexicon, tier=EVERYDAY) == {"HAT"}
