import pytest

from parlour import define, is_word


@pytest.mark.parametrize("typed", ["prosecco", "OK", " Cat\n"])
def test_a_word_is_known_in_either_case(typed):
    assert is_word(typed) is True


@pytest.mark.parametrize(
    "typed", ["", "a", "two words", "straße", "ſtar", "zzzzq", "cat\0", None, 7]
)
def test_anything_else_is_no_word_and_has_no_meaning(typed):
    assert (is_word(typed), define(typed)) == (False, None)


def test_a_slur_may_be_played_but_is_never_defined():
    assert (is_word("woofter"), define("woofter")) == (True, None)
    assert "music" in define("jazz")
