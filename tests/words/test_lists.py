from typing import get_args

import pytest

from parlour.words.facts import facts_about
from parlour.words.lexicon import EVERYDAY, standard_lexicon
from parlour.words.lists import DATA, ListName, read_list


@pytest.mark.parametrize("name", get_args(ListName))
def test_a_list_is_plain_words_in_order(name):
    lines = (DATA / "lists" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    words = [line.upper() for line in lines if not line.startswith("#")]
    assert words == sorted(read_list(name))
    assert all(word.isascii() and word.isalpha() for word in words)


def test_the_word_table_was_regenerated_after_the_lists_changed():
    lexicon = standard_lexicon()
    assert read_list("extra-words") <= set(lexicon)
    assert read_list("not-words").isdisjoint(lexicon)
    assert read_list("not-everyday").isdisjoint(lexicon.vocabulary(EVERYDAY))


def test_no_showable_word_is_the_plural_of_a_blocked_one():
    known = {
        word: facts for word in standard_lexicon().vocabulary() if (facts := facts_about(word))
    }
    blocked = read_list("blocked")
    assert [w for w, facts in known.items() if facts.plural and facts.lemma in blocked] == []
