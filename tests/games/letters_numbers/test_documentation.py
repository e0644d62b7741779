import doctest

import pytest

from parlour.games.letters_numbers.puzzles import anagrams, solver, sums


@pytest.mark.parametrize("module", [anagrams, solver, sums])
def test_the_docstrings_examples_hold(module):
    outcome = doctest.testmod(module)
    assert outcome.attempted > outcome.failed == 0
