import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

from parlour import evaluate_sum
from parlour.games.letters_numbers.puzzles import anagrams, solver, sums
from tests.support.letters_numbers import TILES

DOCS = Path(__file__).parents[3] / "docs"
MANUAL = DOCS / "letters-and-numbers.md"


def test_the_manuals_python_examples_hold():
    outcome = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert outcome.attempted > outcome.failed == 0


@pytest.mark.parametrize("module", [anagrams, solver, sums])
def test_the_docstrings_examples_hold(module):
    outcome = doctest.testmod(module)
    assert outcome.attempted > outcome.failed == 0


def test_the_manuals_typed_sums_come_to_their_totals():
    rows = re.findall(r"^\| (`.*`) \| (\d+) \|", MANUAL.read_text(encoding="utf-8"), re.MULTILINE)
    assert rows
    for typed, total in rows:
        assert {evaluate_sum(text, TILES) for text in re.findall("`(.*?)`", typed)} == {int(total)}


def test_the_protocols_bot_plays_a_perfect_game(server):
    page = (DOCS / "protocol-letters-numbers.md").read_text(encoding="utf-8")
    bot = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    printed = subprocess.check_output([sys.executable, "-c", bot, server.url], timeout=120)
    assert printed.strip() == b"100"
