import gc
import re
import weakref
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event

import pytest

from parlour.words.lexicon import Lexicon, standard_lexicon


@pytest.fixture
def small():
    return Lexicon.imported("Club", ["zzyzx", "ZEBRA", "THE", "QQQ", "HOUSE", "SHIT", "SEX", "THE"])


def test_the_standard_lexicon_holds_words_and_nothing_else():
    lexicon = standard_lexicon()
    assert len(lexicon) > 240_000
    assert all(map(re.compile("[A-Z]{2,15}").fullmatch, lexicon))
    assert all(word in lexicon for word in ["COLOUR", "COLOR", "CAFE", "QI", "VLOG"])
    assert not any(word in lexicon for word in ["LONDON", "KB", "house", "", None])


@pytest.mark.parametrize(
    ("word", "tier"), [("HOUSE", 1), ("ZEBRA", 2), ("AARDVARK", 3), ("GONNA", 3), ("ZYMURGY", 4)]
)
def test_a_word_is_in_the_tier_of_its_commonness(word, tier):
    assert standard_lexicon().tier(word) == tier


def test_ranks_follow_the_tiers():
    lexicon = standard_lexicon()
    assert lexicon.rank("THE") == 0
    assert list(map(lexicon.rank, lexicon)) == list(range(len(lexicon)))
    tiers = list(map(lexicon.tier, lexicon))
    assert tiers == sorted(tiers)


def test_an_imported_lexicon_keeps_the_standard_order_and_puts_new_words_last(small):
    assert [(word, small.tier(word)) for word in small if small.is_showable(word)] == [
        ("THE", 1),
        ("HOUSE", 1),
        ("ZEBRA", 2),
        ("QQQ", 4),
        ("ZZYZX", 4),
    ]
    assert (small.name, len(small)) == ("Club", 7)


def test_a_word_that_is_not_held_is_rarer_than_any_that_is(small):
    assert (small.tier("AND"), small.rank("AND")) == (4, len(small))


def test_blocked_and_sensitive_words_are_playable_but_never_offered(small):
    assert {"SHIT", "SEX"} <= set(small) - set(small.vocabulary())
    assert [small.is_blocked(word) for word in ["SHIT", "SEX", "HOUSE"]] == [True, False, False]


def test_a_vocabulary_is_limited_by_tier_and_length(small):
    assert small.vocabulary(1) == ("THE", "HOUSE")
    assert small.vocabulary(3, length=5) == ("HOUSE", "ZEBRA")
    assert small.vocabulary(length=9) == ()
    with pytest.raises(ValueError, match="no 0"):
        small.vocabulary(0)


def test_an_index_is_kept_for_each_lexicon_and_argument(small):
    def starting(lexicon, letter):
        return [word for word in lexicon.vocabulary() if word[0] == letter]

    assert small.derived(starting, "Z") is small.derived(starting, "Z")
    assert small.derived(starting, "H") == ["HOUSE"]
    assert Lexicon.imported("Other", ["HAT"]).derived(starting, "H") == ["HAT"]


def test_an_index_is_freed_with_its_lexicon():
    index = weakref.ref(Lexicon.imported("Club", ["HAT"]).derived(set))
    gc.collect()
    assert index() is None


def test_threads_share_one_build_and_other_builds_do_not_wait_for_it(small):
    asking, building, finish = Barrier(4), Event(), Event()

    def slow(lexicon):
        building.set()
        assert finish.wait(60)
        return object()

    def ask(_):
        asking.wait(60)
        return small.derived(slow)

    with ThreadPoolExecutor(4) as pool:
        results = pool.map(ask, range(4))
        assert building.wait(60)
        assert small.derived(len) == 7
        finish.set()
        assert len(set(results)) == 1
