from collections import Counter

import msgspec
import pytest

from parlour.games.crossword.marks import mark_guess
from parlour.games.crossword.model.clues import LetterClue
from parlour.games.crossword.review.build import review_crossword
from parlour.games.crossword.review.shapes import Review
from parlour.games.crossword.rules.guessing import uncover
from parlour.games.crossword.tiles import TODAYS_TILES
from parlour.games.wobble.game import WOBBLE
from parlour.words.lexicon import EVERYDAY, Lexicon, standard_lexicon
from tests.support.match import Match
from tests.support.wobble import START, Puzzle


def reviewed(puzzle, lexicon=None):
    puzzle.record(uncover(puzzle.crossword))
    return review_crossword(puzzle.crossword, lexicon or standard_lexicon(), EVERYDAY).guesses


def test_each_guess_is_counted_on_what_was_known_when_it_was_made():
    lexicon = Lexicon("few", [["CAT", "MAT", "HAT", "PAT", "BAT", "CHP"], [], [], []])
    puzzle = Puzzle("HAT")
    for word in "CAT", "MAT", "HAT":
        puzzle.guess("HAT", word)

    first, second, third = reviewed(puzzle, lexicon)

    assert [(each.before, each.after) for each in (first, second, third)] == [
        (4, 3),
        (3, 2),
        (2, 1),
    ]
    assert (first.best, first.best_expected, first.expected) == ("CHP", 1.0, 2.25)
    assert (third.best, third.ignored) == ("HAT", None)


def test_no_word_in_the_vocabulary_beats_the_best_guess():
    words = standard_lexicon().vocabulary(EVERYDAY, 3)
    answers = [word for word in words if sum(map(TODAYS_TILES.points.get, word)) == 4]

    def left(word):
        groups = Counter(mark_guess(word, answer) for answer in answers if answer != word)
        return sum(size * size for size in groups.values()) / len(answers)

    puzzle = Puzzle("FAN")
    puzzle.guess("FAN", "ZOO")
    (guess,) = reviewed(puzzle)

    assert guess.before == len(answers)
    assert left(guess.best) == min(map(left, words)) < left("ZOO")


@pytest.mark.parametrize(
    ("earlier", "word", "text"),
    [
        ("STOOD", "BRAND", "STOOD had shown that the word holds S."),
        ("CLOUD", "CASES", "CLOUD had shown that there is no C."),
        ("HOUND", "SHARE", "HOUND had shown that square 1 is H."),
        ("SOUND", "SHARE", "SOUND had shown that square 1 is not S."),
        ("EERIE", "THEME", "EERIE had shown that the word holds E only once."),
        (None, "STARE", "It adds up to 0, and the sheet to 2."),
        (None, "HSTAE", "It is not in the dictionary."),
    ],
)
def test_a_guess_that_could_not_be_right_is_told_what_it_ignored(earlier, word, text):
    puzzle = Puzzle("HASTE")
    for each in filter(None, (earlier, word)):
        puzzle.guess("HASTE", each)

    assert reviewed(puzzle)[-1].ignored.text == text


def test_crossing_words_and_clues_can_be_ignored_too():
    puzzle = Puzzle("CAT U.. P..")
    puzzle.guess("CUP", "MOB")
    puzzle.guess("CAT", "MEN")
    puzzle.guess("CUP", "CUP")
    puzzle.guess("CAT", "HIS")
    puzzle.tell("CAT", LetterClue("A", 1))
    puzzle.guess("CAT", "COT")

    assert [(each.ignored.source, each.ignored.text) for each in reviewed(puzzle)[1::2]] == [
        ("ruled_out", "M had been ruled out of square 1."),
        ("square", "Square 1 was known to be C."),
    ]
    assert reviewed(puzzle)[-1].ignored.source == "clue"


def test_a_rare_answer_is_counted_among_rare_words():
    lexicon = Lexicon("tiers", [["CAT"], [], ["MAT"], ["HAT"]])
    puzzle = Puzzle("MAT")
    puzzle.guess("MAT", "CAT")
    (guess,) = reviewed(puzzle, lexicon)

    assert (guess.vocabulary, guess.before, guess.after) == ("well-read", 2, 1)


def test_an_answer_that_may_not_be_shown_is_counted_but_never_suggested():
    lexicon = standard_lexicon()
    rude = next(word for word in lexicon if len(word) == 4 and not lexicon.is_showable(word))
    puzzle = Puzzle(rude)
    puzzle.guess(rude, "ZZZZ")
    (guess,) = reviewed(puzzle, Lexicon.imported("one", [rude]))

    assert (guess.before, guess.after, guess.best) == (1, 1, "ZZZZ")


def test_a_game_has_nothing_to_review_until_it_is_over_and_then_every_guess():
    match = Match(WOBBLE, standard_lexicon(), "Ann", seed=3, powers=True)
    match.join("Bot", computer="casual")
    match.send("Ann", {"type": "seat", "role": "watcher"})
    match.send("Ann", START)
    while match.phase == "playing":
        assert WOBBLE.review(match.state, match.lexicon) == Review(())
        match.play_computer()

    review = WOBBLE.review(match.state, match.lexicon)

    assert len(review.guesses) == sum(len(sheet.guesses) for sheet in match.view.sheets) > 0
    assert all(1 <= each.after <= each.before for each in review.guesses)
    assert msgspec.json.decode(msgspec.json.encode(review), type=Review) == review
