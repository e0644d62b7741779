import pytest

from parlour.errors import RuleError
from parlour.games.crossword.rules.guessing import cascade, uncover
from parlour.words.definitions import definition
from parlour.words.lexicon import standard_lexicon
from tests.support.wobble import Puzzle

CROSS = """
    CAT
    O.O
    WAY
"""


def test_a_new_sheet_shows_its_length_sum_and_blanks_and_no_letter():
    puzzle = Puzzle("QuIZ")
    sheet = puzzle.sheet("QUIZ")
    assert (sheet.length, sheet.sum, sheet.blanks, sheet.word) == (4, 17, 1, None)
    assert puzzle.rows == ["####"]


def test_a_crack_turns_tiles_up_and_gives_crossing_words_their_letters():
    puzzle = Puzzle(CROSS)
    puzzle.guess("CAT", "cat")
    assert puzzle.rows == ["CAT", "#.#", "###"]
    assert (puzzle.sheet("CAT").word, puzzle.aids("COW").proved) == ("CAT", "C..")
    assert puzzle.view.happenings[-1].points == 4


def test_only_face_up_tiles_show_that_they_are_blanks():
    puzzle = Puzzle("CaT O.. w..")
    puzzle.guess("CAT", "CAT")
    assert "".join(puzzle.view.board.signs).rstrip(".") == ".?"


@pytest.mark.parametrize(
    ("word", "code"),
    [
        ("CATS", "wrong_length"),
        ("", "wrong_length"),
        ("XQJ", "not_a_word"),
        ("dog", "repeated_guess"),
        ("C4T", "not_letters"),
        ("aß", "not_letters"),
    ],
)
def test_a_bad_guess_is_refused(word, code):
    puzzle = Puzzle(CROSS)
    puzzle.guess("CAT", "DOG")
    with pytest.raises(RuleError) as refused:
        puzzle.guess("CAT", word, standard_lexicon())
    assert refused.value.code == code


def test_the_answer_is_accepted_even_if_the_dictionary_has_lost_it():
    puzzle = Puzzle("ZZT")
    puzzle.guess("ZZT", "ZZT", standard_lexicon())
    assert puzzle.sheet("ZZT").cracked


def test_the_log_lists_the_latest_guesses_newest_first():
    puzzle = Puzzle(CROSS)
    for letter in "BDEFGHIJKL":
        puzzle.guess("CAT", letter + "AT")
    assert [entry.word[0] for entry in puzzle.view.log] == list("LKJIHGFE")
    assert (puzzle.view.log[0].player, puzzle.view.log[0].marks) == ("Ann", ".BB")


def test_every_fully_proved_sheet_cracks_free():
    puzzle = Puzzle(CROSS)
    for answer, word in [("CAT", "CAB"), ("WAY", "WAR"), ("COW", "SOB")]:
        puzzle.guess(answer, word)
    assert puzzle.rows == ["ca#", "o.#", "wa#"]
    puzzle.record(cascade(puzzle.crossword))
    assert puzzle.rows == ["Ca#", "O.#", "Wa#"]
    assert (puzzle.view.happenings[-1].kind, puzzle.view.happenings[-1].points) == ("cascade", 12)
    assert cascade(puzzle.crossword) is None


def test_a_sealed_sheet_shows_only_its_length_and_never_cracks():
    puzzle = Puzzle("CAT OX.", sealed={"CO"})
    with pytest.raises(RuleError, match="sealed"):
        puzzle.guess("CO", "CO")
    puzzle.guess("CAT", "CAT")
    puzzle.guess("OX", "OX")
    puzzle.record(cascade(puzzle.crossword))
    sheet = puzzle.sheet("CO")
    assert (sheet.length, sheet.sum, sheet.blanks, sheet.points) == (2, None, None, None)
    assert (sheet.cracked, sheet.word, sheet.aids.proved) == (False, None, "CO")


def test_sealed_words_of_one_length_look_the_same():
    assert Puzzle("QUIZ", sealed={"QUIZ"}).view == Puzzle("TeaR", sealed={"TEAR"}).view


def test_uncovering_shows_every_tile_word_and_definition():
    puzzle = Puzzle(CROSS, sealed={"TOY"})
    puzzle.record(uncover(puzzle.crossword))
    assert puzzle.rows == CROSS.split()
    for word in puzzle.ids:
        sheet = puzzle.sheet(word)
        assert (sheet.word, sheet.cracked, sheet.definition) == (word, False, definition(word))
