import csv
from pathlib import Path

import pytest

import parlour

with Path(__file__).with_name("marks.tsv").open(encoding="utf-8") as file:
    CASES = [
        (row["answer"], row["guess"], row["marks"]) for row in csv.DictReader(file, delimiter="\t")
    ]


@pytest.mark.parametrize(("answer", "guess", "marks"), [*CASES, ("EERIE", "EERIE", "BBBBB")])
def test_boxes_come_first_and_no_letter_is_marked_too_often(answer, guess, marks):
    assert parlour.mark_guess(guess=guess, answer=answer) == marks


def test_case_is_ignored():
    assert parlour.mark_guess("street", "Travel") == ".LL.B."


def test_a_guess_of_another_length_is_refused():
    with pytest.raises(parlour.RuleError, match="has 6 letters, and your guess has 3"):
        parlour.mark_guess("CAT", "TRAVEL")
