import pytest

from tests.support.letters_numbers import Studio, buzz, mark_junior


def with_a_junior(**options):
    """Ann, and Bob, who is the junior."""
    studio = Studio(**options)
    studio.send("Ann", mark_junior("Bob"))
    return studio.start()


@pytest.mark.parametrize(
    ("letters", "word", "points", "allowance"),
    [
        ("GYHDNOEUR", "HOUND", 7, "+2"),
        ("GYHDNOEUR", "GREYHOUND", 18, None),
        ("GYHDNOEUR", "GYHD", 0, None),
        ("QQQJJJCAT", "AT", 3, "+1"),
    ],
)
def test_a_good_word_earns_two_more_up_to_the_best(letters, word, points, allowance):
    result = with_a_junior().deal_letters(letters).reveal(Bob=word).result("Bob")
    assert (result.points, result.allowance) == (points, allowance)


@pytest.mark.parametrize(
    ("text", "points", "bonus", "allowance"),
    [
        ("100x7+5x4", 10, 3, "counts as spot on"),
        ("100x7+5", 5, 5, "counts as 10 away"),
        ("100x7+25", 10, 0, None),
        ("100x7", 0, 0, None),
    ],
)
def test_a_sum_counts_as_ten_nearer(text, points, bonus, allowance):
    result = with_a_junior(rounds="N").deal_numbers().reveal(Bob=text).result("Bob")
    assert (result.points, result.bonus, result.allowance) == (points, bonus, allowance)


def test_where_only_the_best_scores_the_allowance_can_win_the_round():
    studio = with_a_junior(scoring="best").deal_letters().reveal(Ann="HUNGRY", Bob="HOUND")
    assert studio.scores == {"Ann": 0, "Bob": 7}


@pytest.mark.parametrize(("word", "clue"), [("WXYZ", "W"), ("CHOCOLATE", "CHO")])
def test_a_junior_alone_is_shown_the_first_third_of_a_conundrum(word, clue):
    studio = with_a_junior(rounds="C", pack=(word,))
    assert (studio.private("Bob").clue, studio.private("Ann").clue) == (clue, None)
    studio.send("Bob", buzz(word))
    assert studio.result("Bob").allowance == f"{clue} was given"
