import re

import pytest

from parlour.words.definitions import category, definition, meanings
from parlour.words.lexicon import EVERYDAY, standard_lexicon
from parlour.words.lists import DATA, read_list


@pytest.mark.parametrize(
    ("word", "kind", "phrase"),
    [
        ("APPLE", "food or drink", "fruit"),
        ("TIGER", "animal", "wild cat"),
        ("DONKEY", "animal", "beast of burden"),
        ("SUN", "natural feature", "star"),
        ("WALK", "movement", "on foot"),
    ],
)
def test_a_word_has_its_plainest_meaning(word, kind, phrase):
    assert category(word) == kind
    assert phrase in definition(word)


def test_an_inflection_has_the_definition_of_its_lemma():
    assert "rodent" in definition("MICE")
    assert definition("MICE") == definition("MOUSE")


@pytest.mark.parametrize(
    ("word", "unwanted"), [("TURKEY", "republic"), ("BUSH", "President"), ("FAIRY", "homosexual")]
)
def test_names_and_slurs_are_not_meanings(word, unwanted):
    assert meanings(word)
    assert not any(unwanted in meaning.gloss for meaning in meanings(word))


@pytest.mark.parametrize("word", ["QQQ", "BITCH", ""])
def test_unknown_and_blocked_words_have_no_definition(word):
    assert (definition(word), category(word)) == (None, None)


def test_nearly_every_everyday_word_has_a_definition():
    sample = standard_lexicon().vocabulary(EVERYDAY)[::10]
    assert sum(definition(word) is not None for word in sample) > 0.98 * len(sample)


def test_no_definition_holds_a_blocked_word():
    rows = (DATA / "definitions.tsv").read_text(encoding="utf-8").upper().splitlines()
    text = " ".join(row.split("\t")[-1] for row in rows)
    assert read_list("blocked").isdisjoint(re.findall("[A-Z]+", text))


def test_little_words_have_a_definition_but_no_category():
    assert (definition("IF"), category("IF")) == ("supposing that", None)
    assert [word for word in standard_lexicon().vocabulary(2, 2) if not definition(word)] == []
