from collections import Counter
from itertools import product

import numpy as np
import pytest

from parlour.games.crossword.marks import mark_guess
from parlour.games.crossword.search.index import encode
from parlour.games.crossword.search.splits import best, signatures, words_left

WORDS = ["".join(letters) for letters in product("ABC", repeat=4)]


def test_signatures_group_answers_exactly_as_marks_do_repeated_letters_included():
    codes = encode(WORDS, 4)
    for guess, row in zip(WORDS, signatures(codes, codes).tolist(), strict=True):
        marks = [mark_guess(guess, answer) for answer in WORDS]
        assert len(set(zip(marks, row, strict=True))) == len(set(marks)) == len(set(row))


def test_words_left_is_the_average_over_the_answers_and_a_crack_leaves_none():
    answers = WORDS[::3]
    for guess, left in zip(WORDS, words_left(encode(WORDS, 4), encode(answers, 4)), strict=True):
        groups = Counter(mark_guess(guess, answer) for answer in answers if answer != guess)
        assert left == pytest.approx(sum(size * size for size in groups.values()) / len(answers))


def test_the_longest_words_do_not_overflow_a_signature():
    codes = encode(["CHARACTERISTICS", "CHARACTERISTICZ"], 15)

    assert words_left(codes, codes).tolist() == [0.5, 0.5]


def test_ties_for_best_go_to_the_earliest():
    assert best(np.array([1.0, 2, 1, 3, 1]), 3).tolist() == [0, 1, 3]
