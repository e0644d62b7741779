import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour import RuleError
from parlour.rooms.model.names import clean_name, name_key
from tests.support.refusals import refused

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Sam ", "Sam"),
        ("Mary \u00a0 Ann", "Mary Ann"),
        ("Zoe\u0308", "Zo\u00eb"),
        ("Sam\u2800", "Sam"),
        ("Sa\x00m\n", "Sam"),
        ("\u202eSam\u2066", "Sam"),
        ("مريم", "مريم"),
        ("<b>'; DROP--", "<b>'; DROP--"),
        (FAMILY * 20, FAMILY * 20),
    ],
)
def test_a_name_is_tidied_and_otherwise_kept(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    "typed", ["", "  ", "\u202e", "\u200b\u200d", "\u3164", "\u2800", "\U0001d159", "\u0301"]
)
def test_a_name_that_cannot_be_seen_is_refused(typed):
    with refused("bad_name", "Type a name"):
        clean_name(typed)


@pytest.mark.parametrize("typed", ["x" * 21, FAMILY * 21, "x" + "\u0301" * 500])
def test_a_long_name_is_refused_with_the_limit(typed):
    with refused("bad_name", "20"):
        clean_name(typed)


@pytest.mark.parametrize(
    ("one", "other"), [("Sam", "sAM"), ("Weiß", "WEISS"), ("Sam", "S\u200dam")]
)
def test_names_that_look_alike_are_one_name(one, other):
    assert name_key(one) == name_key(other)


@given(st.text(max_size=25))
def test_cleaning_a_name_twice_changes_nothing(typed):
    try:
        name = clean_name(typed)
    except RuleError:
        return
    assert clean_name(name) == name
